"""One table, with no socket and no thread: requests go in, and messages come out."""
