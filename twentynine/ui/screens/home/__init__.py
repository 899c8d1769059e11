"""The first screen, and the small pages behind it."""
