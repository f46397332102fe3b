"""A game as numbers, for those who train a policy. Each game's `bots/encoding.py` has an `Encoding`.

An observation is made from the seat's view alone. Its parts are `seat`, `turn`, `hand_sizes`, `hand` and
`unseen`. Seats are in turn order and cards in the deck's. It does not have the order of earlier moves.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol

from booty.core.state import GameState
from booty.core.types import GameMove
from booty.core.view import GameView

# Some whole numbers from 0, as many in every position, and the most that any of them can be.
Feature = tuple[Sequence[int], int]


class Encoding(Protocol):
    actions: int

    def actions_for(self, table: GameView | GameState, moves: Iterable[GameMove]) -> list[int]:
        """`table` is a view or a state. No two moves share an action."""

    def move_for(self, table: GameView | GameState, action: int) -> GameMove | None: ...

    def features(self, view: GameView) -> dict[str, Feature]: ...


def one_of(choices: Iterable[object], chosen: object) -> list[int]:
    return [int(choice == chosen) for choice in choices]


def among(deck: Sequence[str], cards: Iterable[str]) -> list[int]:
    """Which cards of the deck these are. Of cards that are alike, the first ones count.

    >>> among(["A", "B", "B"], ["B"])
    [0, 1, 0]
    """
    left, marks = Counter(cards), []
    for card in deck:
        marks.append(int(left[card] > 0))
        left[card] -= 1
    return marks
