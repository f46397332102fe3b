"""Takes away all of a position that a question does not need."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from booty.core.errors import IllegalMove, ImpossiblePosition
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.types import GameMove

# One position under each set of rules that a question is about.
States = tuple[GameState, ...]


def loaded(position: object, rules: Sequence[GameRules], moves: Sequence[GameMove] = ()) -> States | None:
    """A position's JSON form and then some moves, if all of these rules allow them."""
    try:
        states = tuple(each.game.load(position, each) for each in rules)
        for move in moves:
            states = tuple(state.play(move) for state in states)
    except (ImpossiblePosition, IllegalMove):
        return None
    return states


def shrunk(states: States, holds: Callable[[States], bool]) -> States:
    """Nothing more can be taken from the result. It has a history only if `holds` needs one."""
    rules, players = [state.rules for state in states], len(states[0].seats)

    def tried(position: object, moves: Sequence[GameMove]) -> States | None:
        smaller = loaded(position, rules, moves)
        # A condition that fails, say by looking at a card that has gone, does not hold.
        with suppress(Exception):
            if smaller and len(smaller[0].seats) == players and holds(smaller):
                return smaller
        return None

    start, moves = states[0], list[GameMove]()
    while not tried(start.to_json(), moves) and start.previous:
        start, move = start.last_step
        moves.insert(0, move)
    position: object = start.to_json()
    # Going on from the last success, rather than from the top, saves trying the needed parts each time.
    skipped, is_final = 0, True
    while True:
        for number, candidate in enumerate(islice(_reductions(position), skipped, None), skipped):
            if tried(candidate, moves):
                position, skipped, is_final = candidate, number, False
                break
        else:
            if is_final:
                return tried(position, moves) or states
            skipped, is_final = 0, True


def _reductions(value: object) -> Iterator[object]:
    """Each way to make a JSON value smaller by one entry, or one of its counts by one."""
    if isinstance(value, dict):
        for key, part in value.items():
            if part:
                yield {other: kept for other, kept in value.items() if other != key}
                yield from (value | {key: smaller} for smaller in _reductions(part))
    elif isinstance(value, list) and value:
        if len(value) > 1:
            yield value[len(value) // 2 :]
        for n, part in enumerate(value):
            yield value[:n] + value[n + 1 :]
            yield from ([*value[:n], smaller, *value[n + 1 :]] for smaller in _reductions(part))
    elif type(value) is int and value > 0:
        yield value - 1
