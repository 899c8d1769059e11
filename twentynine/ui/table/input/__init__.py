"""The controls for the player's decisions."""
