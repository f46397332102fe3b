"""Information-set Monte Carlo search: try each move in many deals that agree with what a seat knows."""

from collections.abc import Sequence
from math import ceil
from random import Random
from time import monotonic

from booty.analysis.tactics import tactics_for
from booty.core.errors import refusal
from booty.core.input.parsing import check_count, native, quoted
from booty.core.state import GameState
from booty.core.types import GameMove
from booty.core.view import GameView

MOST_PLAYOUTS = 1_000_000
MOST_SECONDS = 3_600
# A head start, in wins, for the first move on the shortlist over the last. It decides when playouts are few.
_HEAD_START = 0.6


class Budget:
    """Playouts, seconds or both. It is used up when either is."""

    def __init__(self, playouts: int | None, seconds: float | None) -> None:
        playouts, seconds = native(playouts), native(seconds)
        if playouts is None and seconds is None:
            raise refusal("A search needs a budget: give playouts, seconds or both.")
        if playouts is not None:
            check_count("playouts", playouts, 1, MOST_PLAYOUTS)
        if seconds is not None and (type(seconds) not in (int, float) or not 0 < seconds <= MOST_SECONDS):
            raise refusal(f"seconds must be above 0 and at most {MOST_SECONDS:,}, not {quoted(seconds)}.")
        self._playouts, self._seconds, self._began = playouts, seconds, monotonic()

    def is_out_of_time(self) -> bool:
        return self._seconds is not None and monotonic() - self._began >= self._seconds

    def share_used(self, playouts: int) -> float:
        by_count = playouts / self._playouts if self._playouts else 0.0
        return max(by_count, (monotonic() - self._began) / self._seconds) if self._seconds else by_count


def best_by_playouts(
    view: GameView, legal: Sequence[GameMove], rng: Random, budget: Budget, state: GameState | None = None
) -> GameMove:
    """Tries the shortlisted moves in rounds, and drops the worst as the budget runs out.

    In each round all moves meet the same deal and the same luck, so a few rounds already tell them apart.
    With `state`, all hands are open, and that is the only deal.
    """
    tactics = tactics_for(view.rules)
    moves = tactics.shortlist(view.position, legal, rng)
    if len(moves) == 1:
        return moves[0]
    luck, played = Random(0), 0
    totals = {move: -_HEAD_START * rank / len(moves) for rank, move in enumerate(moves)}
    running = moves
    while True:
        world, seed, one_round = state or view.sample(rng), int(rng.random() * 2**32), []
        # An unfinished round would favour the moves that it reached, so it is not counted.
        for move in running:
            if budget.share_used(played) >= 1:
                return running[0]
            luck.seed(seed)
            end = tactics.playout(world.after(move), luck, budget.is_out_of_time)
            one_round.append(tactics.prospect(end, view.seat))
            played += 1
        if budget.is_out_of_time():
            return running[0]
        for move, result in zip(running, one_round, strict=True):
            totals[move] += result
        kept = max(2, ceil(len(moves) ** (1 - budget.share_used(played))))
        running = sorted(running, key=lambda move: -totals[move])[:kept]
