"""Progress: accuracy over time, the costliest mistakes, and how far the player has come."""
