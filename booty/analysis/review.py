"""Where a game was won and lost: each side's prospects, the costly moves, and the forced wins."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from booty.analysis.montecarlo import Budget, best_by_playouts
from booty.analysis.solver import solve
from booty.analysis.tactics import tactics_for
from booty.core.state import GameState
from booty.core.types import GameMove, Seat
from booty.core.view import GameView

_TURNING_POINTS = 5
_CHART_PLAYOUTS, _SEARCH_PLAYOUTS = 60, 160
# A few pairs of playouts clear most moves. The rest are measured on more, which have had no say so far.
_PAIRS_TO_CLEAR, _PAIRS_TO_MEASURE = 24, 160
# A loss counts if it is still this large after three standard errors have been taken off.
_LEAST_LOSS, _STANDARD_ERRORS = 0.02, 3
# What the solver may spend on a move. A position costs it about as much as it has moves.
_SOLVER_MOVES = 10_000


class TurningPoint(NamedTuple):
    # From 1, as in a record.
    number: int
    seat: Seat
    move: GameMove
    better: GameMove
    # How much of the seat's prospects the move gave up, from 0 to 1.
    loss: float


class ForcedWin(NamedTuple):
    """With all cards open, the mover could force a win with `winning`."""

    number: int
    seat: Seat
    winning: GameMove
    # Whether the solver proves that the move played gave that up.
    was_missed: bool


Prospects = dict[Seat, float]
Finding = TurningPoint | ForcedWin | Prospects | None
# A function of the state before a move, that move and its number. It is short, and needs no other's answer.
Job = tuple[Callable[[GameState, GameMove | None, int, Random], Finding], int]


class Review:
    """It fills in as the findings of its `jobs` are added, in any order and from any process."""

    def __init__(self, end: GameState, seats: Sequence[Seat], seed: int = 0) -> None:
        """Only the moves of `seats` are judged, in the order of those seats."""
        self.seats, self.seed = seats, seed
        self.moves = [turn.move for turn in end.since_start]
        self.states = list(accumulate(self.moves, GameState.after, initial=end.start))
        # By the number of moves played.
        self.prospects: dict[int, Prospects] = {}
        self.mistakes: list[TurningPoint] = []
        self.forced_wins: list[ForcedWin] = []
        self.done = 0
        own = [n for seat in seats for n in range(len(self.moves)) if self.states[n].turn == seat]
        self.jobs: list[Job] = [
            *((job, n) for n in own for job in (_judge, _prospects)),
            *((_prospects, n) for n in range(len(self.states)) if n not in own),
            *((_forced_win, n) for n in own),
        ]

    def work(self, job: Job) -> Finding:
        function, played = job
        move = self.moves[played] if played < len(self.moves) else None
        return function(self.states[played], move, played + 1, Random(f"{self.seed}/{played}"))

    def add(self, job: Job, finding: Finding) -> None:
        self.done += 1
        if isinstance(finding, TurningPoint):
            self.mistakes = sorted([*self.mistakes, finding], key=lambda point: point.number)
        elif isinstance(finding, ForcedWin):
            self.forced_wins = sorted([*self.forced_wins, finding], key=lambda win: win.number)
        elif finding:
            self.prospects[job[1]] = finding

    @property
    def turning_points(self) -> list[TurningPoint]:
        return costliest(self.mistakes, _TURNING_POINTS)

    @property
    def sides(self) -> list[tuple[Seat, ...]]:
        end = self.states[-1]
        return list(dict.fromkeys(tactics_for(end.rules).side(end, seat) for seat in end.seats))


def costliest(mistakes: list[TurningPoint], most: int) -> list[TurningPoint]:
    """In the order of play."""
    return sorted(sorted(mistakes, key=lambda point: -point.loss)[:most], key=lambda point: point.number)


def _never() -> bool:
    return False


def _prospects(state: GameState, move: GameMove | None, number: int, rng: Random) -> Prospects:
    """With hindsight: all cards are as they really were."""
    tactics = tactics_for(state.rules)
    if state.outcome:
        return {seat: float(seat in state.outcome.winners) for seat in state.seats}
    ends = [tactics.playout(state, rng, _never) for _ in range(_CHART_PLAYOUTS)]
    return {
        seat: _share(fsum(tactics.prospect(end, seat) for end in ends) / len(ends)) for seat in state.seats
    }


def _share(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def _judge(state: GameState, move: GameMove | None, number: int, rng: Random) -> TurningPoint | None:
    """It sees only the mover's view."""
    assert move
    view = state.view(state.mover)
    better = best_by_playouts(view, view.legal_moves(), rng, Budget(_SEARCH_PLAYOUTS, None))
    if better == move:
        return None
    # Beside a win on the spot there is no noise: each playout that the move does not win is its own doing.
    outcome = view.sample(rng).after(better).outcome
    wins_now = bool(outcome and view.seat in outcome.winners)
    if (
        not wins_now
        and fsum(_losses(view, move, better, _PAIRS_TO_CLEAR, rng)) < _PAIRS_TO_CLEAR * _LEAST_LOSS
    ):
        return None
    losses = _losses(view, move, better, _PAIRS_TO_MEASURE, rng)
    loss = fsum(losses) / len(losses)
    error = sqrt(fsum((each - loss) ** 2 for each in losses) / (len(losses) - 1) / len(losses))
    is_clear = loss - (0 if wins_now else _STANDARD_ERRORS * error) > _LEAST_LOSS
    return TurningPoint(number, view.seat, move, better, _share(loss)) if is_clear else None


def _losses(view: GameView, move: GameMove, better: GameMove, pairs: int, rng: Random) -> Sequence[float]:
    """In each pair of playouts, both moves meet the same deal and the same luck."""
    tactics, losses = tactics_for(view.rules), []
    for _ in range(pairs):
        world, luck = view.sample(rng), rng.random()
        best, played = (
            tactics.prospect(tactics.playout(world.after(each), Random(luck), _never), view.seat)
            for each in (better, move)
        )
        losses.append(best - played)
    return losses


def _forced_win(state: GameState, move: GameMove | None, number: int, rng: Random) -> ForcedWin | None:
    assert move
    nodes = _SOLVER_MOVES // max(len(state.legal_moves()), 10) + 1
    if not (winning := solve(state, nodes=nodes).move):
        return None
    was_missed = solve(state.after(move), state.mover, nodes=nodes).wins is False
    return ForcedWin(number, state.mover, winning, was_missed)
