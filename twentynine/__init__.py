"""Twenty-Nine, the partnership card game of Bengal and Nepal."""

__version__ = "1.1.0"
