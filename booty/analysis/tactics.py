"""What the bots, the solver and simulations need to know of a game. Each game's `bots` package has one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from booty.core.i18n import Phrase
from booty.core.rulebook import GameRules
from booty.core.types import MoveT, PositionT, RulesT, SeatT, StateT, ViewT

# What is written down about a finished game. None stands where a measure does not apply to it.
Row = dict[str, Any]


class Measure(NamedTuple):
    """A column, as a comparison reports it."""

    column: str
    label: Phrase
    # What to say if it changes. Its `{more}` becomes "more" or "fewer".
    claim: Phrase
    is_share: bool = False


class Tactics(NamedTuple, Generic[RulesT, PositionT, StateT, ViewT, SeatT, MoveT]):
    side: Callable[[PositionT, SeatT], tuple[SeatT, ...]]
    has_won: Callable[[StateT, SeatT], bool]
    # These take the legal moves. A gain is immediate, and an appeal looks ahead.
    gains: Callable[[PositionT, Sequence[MoveT]], list[float]]
    appeals: Callable[[PositionT, Sequence[MoveT]], list[float]]
    careful_move: Callable[[PositionT, Sequence[MoveT], Random], MoveT]
    shortlist: Callable[[PositionT, Sequence[MoveT], Random], list[MoveT]]
    # Plays on from a state, and stops short once its last argument says that time is up.
    playout: Callable[[StateT, Random, Callable[[], bool]], StateT]
    # How well a seat stands where a playout has stopped, from 0 to about 1.
    prospect: Callable[[StateT, SeatT], float]
    # The moves with some cards that a player might try, legal or not.
    tries: Callable[[PositionT, Sequence[str]], Sequence[MoveT]]
    # What speaks for a move.
    reasons: Callable[[ViewT, MoveT], Iterable[Phrase]]
    # Deals a few games for some rules and players, and has its last argument play each to its end.
    play_series: Callable[[RulesT, int, Callable[[StateT], StateT]], object]
    # From all the states of a game to its row, and the labels of the columns that a summary shows.
    measure: Callable[[Sequence[StateT]], Row]
    rates: Mapping[str, str]
    means: Mapping[str, str]
    # For a comparison: the game's own measures, a stronger and a weaker bot, and the usual number of games.
    draws: Measure
    action: Sequence[Measure]
    skill: tuple[str, str]
    games_to_compare: int
    # So many games between quick bots outweigh the cost of sending them to a worker.
    batch: int


def tactics_for(rules: GameRules) -> Tactics:
    tactics: Tactics = rules.game.part("bots").TACTICS
    return tactics
