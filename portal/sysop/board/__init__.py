"""The board's own settings, and what it says to its callers."""
