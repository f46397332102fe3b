"""What lessons and puzzles have in common: a position, a challenge, and an answer to each try."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from booty.core.game import GameState
from booty.core.i18n import Phrase


class Reply(NamedTuple):
    status: Literal["done", "wrong", "going"]
    phrase: Phrase
    # Played after the reader's move: the other seats' answers, or the line that refutes it.
    moves: tuple[str, ...] = ()


class Task(NamedTuple):
    position: str
    prompt: Phrase
    # Takes the state before the reader's legal move, and that move.
    judge: Callable[[GameState, Any], Reply]
