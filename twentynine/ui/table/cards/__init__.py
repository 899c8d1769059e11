"""Where the cards lie, how they move, and how they are drawn."""
