"""Seeded games between bots. Each game depends on the seed and its own number, and on nothing else."""

from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from booty.analysis.bots import Bot, search
from booty.analysis.entrants import Entrant, entrants
from booty.analysis.tactics import Row, tactics_for
from booty.analysis.trial import check_length, try_out
from booty.core.errors import refusal
from booty.core.input.parsing import check_count
from booty.core.rulebook import RULES_VERSION, GameRules

__all__ = ["simulate"]

MOST_GAMES = 100_000_000
# Seeds stay short enough for a spreadsheet to show every digit.
_SEEDS = 10**11
# Enough to keep a cluster busy, and few enough that a long run takes no more memory than a short one.
_BATCHES_AHEAD = 512

Bots = str | Bot | Sequence[str | Bot]


class _Plan(NamedTuple):
    rules: GameRules
    # One for each seat.
    bots: tuple[Entrant, ...]
    seed: int
    rotate: bool


def simulate(
    rules: GameRules,
    *,
    games: int = 1_000,
    bots: Bots = "greedy",
    players: int | None = None,
    seed: int = 0,
    rotate: bool = False,
    executor: Executor | None = None,
) -> Generator[Row, None, None]:
    """Yields one row for each game, in order. Stop reading, and the games that have not begun are dropped.

    `bots` is one bot for all seats or one for each: a function, a name, "search:N" for N playouts,
    "FILE.py:NAME" or "MODULE:NAME". With `rotate` they move on one seat after each game. The rows are the
    same with any executor or none.

    >>> from booty import ring
    >>> [row["cards_used"] <= 36 for row in simulate(ring.Rules(), games=2, bots="uniform")]
    [True, True]
    """
    return _only(play_all([plan_for(rules, bots, players, seed, rotate)], games, executor))


def _only(played: Generator[list[Row], None, None]) -> Generator[Row, None, None]:
    with closing(played):
        yield from (row for [row] in played)


def plan_for(rules: object, bots: Bots, players: int | None, seed: int, rotate: bool = False) -> _Plan:
    if not isinstance(rules, GameRules):
        raise refusal("Say what to play with ring.Rules(...) or battle.Rules(...).")
    seed = check_count("seed", seed, 0, _SEEDS)
    entries = [bots] if isinstance(bots, str) or not isinstance(bots, Sequence) else list(bots)
    counts = rules.game.player_counts
    if players is None:
        players = len(entries) if len(counts) > 1 and len(entries) > 1 else counts[0]
    try_out(rules, players if players in counts else None)
    players = len(rules.game.deal(rules, players, seed).seats)
    if len(entries) not in (1, players):
        raise refusal(f"Name one bot for all seats or one for each of the {players}, not {len(entries)}.")
    return _Plan(rules, entrants(entries) * (players // len(entries)), seed, rotate)


def play_all(
    plans: Sequence[_Plan], games: int, executor: Executor | None, first: int = 0
) -> Generator[list[Row], None, None]:
    """For each deal, a row from each plan. They go in step, so that a run that is stopped has whole deals."""
    return _rows(plans, range(first, check_count("games", games, 1, MOST_GAMES)), executor)


def _rows(
    plans: Sequence[_Plan], numbers: range, executor: Executor | None
) -> Generator[list[Row], None, None]:
    if executor is None:
        yield from ([_play(plan, number) for plan in plans] for number in numbers)
        return
    # Ctrl-C loses the batches under way, so they are kept small.
    quick = all(each.is_ours and each.bot is not search for plan in plans for each in plan.bots)
    size = max(tactics_for(plans[0].rules).batch // len(plans), 1) if quick else 1
    batches = (numbers[first : first + size] for first in range(0, len(numbers), size))
    play = partial(_play_batch, plans)
    pending: deque[Future[list[list[Row]]]] = deque()
    try:
        while True:
            for batch in islice(batches, _BATCHES_AHEAD - len(pending)):
                pending.append(executor.submit(play, batch))
            if not pending:
                return
            yield from pending[0].result()
            pending.popleft()
    except BrokenExecutor:
        # The executor is failing the rest itself, and Python 3.11's trips over any that are cancelled.
        pending.clear()
        raise
    finally:
        for future in pending:
            future.cancel()


def _play_batch(plans: Sequence[_Plan], numbers: range) -> list[list[Row]]:
    return [[_play(plan, number) for plan in plans] for number in numbers]


def _play(plan: _Plan, number: int) -> Row:
    rules, players = plan.rules, len(plan.bots)
    seed = int(Random(f"{plan.seed}/{number}").random() * _SEEDS)
    state = rules.game.deal(rules, players, seed)
    shift = number if plan.rotate else 0
    seated = {seat: plan.bots[(n - shift) % players] for n, seat in enumerate(state.seats)}
    rngs = {seat: Random(f"{seed}/{seat}") for seat in seated}
    states = [state]
    while (seat := state.turn) is not None:
        check_length(states)
        state = seated[seat].play(state, rngs[seat])
        states.append(state)
    return {
        "game": number,
        "seed": seed,
        "rules_version": RULES_VERSION,
        "options": rules.spelled(),
        **{f"bot_{seat}": name for seat, (name, _) in seated.items()},
        **tactics_for(rules).measure(states),
    }
