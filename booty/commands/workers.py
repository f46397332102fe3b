"""A long run of games: its progress bar, and stopping it early."""

import os
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack, closing, contextmanager
from typing import TypeVar

from tqdm.auto import tqdm

from booty.commands.terminal import handling, show
from booty.core.input.parsing import check_count

_MOST_WORKERS = 61 if sys.platform == "win32" else 1_024

_Result = TypeVar("_Result")
# Starts the games on an executor, or with None in this process.
Start = Callable[[Executor | None], Generator[_Result, None, None]]


def add_workers_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=int, metavar="N", help="processes (default: one for each core)")


class Run:
    """Counts the games. A signal ends the run between two of them, so that all who took them agree."""

    def __init__(self, games: int, *signals: int, unit: str = "game") -> None:
        self.games, self.done, self.signal, self._unit = games, 0, 0, unit
        self._signals, self._waiting = signals, False

    @contextmanager
    def results(
        self, start: Start[_Result], workers: int | None, executor: Executor | None = None
    ) -> Iterator[Iterator[_Result]]:
        start(None)  # Checks the arguments before any process is started.
        workers = _cores() if workers is None else workers
        workers = min(check_count("workers", workers, 1, _MOST_WORKERS), self.games)
        with handling(self._on_signal, *self._signals), ExitStack() as stack:
            if executor is None and workers > 1:
                from booty.commands.pool import Pool  # A browser has one core, and no processes.

                executor = stack.enter_context(Pool(workers))
            yield self._counted(stack.enter_context(closing(start(executor))))
        if self.done < self.games:
            cause = "Interrupted" if self.signal else "A worker process died"
            print(f"{cause} after {self.done:,} of {self.games:,} {self._unit}s.", file=sys.stderr)

    @property
    def status(self) -> int:
        return 0 if self.done == self.games else 128 + self.signal if self.signal else 1

    def spares(self, file: str) -> bool:
        """Whether to keep an older file. A partial run replaces it only after Ctrl-C."""
        if spared := self.done < self.games and self.signal != signal.SIGINT and os.path.exists(file):
            show(f"{file} was left as it was.", sys.stderr)
        return spared

    def _on_signal(self, number: int, _: object) -> None:
        self.signal = number
        if self._waiting:
            self._waiting = False
            raise KeyboardInterrupt

    def _counted(self, results: Iterator[_Result]) -> Iterator[_Result]:
        with tqdm(total=self.games, unit=self._unit, disable=None, leave=False) as bar:
            while True:
                try:
                    self._waiting = True
                    result = None if self.signal else next(results, None)
                    self._waiting = False
                except (KeyboardInterrupt, BrokenExecutor):
                    self._waiting = False
                    return
                if result is None:
                    return
                self.done += 1
                bar.update()
                yield result


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_WORKERS)
