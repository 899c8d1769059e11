"""Measures the players, the characters, the coach and the lessons: `python -m scripts.measure --help`."""
