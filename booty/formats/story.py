"""A game record, told in plain words."""

from collections.abc import Iterator

from booty.core.i18n import Names, listed, say
from booty.core.verdict import told_effects
from booty.formats.record import Record

_INDENT = " " * 5


def names_in(record: Record) -> Names:
    return tuple((record.state.game.seat_name(seat), name) for seat, name in record.names.items())


def story(record: Record, language: str = "en") -> Iterator[str]:
    """The lines of the story: who plays, each move with what it does, and the result."""
    state = record.state
    yield from moves_told(record, language)
    yield ""
    if state.outcome is None:
        mover = state.game.seat_name(state.mover)
        ending = [say("The record stops before the end: {seat} is to move.", seat=mover)]
    else:
        ending = [step.phrase for step in state.explain_result()]
    yield from (phrase.text(language, names_in(record)) for phrase in ending)


def moves_told(record: Record, language: str) -> Iterator[str]:
    game, state, names = record.state.game, record.state.start, names_in(record)

    def comment(moves_played: int) -> list[str]:
        return [f"{_INDENT}# {record.comments[moves_played]}"] if moves_played in record.comments else []

    options = state.rules.spelled(defaults=False)
    yield game.title.text(language) + (f" ({options})" if options else "")
    yield from (listed(seat_and_name, ": ").text(language) for seat_and_name in names)
    yield ""
    yield from comment(0)
    for number, (_, move) in enumerate(record.state.since_start, 1):
        yield f"{number:3}. {game.move_sentence(state, move).text(language, names)}"
        effects = told_effects(state.explain(move))
        yield from (_INDENT + effect.phrase.text(language, names) for effect in effects)
        yield from comment(number)
        state = state.play(move)
