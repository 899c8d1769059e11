"""Which AI this is, so that two players of a challenge can tell whether they met the same one."""

AI_VERSION = 2
"""Raise it with any change to the seeded expert's play."""
