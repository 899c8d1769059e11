"""The player's folder: whole writes, locks, indexes and notices."""
