"""One deal of a day or a challenge, beside the expert."""
