"""All that one seat knows of a Ring match, and nothing more."""

from collections.abc import Sequence
from typing import NamedTuple

from booty.core.game import Turn
from booty.ring import referee
from booty.ring.board import SEATS
from booty.ring.cards import deck
from booty.ring.moves import Move
from booty.ring.position import Position


class View(NamedTuple):
    seat: str
    # With the other hands empty, and the partner missing unless this seat knows who it is.
    position: Position
    hand_sizes: tuple[int, ...]
    # The cards in other hands or set aside, and those that a loaded position left out.
    unseen: tuple[str, ...]
    history: tuple[Turn, ...]
    # What this seat knew when the history began.
    start: Position

    @property
    def turn(self) -> str | None:
        return self.position.turn

    @property
    def hand(self) -> tuple[str, ...]:
        return self.position.hand(self.seat)

    def legal_moves(self) -> Sequence[Move]:
        """This seat's moves: none, when it is somebody else's turn."""
        return referee.legal_moves(self.position) if self.turn == self.seat else ()


def known_to(position: Position, seat: str | None) -> Position:
    """The position without what a seat cannot see. With no seat: what an onlooker sees."""
    hands = tuple(position.hand(other) if other == seat else () for other in SEATS)
    call = position.call
    if call and not call.revealed and call.partner != seat:
        call = call._replace(partner=None)
    return Position(*position)._replace(hands=hands, call=call, past=None)


def view_of(position: Position, seat: str, start: Position, history: tuple[Turn, ...]) -> View:
    played = (move.card for _, move in history if move.kind != "call")
    seen = {*position.hand(seat), *start.numbers, *played}
    if position.call and position.call.revealed:
        seen.add(position.call.card)
    unseen = tuple(card for card in deck(position.rules) if card not in seen)
    sizes = tuple(map(len, position.hands))
    return View(seat, known_to(position, seat), sizes, unseen, history, known_to(start, seat))
