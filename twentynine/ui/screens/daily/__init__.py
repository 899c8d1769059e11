"""The deals of the day, and challenges between friends. See docs/playing/practice.md."""
