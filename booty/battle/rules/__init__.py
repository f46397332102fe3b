"""Battle's rules, in one file for each chapter of the book."""

from booty.battle.rules.house import MustHit


class Rules(MustHit):
    """Battle's options, as keywords, and its rules, as methods. A variant is a subclass."""
