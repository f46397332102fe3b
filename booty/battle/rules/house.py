"""The rule that Battle has only by agreement."""

from booty.battle import referee
from booty.battle.moves import Move
from booty.battle.names import card_name, short_name
from booty.battle.rules.winning import Winning
from booty.battle.view import View
from booty.core.game import GameState
from booty.core.i18n import Phrase, say
from booty.core.rulebook import rule, why_not


class House(Winning):
    @rule("battle.must-hit", say("Hit if you can"), switch="must_hit")
    def hits_a_card(self, view: View, move: Move) -> bool:
        """House rule: You may agree that hitting is compulsory. Then, if any card in your hand can hit a card
        from any spot, you must make a move that hits. One hit is enough, even if no marker is left for it.

        >>> state = battle.parse("battle must_hit=true; table RGB@0,0; hands BRY GYP / PYG; turn 0")
        >>> state.explain("BRY@1,0").legal, state.explain("GYP@1,0").legal
        (True, False)
        """
        attack = referee.attack(view.position, move)
        return bool(attack and attack.hits)

    @why_not
    def _why_not_a_miss(self, state: GameState, move: Move) -> Phrase:
        able = [other.card for other in state.legal_moves()]
        if move.card in able:
            return say("{card:cap} hits nothing there, but it can hit elsewhere.", card=short_name(move.card))
        return say(
            "{card:cap} hits nothing there, and {other} can hit.",
            card=short_name(move.card),
            other=card_name(able[0]),
        )
