"""Twenty-Nine, the partnership card game of Bengal and Nepal."""

__version__ = "1.0.0"
