"""Measures the packaged game against its speed targets. docs/speed.md has the method."""
