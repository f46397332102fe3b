"""Actions that change who plays a game, and who may see what."""

from booty.explorer.play.seating import PASS_AND_PLAY, read_bot, read_viewer, seat_called
from booty.explorer.setup.draft import Draft
from booty.explorer.state import Event, ExplorerState
from booty.formats.record import checked_name


def viewer(model: ExplorerState, event: Event) -> None:
    session = model.session
    if session.has_hidden_cards and session.seating.viewer == PASS_AND_PLAY != event.value:
        model.feedback.asked_viewer = read_viewer(event.value, session.state.seats)
    else:
        confirm_viewer(model, event)


def confirm_viewer(model: ExplorerState, event: Event) -> None:
    session = model.session
    session.seating.viewer = read_viewer(event.value, session.state.seats)
    model.turn.lifted = False


def lift(model: ExplorerState, event: Event) -> None:
    if model.curtain and event.value == model.session.tree.here.number:
        model.turn.lifted = True


def seat_bot(model: ExplorerState, event: Event) -> None:
    session = model.session
    seat = seat_called(event.value, session.state.seats)
    if event.text:
        session.seating.bots[seat] = read_bot(event.text)
    else:
        session.seating.bots.pop(seat, None)


def name(model: ExplorerState, event: Event) -> None:
    item = model.item if isinstance(model.item, Draft) else model.session
    seats = item.editor.draft.seats if isinstance(item, Draft) else item.state.seats
    item.seating.names[seat_called(event.value, seats)] = checked_name(event.text.strip())


ACTIONS = (viewer, confirm_viewer, lift, seat_bot, name)
