"""The work behind scripts/run.py. It imports only the standard library."""
