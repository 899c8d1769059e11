"""The ways to play. Each builds a table, and gives it features."""
