"""Ring: four players fight over a ring of four fields."""

from booty.ring.options import Rules
from booty.ring.series import Series
from booty.ring.state import State, deal, from_json, parse

__all__ = ["Rules", "Series", "State", "deal", "from_json", "parse"]
