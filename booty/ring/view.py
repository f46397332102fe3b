"""All that one seat knows of a Ring match, and nothing more."""

from collections import Counter

from booty.core.tuples import replaced
from booty.core.view import GameView, as_on_a_state
from booty.ring.board import SEAT_NUMBER, Hands
from booty.ring.moves import Move
from booty.ring.position import Position

_NO_CARDS: Hands = ((),) * 4


class View(GameView[Position, Move]):
    """Its position has the other hands empty, and the partner missing unless this seat knows who it is."""

    __slots__ = ()

    fields = as_on_a_state("fields")
    numbers = as_on_a_state("numbers")
    colours = as_on_a_state("colours")
    call = as_on_a_state("call")
    spent = as_on_a_state("spent")
    bonus = as_on_a_state("bonus")
    faults = as_on_a_state("faults")

    @property
    def unseen(self) -> tuple[str, ...]:
        """The cards in other hands or set aside, and those that a loaded position left out."""
        played = (move.card for _, move in self.history if move.kind != "call")
        seen = Counter([*self.hand, *self.start.numbers, *played])
        if (call := self.position.call) and call.revealed:
            seen[call.card] = 1
        return tuple((Counter(self.position.rules.deck()) - seen).elements())


def known_to(position: Position, seat: str | None) -> Position:
    rules, fields, numbers, hands, turn, colours, call, spent, bonus, faults, knockout, log, _ = position
    hands = replaced(_NO_CARDS, SEAT_NUMBER[seat], hands[SEAT_NUMBER[seat]]) if seat else _NO_CARDS
    if call and not call.revealed and call.partner != seat:
        call = call._replace(partner=None)
    return Position(rules, fields, numbers, hands, turn, colours, call, spent, bonus, faults, knockout, log)
