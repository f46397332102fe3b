"""Comparing rule options with the designer's rules."""
