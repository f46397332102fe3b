"""OpenSpiel's Python ISMCTS as a bot, to measure `search` by: `--bots search,tools.yardstick:ismcts`.

It needs the `bench` extra. It draws its deals with `view.sample`, as `search` does, and has as many playouts.
"""

from random import Random
from types import SimpleNamespace
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

PLAYOUTS = 300
# For results from 0 to 1, as in the paper that introduced ISMCTS (Cowling, Powley and Whitehouse, 2012).
EXPLORATION = 0.7
_KIND = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_GAME = SimpleNamespace(get_type=lambda: _KIND)


class _State:
    """As much of OpenSpiel's state as its search asks for. Moves are numbered as they come up."""

    def __init__(self, state: Any, numbers: dict[Any, int]) -> None:
        self.state, self.numbers, self.played = state, numbers, ""
        self.moves: dict[int, Any] = {}

    def get_game(self) -> SimpleNamespace:
        return _GAME

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.state.turn is None

    def current_player(self) -> int:
        return self.state.seats.index(self.state.turn)

    def information_state_string(self) -> str:
        return f"{self.played}{self.state.hand(self.state.turn)}"

    def legal_actions(self, player: int | None = None) -> list[int]:
        numbers = self.numbers
        self.moves = {numbers.setdefault(move, len(numbers)): move for move in self.state.legal_moves()}
        return list(self.moves)

    def apply_action(self, action: int) -> None:
        self.state, self.played = self.state.play(self.moves[action]), f"{self.played}{action} "

    def returns(self) -> list[float]:
        return _returns(self.state)


def _returns(end: Any) -> list[float]:
    return [float(seat in end.outcome.winners) for seat in end.seats]


class _Rollouts(RandomRolloutEvaluator):
    """OpenSpiel's random rollout, without numbering each turn's moves, which would take most of its time."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def evaluate(self, leaf: _State) -> list[float]:
        state = leaf.state
        while moves := state.legal_moves():
            state = state.play(moves[int(self.rng.random() * len(moves))])
        return _returns(state)


def ismcts(view: Any, rng: Random) -> Any:
    numbers: dict[Any, int] = {}

    def sample(*_: object) -> _State:
        return _State(view.sample(rng), numbers)

    luck = np.random.RandomState(int(rng.random() * 2**32))
    bot = ISMCTSBot(_GAME, _Rollouts(rng), EXPLORATION, PLAYOUTS, random_state=luck)
    bot.set_resampler(sample)
    root = sample()
    action = bot.step(root)
    return root.moves[action]
