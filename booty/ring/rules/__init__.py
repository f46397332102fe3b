"""Ring's rules, in one file for each chapter of the book."""

from booty.ring.rules.sweeps import Sweeps
from booty.ring.rules.winning import Winning


class Rules(Winning, Sweeps):
    """Ring's options, as keywords, and its rules, as methods. A variant is a subclass."""
