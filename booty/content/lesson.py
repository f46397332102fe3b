"""A lesson is one move to find. Its aims say what counts, and what to say when a try falls short."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from booty.analysis.puzzles import Reply
from booty.core.i18n import Phrase
from booty.core.state import GameState
from booty.core.types import GameMove


class Aim(NamedTuple):
    # Takes the state before a legal move, and that move.
    is_met: Callable[[Any, Any], bool]
    otherwise: Phrase


class Lesson(NamedTuple):
    position: str
    prompt: Phrase
    # The id of the rule that it teaches, and the first hint, which names neither the card nor the place.
    rule: str
    idea: Phrase
    # From the broadest to the finest: a wrong try hears about the first one that it misses. So each
    # reply must be true of every move that meets the aims before it, and misses its own.
    aims: tuple[Aim, ...]
    praise: Phrase
    # Every move that meets the aims. The build checks the list.
    solutions: tuple[str, ...]
    # Whether it takes a look at the other hands or the collections.
    all_hands: bool = False

    def judge(self, state: GameState, move: GameMove) -> Reply:
        for aim in self.aims:
            if not aim.is_met(state, move):
                return Reply("wrong", aim.otherwise)
        return Reply("done", self.praise)

    def answer(self, state: GameState) -> GameMove:
        return next(move for move in state.legal_moves() if self.judge(state, move).status == "done")


def is_among(moves: Collection[str], _: GameState, move: GameMove) -> bool:
    """For a lesson that was carried over to an edition, whose aims travel as lists of moves."""
    return str(move) in moves


def uses(*cards: str, otherwise: Phrase) -> Aim:
    return Aim(lambda _, move: move.card in cards, otherwise)


def causes(kind: str, otherwise: Phrase, *, at: str | None = None, amount: int = 1) -> Aim:
    """The move must have this much of an effect, such as two hits or two captures."""

    def is_met(state: GameState, move: GameMove) -> bool:
        effects = [e for e in state.explain(move).effects if e.kind == kind and at in (None, e.place)]
        return sum(effect.amount or 1 for effect in effects) >= amount

    return Aim(is_met, otherwise)


def avoids(kind: str, otherwise: Phrase) -> Aim:
    caused = causes(kind, otherwise).is_met
    return Aim(lambda state, move: not caused(state, move), otherwise)


def wins(otherwise: Phrase) -> Aim:
    """The move must end the game with the mover as its only winner."""

    def is_met(state: GameState, move: GameMove) -> bool:
        outcome = state.play(move).outcome
        return outcome is not None and outcome.winners == (state.turn,)

    return Aim(is_met, otherwise)
