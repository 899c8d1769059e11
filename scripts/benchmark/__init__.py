"""Measures the packaged game against its speed targets. docs/developing/measurements.md has the figures."""
