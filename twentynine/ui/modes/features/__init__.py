"""Features that several modes give to their tables."""
