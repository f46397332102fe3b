"""Judges one of the book's examples under two sets of rules, and tells the difference."""

from booty.core.errors import IllegalMove, ImpossiblePosition
from booty.core.i18n import all_of, say
from booty.core.rulebook import GameRules
from booty.core.state import GameState, Setup
from booty.core.types import GameMove, Seat
from booty.core.verdict import gist
from booty.explorer.view import notes
from booty.explorer.view.notes import Note
from booty.games import parse


def setup_under(setup: Setup, old: GameRules, new: GameRules) -> Setup:
    """An example of a deal is dealt again."""
    if "dealt" not in setup:
        return setup
    state = parse(setup["position"], rules=old)
    dealt = state.game.deal(
        new.with_json(state.rules.to_json()), len(state.seats), setup["dealt"], state.turn
    )
    return setup | dealt.setup()


def difference(setup: Setup, old: GameRules, new: GameRules) -> tuple[Note, Note] | None:
    """What the example shows under the old rules and under the new, if that is not the same."""
    before, show = _reached(setup, old), setup.get("show")
    try:
        now = _reached(setup_under(setup, old, new), new)
    except (IllegalMove, ImpossiblePosition) as error:
        why = error.verdict.phrase if isinstance(error, IllegalMove) else error.faults[0].phrase
        gone = say("This position can no longer come about, so the board stays as it was.")
        return _told(before, show) if show else Note((say("This position is possible."),)), Note((gone, why))
    if "dealt" in setup:
        seat = next((seat for seat in before.seats if before.hand(seat) != now.hand(seat)), None)
        return None if seat is None else (_dealt(before, seat), _dealt(now, seat))
    return _on_move(before, now, show) if show else None


def _reached(setup: Setup, rules: GameRules) -> GameState:
    state = parse(setup["position"], rules=rules)
    for move in setup.get("moves", ()):
        state = state.play(move)
    return state


def _dealt(state: GameState, seat: Seat) -> Note:
    cards = all_of(map(state.game.card_name, state.hand(seat)))
    return Note((say("{seat} is dealt {cards}.", seat=state.game.seat_name(seat), cards=cards),))


def _on_move(before: GameState, now: GameState, move: str) -> tuple[Note, Note] | None:
    told = _told(before, move), _told(now, move)
    if gist(verdict := before.explain(move)) != gist(now.explain(move)):
        return told
    if not verdict.legal:
        return None
    old, new = before.play(move), now.play(move)
    if old.outcome != new.outcome:
        return told
    if old.turn != new.turn:
        return _with_mover(told[0], old), _with_mover(told[1], new)
    if old.to_json() != new.to_json():
        return told[0], told[1].then(Note((say("The position after the move is different."),), "yes"))
    return None


def _with_mover(note: Note, state: GameState) -> Note:
    return note.then(Note((say("{seat} is to move.", seat=state.game.seat_name(state.mover)),), note.tone))


def _told(state: GameState, move: GameMove | str) -> Note:
    verdict = state.explain(move)
    note = notes.on_verdict(verdict)
    if verdict.legal and (after := state.play(move)).outcome:
        note = note.then(notes.on_result(after.explain_result()))
    return note._replace(tone="yes" if verdict.legal else "no")
