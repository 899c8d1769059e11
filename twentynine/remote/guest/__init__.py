"""The side that sits at someone else's table."""
