"""Battle: two to six players place cards, deal hits and capture."""

from booty.battle.options import Rules
from booty.battle.state import State, deal, from_json, parse

__all__ = ["Rules", "State", "deal", "from_json", "parse"]
