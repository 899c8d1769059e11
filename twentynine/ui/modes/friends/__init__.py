"""A match with friends."""
