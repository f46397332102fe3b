"""A game record, told in plain words."""

from collections.abc import Iterator

from booty.core.i18n import Phrase, listed, say
from booty.formats.record import Record

_INDENT = " " * 5


def story(record: Record, language: str = "en") -> Iterator[str]:
    """The lines of the story: who plays, each move with what it does, and the result."""
    game, state = record.state.game, record.state.start
    names = tuple((game.seat_name(seat), name) for seat, name in record.names.items())

    def told(phrase: Phrase) -> str:
        return phrase.text(language, names)

    def comment(moves_played: int) -> list[str]:
        return [f"{_INDENT}# {record.comments[moves_played]}"] if moves_played in record.comments else []

    options = state.rules.spelled(defaults=False)
    yield told(game.title) + (f" ({options})" if options else "")
    yield from (listed(seat_and_name, ": ").text(language) for seat_and_name in names)
    yield ""
    yield from comment(0)
    for number, (_, move) in enumerate(record.state.since_start, 1):
        yield f"{number:3}. {told(game.move_sentence(state, move))}"
        # The move's own name already says what it covers.
        effects = [effect for effect in state.explain(move).effects if effect.kind != "covered"]
        yield from (_INDENT + told(effect.phrase) for effect in effects)
        yield from comment(number)
        state = state.play(move)
    yield ""
    if state.outcome is None:
        yield told(
            say("The record stops before the end: {seat} is to move.", seat=game.seat_name(state.mover))
        )
    else:
        yield from (told(step.phrase) for step in state.explain_result())
