"""Actions that play a game and move about in it."""

from typing import Any

from booty.core.errors import BadInput, IllegalMove
from booty.core.game import GameState
from booty.core.i18n import say, sentences
from booty.core.parsing import pick, typed_value, whole_number
from booty.explorer import notes
from booty.explorer.notes import Note
from booty.explorer.session import BOTS, OPEN
from booty.explorer.state import Event, ExplorerState
from booty.formats.record import checked_comment, checked_name

# With the pause before it, a bot's turn takes about a second.
THINKING_SECONDS = 0.7


def _play(model: ExplorerState, move: Any) -> None:
    model.session.tree.play(move)
    model.feedback.just_moved, model.hint = True, None


def _play_on(model: ExplorerState, move: Any) -> None:
    """A move that is made now, not redone, so that a bot answers it afresh."""
    _play(model, move)
    if model.bot:
        model.session.tree.here.ahead = None


def move(model: ExplorerState, event: Event) -> None:
    if not model.readers_turn:
        raise BadInput(say("No move can be made here just now."))
    before = model.state
    try:
        _play_on(model, event.value)
    except IllegalMove as error:
        model.feedback.note = notes.on_verdict(error.verdict)
        return
    if model.task:
        reply = model.task.judge(before, model.session.tree.here.move)
        told = []
        for answer in reply.moves:
            told.append(notes.told(model.state, model.game.read_move(answer)))
            _play(model, answer)
        model.task_status = reply.status
        tone: notes.Tone = "no" if reply.status == "wrong" else "yes"
        story = notes.on_move(before, model.game.read_move(event.value))
        model.feedback.note = Note((reply.phrase, sentences(*story.lines, *told)), tone, story.rules)


def ask(model: ExplorerState, event: Event) -> None:
    """The verdict for a tap on a part of the table that has no target."""
    card, x, y = event.value
    state = model.editor.trial()[0] if model.mode == "try" and model.editor else model.state
    tried = model.ui.board.move_at(card, x, y)
    if tried and (model.readers_turn or model.mode == "try") and card in state.hand(state.turn):
        model.feedback.pick, model.feedback.show = tried.card, tried
        model.feedback.note = notes.on_verdict(state.explain(tried))


def bot(model: ExplorerState, event: Event) -> None:
    from booty.analysis import bots  # Not needed until a bot sits down, so not loaded at the start.

    # An explorer that is shown twice asks twice, so each request names the step that it is for.
    if model.mode == "play" and model.bot and event.value == model.session.tree.here.number:
        view = model.state.view(model.state.turn)
        if model.bot == "search":
            _play_on(model, bots.search(view, model.rng, seconds=THINKING_SECONDS))
        else:
            _play_on(model, bots.BOTS[model.bot](view, model.rng))


def hint(model: ExplorerState, event: Event) -> None:
    from booty.analysis import hints

    if not model.readers_turn:
        raise BadInput(say("No move can be made here just now."))
    first_step = model.hint is None
    if first_step:
        model.hint = hints.hint(model.state.view(model.state.turn), model.rng, seconds=THINKING_SECONDS)
    best = model.hint.move
    from_hand = best.card in model.state.hand(model.state.turn)
    model.feedback.pick = best.card if from_hand else ""
    if first_step and from_hand:
        card = model.game.card_name(best.card)
        model.feedback.note = Note((say("Look at {card}. Ask again for the place.", card=card),))
        return
    model.opening_choice = model.ui.board.opening_choice(best) or model.opening_choice
    model.feedback.show = best
    model.feedback.note = Note((model.hint.phrase,), "yes", (model.state.explain(best).rule,))


def _go(model: ExplorerState, step: Any) -> None:
    model.session.tree.go_to(step)
    model.hint = None


def undo(model: ExplorerState, event: Event) -> None:
    """Back one move, and past the bots' moves to where a person has a choice."""
    tree = model.session.tree
    people = len(model.session.bots) < len(model.session.seats)
    while tree.here.before:
        _go(model, tree.here.before)
        if not (model.bot and people):
            break


def redo(model: ExplorerState, event: Event) -> None:
    if ahead := model.session.tree.here.ahead:
        _play(model, ahead.move)


def jump(model: ExplorerState, event: Event) -> None:
    steps = model.session.tree.steps
    _go(model, steps[whole_number(event.value, 0, len(steps) - 1)])


def who_wins(model: ExplorerState, event: Event) -> None:
    position = model.editor.draft if model.editor else model.state
    model.feedback.note = notes.on_standing(model.game.explain_result(position))


def dealt(model: ExplorerState, rules: Any, players: object = None, *starter: Any) -> GameState:
    seats = (model.editor.draft if model.editor else model.state).seats
    return model.game.deal(
        rules, len(seats) if players is None else players, model.rng.getrandbits(64), *starter
    )


def deal(model: ExplorerState, event: Event) -> None:
    players = typed_value(event.text) if event.text else None
    model.begin(model.session.with_game(dealt(model, model.rules, players)))


def face_bots(model: ExplorerState, event: Event) -> None:
    deal(model, event)
    reader, *others = model.session.seats
    model.session.viewer, model.session.bots = reader, dict.fromkeys(others, "search")


def series(model: ExplorerState, event: Event) -> None:
    deal(model, event)
    model.session.series = [] if model.ui.series else None


def next_match(model: ExplorerState, event: Event) -> None:
    if not (model.ui.series and model.matches_left):
        raise BadInput(say("All four matches of the series have been played."))
    results = [*(model.session.series or ()), model.ui.series.result_of(model.state)]
    model.begin(
        model.session.with_game(dealt(model, model.rules, None, model.rules.starters()[len(results)]))
    )
    model.session.series = results


def bring_back(model: ExplorerState, event: Event) -> None:
    if model.earlier_session:
        model.begin(model.earlier_session)


def viewer(model: ExplorerState, event: Event) -> None:
    model.session.view_as(event.text or OPEN)
    model.lifted = None


def lift(model: ExplorerState, event: Event) -> None:
    model.lifted = model.state.turn


def seat_bot(model: ExplorerState, event: Event) -> None:
    seat = model.session.seat_called(event.value)
    if event.text:
        model.session.bots[seat] = pick(event.text, BOTS, say("a bot"))
    else:
        model.session.bots.pop(seat, None)


def name(model: ExplorerState, event: Event) -> None:
    seat = model.session.seat_called(event.value)
    if given := checked_name(event.text.strip()):
        model.session.names[seat] = given
    else:
        model.session.names.pop(seat, None)


def comment(model: ExplorerState, event: Event) -> None:
    steps = model.session.tree.steps
    steps[whole_number(event.value, 0, len(steps) - 1)].comment = checked_comment(event.text.strip())


def opening_choice(model: ExplorerState, event: Event) -> None:
    model.opening_choice = str(event.value)


def details(model: ExplorerState, event: Event) -> None:
    model.details = not model.details


ACTIONS = (
    move,
    ask,
    bot,
    hint,
    undo,
    redo,
    jump,
    who_wins,
    deal,
    face_bots,
    series,
    next_match,
    bring_back,
    viewer,
    lift,
    seat_bot,
    name,
    comment,
    opening_choice,
    details,
)
