"""Setting up a position, and trying any card on it."""
