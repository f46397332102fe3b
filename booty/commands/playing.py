"""A long run of games: its worker processes, its progress bar, and stopping it early."""

import multiprocessing
import os
import pickle
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from multiprocessing import connection
from threading import Thread
from time import monotonic
from types import ModuleType
from typing import Any

import cloudpickle
from tqdm.auto import tqdm

from booty.analysis.checks import check_count
from booty.commands.terminal import handling, show
from booty.core.errors import refusal

_MOST_WORKERS = 61 if sys.platform == "win32" else 1_024
_GRACE_SECONDS = 2

# Starts the games on an executor, or with None in this process.
Start = Callable[[Executor | None], Generator[Any, None, None]]


def add_workers_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=int, metavar="N", help="processes (default: one for each core)")


class Run:
    """Counts the games. A signal ends the run between two of them, so that all who took them agree."""

    def __init__(self, games: int, *signals: int) -> None:
        self.games, self.done, self.signal = games, 0, 0
        self._signals, self._waiting = signals, False

    @contextmanager
    def playing(
        self, start: Start, workers: int | None, executor: Executor | None = None
    ) -> Iterator[Iterator[Any]]:
        start(None)  # Checks the arguments before any process is started.
        workers = _cores() if workers is None else workers
        workers = min(check_count("workers", workers, 1, _MOST_WORKERS), self.games)
        with handling(self._on_signal, *self._signals), ExitStack() as stack:
            if executor is None and workers > 1:
                executor = stack.enter_context(_Pool(workers))
            yield self._counted(stack.enter_context(closing(start(executor))))
        if self.done < self.games:
            cause = "Interrupted" if self.signal else "A worker process died"
            print(f"{cause} after {self.done:,} of {self.games:,} games.", file=sys.stderr)

    @property
    def status(self) -> int:
        return 0 if self.done == self.games else 128 + self.signal if self.signal else 1

    def spares(self, file: str) -> bool:
        """Part of a run takes an older file's place only after Ctrl-C, when its user asked for the stop."""
        if spared := self.done < self.games and self.signal != signal.SIGINT and os.path.exists(file):
            show(f"{file} was left as it was.", sys.stderr)
        return spared

    def _on_signal(self, number: int, _: object) -> None:
        self.signal = number
        if self._waiting:
            self._waiting = False
            raise KeyboardInterrupt

    def _counted(self, results: Iterator[Any]) -> Iterator[Any]:
        with tqdm(total=self.games, unit="game", disable=None, leave=False) as bar:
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


def _start_worker(function: bytes) -> None:
    """A worker leaves Ctrl-C to the command, and goes when the command does, however that ends."""
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=leave_with_parent, daemon=True).start()


_function = b""
_unpickled = cache(pickle.loads)


def _call(*arguments: Any) -> Any:
    return _unpickled(_function)(*arguments)


class _Pool(Executor):
    """Workers for one function. Each is sent it once, by value, with any rules and bots that it holds."""

    def __init__(self, workers: int) -> None:
        self._workers, self._others = workers, multiprocessing.active_children()
        self._pool: Executor | None = None

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Future[Any]:
        return (self._pool or self._start(function)).submit(_call, *arguments)

    def _start(self, function: Callable[..., Any]) -> Executor:
        try:
            pickled = cloudpickle.dumps(function)
        except (TypeError, pickle.PicklingError) as error:
            raise refusal(
                f"These rules or bots need workers=1, as they cannot be sent on: {error}."
            ) from None
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(self._workers, context, _start_worker, (pickled,))
        # A new worker would first run `__main__` again.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            # Ctrl-C goes to the workers too. Started now, they ignore it even while they are still loading.
            with handling(signal.SIG_IGN, signal.SIGINT):
                for _ in range(self._workers):
                    self._pool.submit(int)
        finally:
            sys.modules["__main__"] = main
        return self._pool

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        ours = [child for child in multiprocessing.active_children() if child not in self._others]
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        # Workers get a moment to leave in good order. A large search could hold up the exit for hours.
        deadline = monotonic() + _GRACE_SECONDS
        for child in ours:
            if not connection.wait([child.sentinel], max(0.0, deadline - monotonic())):
                child.terminate()
