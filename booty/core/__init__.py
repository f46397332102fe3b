"""What both games are built from. Standard library only."""
