"""Ring: four players fight over a ring of four fields."""

from booty.core.verdict import Verdict
from booty.ring.moves import Move
from booty.ring.rules import Rules
from booty.ring.scoring import Outcome
from booty.ring.series import Series
from booty.ring.state import State, deal, from_json, parse
from booty.ring.view import View

__all__ = ["Move", "Outcome", "Rules", "Series", "State", "Verdict", "View", "deal", "from_json", "parse"]
