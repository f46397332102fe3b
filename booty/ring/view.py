"""All that one seat knows of a Ring match, and nothing more."""

from collections import Counter

from booty.core.tuples import replaced
from booty.core.types import Hands
from booty.core.view import GameView, from_position
from booty.ring.board import SEAT_NUMBER
from booty.ring.moves import Move
from booty.ring.position import Position

_NO_CARDS: Hands = ((),) * 4


class View(GameView[Position, str, Move]):
    """A view of Ring. `fields` has a colour or None for NW, NE, SW and SE.

    `numbers` has a card or None for S/SW, S/SE, E/NE, E/SE, N/NW, N/NE, W/NW and W/SW. `colours`, `bonus` and
    `faults` go by seat, and `spent` lists colours. `call` is None, or has `caller`, `colour`, `card`,
    `revealed` and, if this seat knows, `partner`.

    A move has a `kind` (choose, call, number, joker or discard), a `card`, the `fields` that it covers, and
    the `colours` that it gives them or takes.
    """

    __slots__ = ()

    fields = from_position("fields")
    numbers = from_position("numbers")
    colours = from_position("colours")
    call = from_position("call")
    spent = from_position("spent")
    bonus = from_position("bonus")
    faults = from_position("faults")

    @property
    def unseen(self) -> tuple[str, ...]:
        """The cards in other hands or set aside, and those that a loaded position left out."""
        played = (move.card for _, move in self.history if move.kind != "call")
        seen = Counter([*self.hand, *filter(None, self.start.numbers), *played])
        if (call := self.position.call) and call.revealed:
            seen[call.card] = 1
        return tuple((Counter(self.position.rules.deck()) - seen).elements())


def known_to(position: Position, seat: str | None) -> Position:
    hands = replaced(_NO_CARDS, SEAT_NUMBER[seat], position.hands[SEAT_NUMBER[seat]]) if seat else _NO_CARDS
    known, call = position.as_a(Position, hands=hands, previous=None), position.call
    if call and not call.revealed and call.partner != seat:
        return known.changed(call=call._replace(partner=None))
    return known
