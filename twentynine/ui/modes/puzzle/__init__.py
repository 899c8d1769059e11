"""A puzzle at the table."""
