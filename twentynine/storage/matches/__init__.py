"""Matches and their reviews on disk."""
