"""Battle in the explorer: its table, editor and score counter."""
