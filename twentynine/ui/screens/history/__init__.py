"""Past matches, and the statistics over them."""
