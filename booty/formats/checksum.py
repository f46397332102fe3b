"""Short checks that tell whether stored moves still lead where they led when they were saved."""

import json
import zlib
from collections.abc import Iterable
from functools import lru_cache

from booty.core.i18n import say
from booty.core.state import GameState

RULES_CHANGED = say(
    "A rule has changed since this game was saved, so its moves no longer lead to the same position."
)


def _crc(value: object) -> str:
    return f"{zlib.crc32(json.dumps(value, sort_keys=True).encode()):08x}"


# A game is saved after each move, with the ends of all its lines.
@lru_cache(maxsize=256)
def _essence(state: GameState) -> object:
    """Without what is empty, so that a later release may add to a position and keep old checks true."""
    parts = state.to_json() | {"hands": [sorted(state.hand(seat)) for seat in state.seats]}
    parts |= state.outcome.to_json() if state.outcome else {}
    return {key: part for key, part in parts.items() if part}


def of_positions(states: Iterable[GameState]) -> str:
    return _crc([*map(_essence, states)])


def of_moves(state: GameState) -> str:
    """Of all that a person could edit in a record to make it another game."""
    moves = [str(turn.move) for turn in state.since_start]
    return _crc([state.rules.spelled(defaults=False), _essence(state.start), moves])
