"""A match in progress: who sits where, where deals come from, the AI thread and saving."""
