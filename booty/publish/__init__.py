"""Turns the rulebook into a site, and the decks into paper."""
