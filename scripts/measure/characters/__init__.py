"""Measures the characters: their habits, what their styles cost, and how lively their tables are."""
