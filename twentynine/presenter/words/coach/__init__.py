"""The coach's facts, in words."""
