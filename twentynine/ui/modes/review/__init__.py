"""The review of a finished hand, and second tries."""
