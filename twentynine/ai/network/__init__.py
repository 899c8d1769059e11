"""The policy network: what it is shown, and how it is run."""
