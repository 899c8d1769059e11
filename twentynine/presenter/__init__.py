"""What a seat is shown, as data and words, with no pygame."""
