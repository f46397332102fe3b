"""`booty compare`, and `booty.compare`"""

import signal
from argparse import ArgumentParser, Namespace
from concurrent.futures import Executor
from pathlib import Path

from booty.analysis.finding import find_difference
from booty.analysis.runs import add_compare_arguments, sides_for, table_for
from booty.analysis.sheet import temporary_file_beside
from booty.analysis.simulation import Bots
from booty.analysis.stats.comparison import Comparison, pairs
from booty.analysis.tactics import tactics_for
from booty.commands.page import write_page
from booty.commands.terminal import show
from booty.commands.workers import Run, add_workers_flag
from booty.core.rulebook import GameRules
from booty.core.types import JsonObject

_SEARCH_SECONDS = 3


def compare(
    rules_a: GameRules,
    rules_b: GameRules,
    *,
    games: int | None = None,
    bots: Bots = "careful",
    players: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    executor: Executor | None = None,
) -> Comparison:
    """Plays both rules on the same deals, on all cores or on `executor`. Ctrl-C returns what is done.

    The result has `games`, and `changes()`, which lists the columns that clearly differ. For a column of a
    game's row, or "skill", `difference(column)` has the means `a` and `b`, and `value`, `low` and `high`.

    >>> from booty import ring
    >>> compare(ring.Rules(), ring.Rules(), games=12, workers=1).changes()
    []
    """
    table = {"bots": bots, "players": players, "seed": seed}
    return _played(rules_a, rules_b, games, table, workers, executor, signal.SIGINT)[0]


def _played(
    a: GameRules,
    b: GameRules,
    games: int | None,
    table: JsonObject,
    workers: int | None,
    executor: Executor | None,
    *signals: int,
) -> tuple[Comparison, Run]:
    comparison = Comparison(a, b, **table)
    if a != b:
        comparison.example = find_difference(a, b, players=len(comparison.bots), seconds=_SEARCH_SECONDS)
        comparison.was_searched = True
    run = Run(tactics_for(a).games_to_compare if games is None else games, *signals)
    with run.results(
        lambda on: pairs(a, b, games=run.games, executor=on, **table), workers, executor
    ) as played:
        for pair in played:
            comparison.add(pair)
    return comparison, run


def configure(parser: ArgumentParser) -> None:
    add_compare_arguments(parser)
    add_workers_flag(parser)
    parser.add_argument("--html", metavar="FILE", help="also write the report as one page")


def run(arguments: Namespace) -> int:
    a, b = sides_for(arguments)
    if arguments.html is not None:
        temporary_file_beside(
            Path(arguments.html), "the page"
        ).close()  # Refuses a bad path before the games.
    table, signals = table_for(arguments), (signal.SIGINT, signal.SIGTERM)
    comparison, run = _played(a, b, arguments.games, table, arguments.workers, None, *signals)
    if run.done:
        title = f"{a.game.title}: two sets of rules compared, seed {arguments.seed}"
        # First, as the terminal's reader may have gone.
        if arguments.html and not run.spares(arguments.html):
            write_page(Path(arguments.html), title, comparison._repr_html_())
        show(f"{title}\n{comparison}")
    return run.status
