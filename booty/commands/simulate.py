"""`booty simulate`"""

import signal
from argparse import ArgumentParser, Namespace
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from booty.analysis.runs import add_arguments, rows_for, rules_for
from booty.analysis.sheet import write_csv
from booty.analysis.stats.summary_report import report
from booty.analysis.summary import Summary
from booty.analysis.tactics import Row
from booty.commands.terminal import show
from booty.commands.workers import Run, add_workers_flag


def configure(parser: ArgumentParser) -> None:
    add_arguments(parser)
    add_workers_flag(parser)
    parser.add_argument("--csv", metavar="FILE", help="also write one row for each game")


class _CutShort(Exception):
    pass


def run(arguments: Namespace) -> int:
    rules, summary, run = rules_for(arguments), Summary(), Run(arguments.games, signal.SIGINT, signal.SIGTERM)

    def summed(rows: Iterator[Row]) -> Iterator[Row]:
        for row in rows:
            summary.add(row)
            yield row
        if arguments.csv and run.spares(arguments.csv):
            raise _CutShort

    with run.results(partial(rows_for, rules, arguments), arguments.workers) as rows, suppress(_CutShort):
        if arguments.csv is None:
            deque(summed(rows), maxlen=0)
        else:
            write_csv(summed(rows), arguments.csv)

    if done := run.done:
        print(f"{rules.game.title}, {done:,} {'game' if done == 1 else 'games'}, seed {arguments.seed}")
        show(f"Bots: {arguments.bots}{', rotated' if arguments.rotate else ''}")
        show(f"Options: {rules.spelled(defaults=False) or 'the defaults'}")
        show(report(summary, rules))
    return run.status
