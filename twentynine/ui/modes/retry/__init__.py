"""A past decision, set up again at the table."""
