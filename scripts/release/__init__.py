"""Checks of an installed or packaged game."""
