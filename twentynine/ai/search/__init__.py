"""Looking ahead: guess the hidden cards, then run each action's rollouts on the same guesses."""
