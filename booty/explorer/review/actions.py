"""Actions of the Review page."""

from booty.explorer.play.actions import show_move
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.seating import Seating
from booty.explorer.play.session import Session
from booty.explorer.state import Event, ExplorerState, Outdated


def review_move(model: ExplorerState, event: Event) -> None:
    model.review.chosen = event.value[0], event.value[1]


def review_stop(model: ExplorerState, event: Event) -> None:
    model.review.is_stopped = bool(event.value)


def review_try(model: ExplorerState, event: Event) -> None:
    """The reader takes that seat in a copy of the game, and bots take the others."""
    if not (position := model.review.position):
        raise Outdated
    (state, better), seating = position, model.session.seating
    own = str(state.turn)
    bots = {seat: seating.bots.get(seat, "search") for seat in map(str, state.seats) if seat != own}
    model.begin(Session(MoveTree(state), Seating(dict(seating.names), bots, own)))
    show_move(model, better)


ACTIONS = (review_move, review_stop, review_try)
