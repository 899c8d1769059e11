"""What stands round the cards: plates, labels, sheets and the result."""
