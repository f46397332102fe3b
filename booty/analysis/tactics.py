"""What the bots and the solver need to know of a game, in one shape for both."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from booty.analysis import battle_tactics, ring_tactics, ring_worlds
from booty.battle import referee as battle_referee
from booty.battle.position import Position as BattlePosition
from booty.ring import referee as ring_referee
from booty.ring import sides


class Tactics(NamedTuple):
    # The referee's own step, which skips the check that a move from `legal_moves` does not need.
    after: Callable[[Any, Any], Any]
    side: Callable[[Any, Any], tuple[Any, ...]]
    has_won: Callable[[Any, Any], bool]
    worlds: Callable[[Any], Callable[[Random], Any]]
    gains: Callable[[Any, Sequence[Any]], list[float]]
    appeals: Callable[[Any, Sequence[Any]], list[float]]
    careful_move: Callable[[Any, Random], Any]
    shortlist: Callable[[Any, Random], list[Any]]
    playout: Callable[[Any, Any, Random], float]


_RING = Tactics(
    ring_referee.after,
    sides.side,
    ring_tactics.has_won,
    ring_worlds.worlds,
    ring_tactics.gains,
    ring_tactics.appeals,
    ring_tactics.careful_move,
    ring_tactics.shortlist,
    ring_tactics.playout,
)
_BATTLE = Tactics(
    battle_referee.after,
    lambda _, player: (player,),
    battle_tactics.has_won,
    battle_tactics.worlds,
    battle_tactics.gains,
    battle_tactics.appeals,
    battle_tactics.careful_move,
    battle_tactics.shortlist,
    battle_tactics.playout,
)


def tactics_for(position: object) -> Tactics:
    return _BATTLE if isinstance(position, BattlePosition) else _RING
