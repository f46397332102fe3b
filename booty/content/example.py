"""A worked example: a position, a move, and what the engine is expected to make of it."""

from collections.abc import Sequence
from typing import NamedTuple

from booty.core.game import Variant
from booty.core.i18n import Phrase
from booty.core.state import GameState
from booty.games import in_book, parse


class Example(NamedTuple):
    """What is stated is checked on every build: see `booty.content.checks`."""

    # The rule that it stands under.
    rule: str
    title: Phrase
    position: str
    # The move that it is about, legal or not.
    show: str | None = None
    # "legal" or "illegal", and the deciding rule.
    verdict: str | None = None
    # All the effects of `show`, in order, each as kind, kind@place or kind@place*amount.
    effects: str = ""
    # Clauses of the position after `show`. A clause with nothing in it must be empty.
    then: str = ""
    # The winners and how they won, or their scores. None if play goes on.
    outcome: str | None = None
    # Played before `show`.
    moves: Sequence[str] = ()
    # Every legal move, with ", " between them, where the example is about the choice.
    legal: str | None = None
    # The seed whose deal the position is.
    seed: int | None = None
    # Whether the designer's sheet gives this very example. A rule that it merely states is not enough.
    designer: bool = False
    # In an edition: whether the example no longer makes the point that it was written for.
    is_replacement: bool = False

    @property
    def is_counter_example(self) -> bool:
        return (self.verdict or "").startswith("illegal")

    def state(self, rules: Variant = None) -> GameState:
        """The state in which `show` is tried."""
        state = parse(self.position, rules=rules) if rules else in_book(self.position)
        for move in self.moves:
            state = state.play(move)
        return state


class Reading(NamedTuple):
    """One side of the example that shows an option both ways."""

    # The option's value, as it is spelled.
    value: str
    example: Example
