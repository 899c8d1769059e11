"""Measures the coach: its trials, the truth that they are held to, and their report."""
