"""Hints, reviews and lessons. All of it is data: the table puts it into words."""
