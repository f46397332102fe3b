"""Keeping games and taking them in and out: the shelf, links, files and notebooks."""
