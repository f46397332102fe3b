"""`booty simulate`"""

import multiprocessing
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from multiprocessing.connection import wait
from threading import Thread
from time import monotonic

from tqdm import tqdm

from booty.analysis.checks import check_count
from booty.analysis.csv_file import write_csv
from booty.analysis.report import report
from booty.analysis.runs import add_arguments, rows_for, rules_for
from booty.analysis.summary import Summary
from booty.analysis.tactics import Row, tactics_for
from booty.commands.terminal import handling, show
from booty.games import game_called

_MOST_WORKERS = 61 if sys.platform == "win32" else 1_024
_GRACE_SECONDS = 2


def configure(parser: ArgumentParser) -> None:
    add_arguments(parser)
    parser.add_argument("--workers", type=int, metavar="N", help="processes (default: one for each core)")
    parser.add_argument("--csv", metavar="FILE", help="also write one row for each game")


def run(arguments: Namespace) -> int:
    rows_for(arguments)  # Checks the arguments before any process is started.
    workers = _cores() if arguments.workers is None else arguments.workers
    workers = min(check_count("workers", workers, 1, _MOST_WORKERS), arguments.games)
    progress = _Progress()
    with ExitStack() as stack:
        stack.enter_context(handling(progress.on_signal, signal.SIGINT, signal.SIGTERM))
        executor = stack.enter_context(_pool(workers)) if workers > 1 else None
        rows = progress.counted(stack.enter_context(closing(rows_for(arguments, executor))), arguments.games)
        if arguments.csv is None:
            deque(rows, maxlen=0)
        else:
            with suppress(_CutShort):
                write_csv(_sparing_an_older_file(rows, arguments, progress), arguments.csv)

    done = progress.summary.games
    if done < arguments.games:
        cause = "Interrupted" if progress.signal else "A worker process died"
        print(f"{cause} after {done:,} of {arguments.games:,} games.", file=sys.stderr)
    if done:
        title = game_called(arguments.game).title
        print(f"{title}, {done:,} {'game' if done == 1 else 'games'}, seed {arguments.seed}")
        show(f"Bots: {arguments.bots}{', rotated' if arguments.rotate else ''}")
        print(f"Options: {rules_for(arguments).spelled(defaults=False) or 'the defaults'}")
        print(report(progress.summary, tactics_for(rules_for(arguments))))
    if done == arguments.games:
        return 0
    return 128 + progress.signal if progress.signal else 1


class _CutShort(Exception):
    pass


def _sparing_an_older_file(rows: Iterator[Row], arguments: Namespace, progress: "_Progress") -> Iterator[Row]:
    """Part of a run takes an older file's place only after Ctrl-C, when its user asked for the stop."""
    yield from rows
    if (
        progress.summary.games < arguments.games
        and progress.signal != signal.SIGINT
        and os.path.exists(arguments.csv)
    ):
        show(f"{arguments.csv} was left as it was.", sys.stderr)
        raise _CutShort


class _Progress:
    """Counts the games. A signal ends the run between two rows, so that the summary and the CSV agree."""

    def __init__(self) -> None:
        self.summary, self.signal, self._waiting = Summary(), 0, False

    def on_signal(self, number: int, _: object) -> None:
        self.signal = number
        if self._waiting:
            self._waiting = False
            raise KeyboardInterrupt

    def counted(self, rows: Iterator[Row], games: int) -> Iterator[Row]:
        with tqdm(total=games, unit="game", disable=None, leave=False) as bar:
            while True:
                try:
                    self._waiting = True
                    row = None if self.signal else next(rows, None)
                    self._waiting = False
                except (KeyboardInterrupt, BrokenExecutor):
                    self._waiting = False
                    return
                if row is None:
                    return
                self.summary.add(row)
                bar.update()
                yield row


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)


def _start_worker() -> None:
    """A worker leaves Ctrl-C to the command, and goes when the command does, however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=leave_with_parent, daemon=True).start()


@contextmanager
def _pool(workers: int) -> Iterator[Executor]:
    others = multiprocessing.active_children()
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, context, _start_worker)
    # Ctrl-C goes to the workers too. Started now, they ignore it even while they are still loading.
    with handling(signal.SIG_IGN, signal.SIGINT):
        for _ in range(workers):
            pool.submit(int)
    try:
        yield pool
    finally:
        ours = [child for child in multiprocessing.active_children() if child not in others]
        pool.shutdown(wait=False, cancel_futures=True)
        # Workers get a moment to leave in good order. A large search could hold up the exit for hours.
        deadline = monotonic() + _GRACE_SECONDS
        for child in ours:
            if not wait([child.sentinel], max(0.0, deadline - monotonic())):
                child.terminate()
