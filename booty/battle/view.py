"""All that one player knows of a game of Battle, and nothing more."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from booty.battle import referee
from booty.battle.dealing import deck
from booty.battle.moves import Move
from booty.battle.position import Position
from booty.core.game import Turn


class View(NamedTuple):
    seat: int
    # With the other hands and the pile empty.
    position: Position
    hand_sizes: tuple[int, ...]
    pile_size: int
    # The cards in other hands or the pile, and those that a loaded position left out.
    unseen: tuple[str, ...]
    history: tuple[Turn, ...]

    @property
    def turn(self) -> int | None:
        return self.position.turn

    @property
    def hand(self) -> tuple[str, ...]:
        return self.position.hand(self.seat)

    def legal_moves(self) -> Sequence[Move]:
        """This player's moves: none, when it is somebody else's turn."""
        return referee.legal_moves(self.position) if self.turn == self.seat else ()


def known_to(position: Position, seat: int | None) -> Position:
    """The position without what a player cannot see. With no player: what an onlooker sees."""
    hands = tuple(hand if other == seat else () for other, hand in enumerate(position.hands))
    return Position(*position)._replace(hands=hands, pile=(), past=None)


def view_of(position: Position, seat: int, start: Position, history: tuple[Turn, ...]) -> View:
    played = (move.card for _, move in history)
    seen = Counter(chain(position.hand(seat), start.table.values(), *start.captured, played))
    unseen = tuple((Counter(deck(position.rules)) - seen).elements())
    sizes = tuple(map(len, position.hands))
    return View(seat, known_to(position, seat), sizes, len(position.pile), unseen, history)
