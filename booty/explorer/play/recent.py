"""What has just happened at the table: the log, the marks on the board, and the animation."""

from itertools import takewhile

from booty.core.art import Picture
from booty.explorer.play.move_tree import Step
from booty.explorer.play.seats import seat_dot
from booty.explorer.state import ExplorerState
from booty.explorer.view.board import last_move_mark
from booty.explorer.view.flights import Flight, celebration, in_sequence
from booty.explorer.view.markup import Html


def since_last_turn(model: ExplorerState) -> list[Step]:
    """The moves that the reader has not made. On a shared device, the reader is whoever is to move."""
    session, state = model.session, model.session.state
    people = [seat for seat in state.seats if str(seat) not in session.seating.bots]
    if session.viewer in state.seats:
        people = [seat for seat in state.seats if seat == session.viewer]
    elif state.turn in people:
        people = [state.mover]
    played = session.tree.here.path()[1:]
    count = (
        len([*takewhile(lambda step: step.mover not in people, reversed(played))])
        if people
        else len(state.seats)
    )
    if state.turn is None:  # The move that ended the game is everybody's business.
        count = max(count, 1)
    return played[-count:] if count else []


def log(model: ExplorerState) -> Html:
    html = model.html

    def line(step: Step) -> Html:
        told = seat_dot(model, step.mover), model.ui.board.summary(step.state.last_step[0], step.verdict)
        button = html.button(
            told, "recall", step.number, ".bx-move", aria_pressed=step is model.feedback.recalled
        )
        return html.tag("li", button, data_key=step.number)

    return html.tag("ol.bx-log", map(line, since_last_turn(model)), data_log=True, data_key="log")


def marks(model: ExplorerState) -> str:
    """SVG that marks the last move, and at a whole table each rival's."""
    here = model.session.tree.here
    steps = ([] if model.small else since_last_turn(model)) or here.path()[1:][-1:]
    latest = {step.mover: step for step in steps}.values()
    return "".join(
        f'<g class="{"bx-last" if step is here else "bx-earlier"}">{drawn}</g>'
        for step in latest
        if (drawn := mark(model, step))
    )


def mark(model: ExplorerState, step: Step) -> str:
    box = model.ui.board.marked(*step.state.last_step)
    return last_move_mark(box, model.ui.board.tint(model.sight.position, step.mover)) if box else ""


def flights(model: ExplorerState, picture: Picture) -> list[Flight]:
    steps = model.feedback.animated
    moves = [model.ui.flights(step.state.last_step[0], step.verdict) for step in steps]
    if steps and (outcome := steps[-1].state.outcome):
        box = model.game.move_box(steps[-1].move) or picture.box
        moves.append(celebration(*box.centre, outcome.winners))
    return in_sequence(moves)
