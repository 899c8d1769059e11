"""The side that referees: one table inside the game, or many in a server."""
