"""Actions that play a game and move about in it."""

from typing import Any

from booty.core.errors import BadInput, IllegalMove
from booty.core.text import pick, typed_value, whole_number
from booty.core.words import say, sentences
from booty.explorer import notes
from booty.explorer.desk import Action, Desk, Event
from booty.explorer.notes import Note
from booty.explorer.session import BOTS, OPEN
from booty.formats.record import checked_comment, checked_name
from booty.ring.cards import read_colour
from booty.ring.series import MATCHES, result_of, starter

# With the pause before it, a bot's turn takes about a second.
THINKING_SECONDS = 0.7


def _play(desk: Desk, move: Any) -> None:
    desk.session.lines.play(move)
    desk.moment.just_moved, desk.hint = True, None


def _play_on(desk: Desk, move: Any) -> None:
    """A move that is made now, not redone, so that a bot answers it afresh."""
    _play(desk, move)
    if desk.bot:
        desk.session.lines.here.ahead = None


def move(desk: Desk, event: Event) -> None:
    if not desk.readers_turn:
        raise BadInput(say("No move can be made here just now."))
    before = desk.state
    try:
        _play_on(desk, event.value)
    except IllegalMove as error:
        desk.moment.note = notes.on_verdict(error.verdict)
        return
    if desk.task:
        reply = desk.task.judge(before, desk.session.lines.here.move)
        told = []
        for answer in reply.moves:
            told.append(notes.told(desk.state, desk.game.read_move(answer)))
            _play(desk, answer)
        desk.task_status = reply.status
        tone: notes.Tone = "no" if reply.status == "wrong" else "yes"
        story = notes.on_move(before, desk.game.read_move(event.value))
        desk.moment.note = Note((reply.phrase, sentences(*story.lines, *told)), tone, story.rules)


def ask(desk: Desk, event: Event) -> None:
    """The verdict for a tap on a part of the table that has no target."""
    card, x, y = event.value
    state = desk.editor.trial()[0] if desk.mode == "try" and desk.editor else desk.state
    tried = desk.kit.board.move_at(card, x, y)
    if tried and (desk.readers_turn or desk.mode == "try") and card in state.hand(state.turn):
        desk.moment.pick, desk.moment.show = tried.card, tried
        desk.moment.note = notes.on_verdict(state.explain(tried))


def bot(desk: Desk, event: Event) -> None:
    from booty.analysis import bots  # Not needed until a bot sits down, so not loaded at the start.

    # An explorer that is shown twice asks twice, so each request names the step that it is for.
    if desk.mode == "play" and desk.bot and event.value == desk.session.lines.here.number:
        view = desk.state.view(desk.state.turn)
        if desk.bot == "search":
            _play_on(desk, bots.search(view, desk.rng, seconds=THINKING_SECONDS))
        else:
            _play_on(desk, bots.BOTS[desk.bot](view, desk.rng))


def hint(desk: Desk, event: Event) -> None:
    from booty.analysis import hints

    if not desk.readers_turn:
        raise BadInput(say("No move can be made here just now."))
    first_step = desk.hint is None
    if first_step:
        desk.hint = hints.hint(desk.state.view(desk.state.turn), desk.rng, seconds=THINKING_SECONDS)
    best = desk.hint.move
    from_hand = best.card in desk.state.hand(desk.state.turn)
    desk.moment.pick = best.card if from_hand else ""
    if first_step and from_hand:
        card = desk.game.card_name(best.card)
        desk.moment.note = Note((say("Look at {card}. Ask again for the place.", card=card),))
        return
    if not from_hand:
        desk.calling = best.colours
    desk.moment.show = best
    desk.moment.note = Note((desk.hint.phrase,), "yes", (desk.state.explain(best).rule,))


def _go(desk: Desk, step: Any) -> None:
    desk.session.lines.go_to(step)
    desk.hint = None


def undo(desk: Desk, event: Event) -> None:
    """Back one move, and past the bots' moves to where a person has a choice."""
    lines = desk.session.lines
    people = len(desk.session.bots) < len(desk.session.seats)
    while lines.here.before:
        _go(desk, lines.here.before)
        if not (desk.bot and people):
            break


def redo(desk: Desk, event: Event) -> None:
    if ahead := desk.session.lines.here.ahead:
        _play(desk, ahead.move)


def jump(desk: Desk, event: Event) -> None:
    steps = desk.session.lines.steps
    _go(desk, steps[whole_number(event.value, 0, len(steps) - 1)])


def who_wins(desk: Desk, event: Event) -> None:
    position = desk.editor.position() if desk.editor else desk.state
    desk.moment.note = notes.on_standing(desk.game.explain_result(position))


def dealt(desk: Desk, rules: Any, **how: Any) -> Any:
    if desk.game.name == "battle":
        how.setdefault("players", len(desk.editor.draft["hands"] if desk.editor else desk.state.seats))
    return desk.game.deal(rules, seed=desk.rng.getrandbits(64), **how)


def deal(desk: Desk, event: Event) -> None:
    how = {"players": typed_value(event.text)} if event.text else {}
    desk.begin(desk.session.with_game(dealt(desk, desk.rules, **how)))


def face_bots(desk: Desk, event: Event) -> None:
    deal(desk, event)
    reader, *others = desk.session.seats
    desk.session.viewer, desk.session.bots = reader, dict.fromkeys(others, "search")


def series(desk: Desk, event: Event) -> None:
    deal(desk, event)
    desk.session.series = []


def next_match(desk: Desk, event: Event) -> None:
    played, match = desk.session.series, desk.state
    if played is None or len(played) + 1 >= MATCHES:
        raise BadInput(say("All four matches of the series have been played."))
    results = [*played, result_of(match)]  # type: ignore[arg-type]
    desk.begin(desk.session.with_game(dealt(desk, desk.rules, starter=starter(len(results)))))
    desk.session.series = results


def bring_back(desk: Desk, event: Event) -> None:
    if desk.earlier_session:
        desk.begin(desk.earlier_session)


def viewer(desk: Desk, event: Event) -> None:
    desk.session.view_as(event.text or OPEN)
    desk.lifted = None


def lift(desk: Desk, event: Event) -> None:
    desk.lifted = desk.state.turn


def seat_bot(desk: Desk, event: Event) -> None:
    seat = desk.session.seat_called(event.value)
    if event.text:
        desk.session.bots[seat] = pick(event.text, BOTS, say("a bot"))
    else:
        desk.session.bots.pop(seat, None)


def name(desk: Desk, event: Event) -> None:
    seat = desk.session.seat_called(event.value)
    if given := checked_name(event.text.strip()):
        desk.session.names[seat] = given
    else:
        desk.session.names.pop(seat, None)


def comment(desk: Desk, event: Event) -> None:
    steps = desk.session.lines.steps
    steps[whole_number(event.value, 0, len(steps) - 1)].comment = checked_comment(event.text.strip())


def call_colour(desk: Desk, event: Event) -> None:
    desk.calling = read_colour(event.value)


def details(desk: Desk, event: Event) -> None:
    desk.details = not desk.details


ACTIONS: dict[str, Action] = {
    "move": move,
    "ask": ask,
    "bot": bot,
    "hint": hint,
    "undo": undo,
    "redo": redo,
    "jump": jump,
    "who-wins": who_wins,
    "deal": deal,
    "face-bots": face_bots,
    "series": series,
    "next-match": next_match,
    "bring-back": bring_back,
    "viewer": viewer,
    "lift": lift,
    "seat-bot": seat_bot,
    "name": name,
    "comment": comment,
    "call-colour": call_colour,
    "details": details,
}
