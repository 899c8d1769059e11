"""Looking ahead: guess the hidden cards, then play each action out on the same guesses."""
