"""Starting a game and playing it."""
