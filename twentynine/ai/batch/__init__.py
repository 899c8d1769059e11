"""The game again, on bit masks in numpy, thousands of hands at a time. A test holds it to `rules`.

Seats are numbered in the direction of play from the dealer, so a seat's team is `seat & 1`.
"""
