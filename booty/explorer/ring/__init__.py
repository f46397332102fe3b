"""Ring in the explorer: its board, editor and score sheet."""
