"""Inviting phones, nearby or from anywhere."""
