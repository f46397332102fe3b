"""Building the whole site, and serving it."""
