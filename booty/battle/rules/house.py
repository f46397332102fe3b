"""The rule that Battle has only by agreement."""

from __future__ import annotations

from typing import TYPE_CHECKING

from booty.battle import referee
from booty.battle.moves import Move
from booty.battle.names import card_name, short_name
from booty.battle.rules.winning import Winning
from booty.battle.view import View
from booty.core.i18n import Phrase, say
from booty.core.rulebook import rule, why_not

if TYPE_CHECKING:
    from booty.battle.state import State


class MustHit(Winning):
    @rule("battle.must-hit", say("Hit if you can"), switch="must_hit", helpers=("_why_not_a_miss",))
    def hits_a_card(self, view: View, move: Move) -> bool:
        """House rule: You may agree that hitting is compulsory. Then, if any card in your hand can hit a card
        from any spot, you must make a move that hits. One hit is enough, even if no marker is left for it.

        >>> state = battle.parse("battle must_hit=true; table RGB@0,0; hands BRY GYP / PYG; turn 0")
        >>> state.explain("BRY@1,0").legal, state.explain("GYP@1,0").legal
        (True, False)
        """
        table, hits = view.position.table, self.cache[referee.hits_dealt]
        for cell in self.neighbours(move.cell):
            if cell in table and hits(move.card, table[cell]):
                return True
        return False

    @why_not
    def _why_not_a_miss(self, state: State, move: Move) -> Phrase:
        view, moves, card = state.view(state.mover), referee.legal_moves(state), short_name(move.card)
        if any(self.hits_a_card(view, other) for other in moves if other.card == move.card):
            return say("{card:cap} hits nothing there, but it can hit elsewhere.", card=card)
        able = next(other.card for other in moves if self.hits_a_card(view, other))
        return say("{card:cap} hits nothing there, and {other} can hit.", card=card, other=card_name(able))
