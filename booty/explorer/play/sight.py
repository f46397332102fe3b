"""The one function that decides what may be seen."""

from typing import NamedTuple

from booty.core.position import GamePosition
from booty.core.types import Seat
from booty.explorer.play.move_tree import Step
from booty.explorer.play.seating import OPEN, PASS_AND_PLAY
from booty.explorer.play.session import Session


class Sight(NamedTuple):
    # Without the cards, and the secret partner, that may not be seen.
    position: GamePosition
    # The seat whose hand lies in front of the reader, or None.
    seat: Seat | None
    hand_sizes: dict[Seat, int]
    pile_size: int
    # The steps whose moves may be told. One that lies ahead, or was taken back, would show a hidden card.
    steps: list[Step]


def sight(session: Session, lifted: Step | None = None) -> Sight:
    """`lifted` is the position on which the mover lifted the curtain. What is stored is made without it."""
    state, here, viewer = session.state, session.tree.here, session.seating.viewer
    sizes = {seat: len(state.hand(seat)) for seat in state.seats}, len(getattr(state, "pile", ()))
    if viewer == OPEN:
        return Sight(state, state.turn, *sizes, session.tree.steps)
    if viewer == PASS_AND_PLAY:
        seat = state.turn if lifted is here and not session.bot else None
    else:
        seat = next(seat for seat in state.seats if str(seat) == viewer)
    return Sight(state.game.known_to(state, seat), seat, *sizes, here.path())
