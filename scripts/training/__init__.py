"""Trains the network by self-play: `python -m scripts.training --help`."""
