"""Battle: two to six players place cards, deal hits and capture."""

from booty.battle.moves import Move
from booty.battle.rules import Rules
from booty.battle.scoring import Outcome
from booty.battle.state import State, deal, from_json, parse
from booty.battle.view import View
from booty.core.verdict import Verdict

__all__ = ["Move", "Outcome", "Rules", "State", "Verdict", "View", "deal", "from_json", "parse"]
