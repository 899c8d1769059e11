"""What the player has done over time: days, puzzles and statistics."""
