"""All that one player knows of a game of Battle, and nothing more."""

from collections import Counter
from itertools import chain

from booty.battle.moves import Move
from booty.battle.position import Position
from booty.core.tuples import replaced
from booty.core.types import Hands
from booty.core.view import GameView, from_position


class View(GameView[Position, int, Move]):
    """A view of Battle. `table` has a card, and `markers` a count, by cell `(x, y)`.

    `captured` has each seat's collection, and `pile_size` counts the cards to draw. A move has a `card` and a
    `cell`.
    """

    __slots__ = ()

    table = from_position("table")
    markers = from_position("markers")
    captured = from_position("captured")

    @property
    def unseen(self) -> tuple[str, ...]:
        """The cards in other hands or the pile, and those that a loaded position left out."""
        start, played = self.start, (move.card for _, move in self.history)
        seen = Counter(chain(self.hand, start.table.values(), *start.captured, played))
        return tuple((Counter(self.position.rules.deck()) - seen).elements())


def known_to(position: Position, seat: int | None) -> Position:
    no_cards: Hands = ((),) * len(position.hands)
    hands = no_cards if seat is None else replaced(no_cards, seat, position.hands[seat])
    return position.as_a(Position, hands=hands, pile=(), previous=None)
