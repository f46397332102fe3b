"""All that one player knows of a game of Battle, and nothing more."""

from collections import Counter
from itertools import chain

from booty.battle.moves import Move
from booty.battle.position import Hands, Position
from booty.core.tuples import replaced
from booty.core.view import GameView, as_on_a_state


class View(GameView[Position, Move]):
    """Its position has the other hands and the pile empty."""

    __slots__ = ()

    table = as_on_a_state("table")
    markers = as_on_a_state("markers")
    captured = as_on_a_state("captured")

    @property
    def unseen(self) -> tuple[str, ...]:
        """The cards in other hands or the pile, and those that a loaded position left out."""
        start, played = self.start, (move.card for _, move in self.history)
        seen = Counter(chain(self.hand, start.table.values(), *start.captured, played))
        return tuple((Counter(self.position.rules.deck()) - seen).elements())


def known_to(position: Position, seat: int | None) -> Position:
    rules, hands, captured, _, turn, table, markers, open_cells, log, _ = position
    no_cards: Hands = ((),) * len(hands)
    hands = no_cards if seat is None else replaced(no_cards, seat, hands[seat])
    return Position(rules, hands, captured, (), turn, table, markers, open_cells, log)
