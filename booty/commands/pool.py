"""Worker processes for one function. Each gets it once, by value, with the rules and bots that it holds."""

import os
import pickle
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import cache
from typing import TypeVar

import cloudpickle
import loky
import psutil

from booty.commands.terminal import handling
from booty.core.errors import refusal

_Result = TypeVar("_Result")
# In a worker. It is unpickled by the first call, so that an error reaches the caller.
_function = b""
_unpickled = cache(pickle.loads)


class Pool(Executor):
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool: loky.ProcessPoolExecutor | None = None

    def submit(self, function: Callable[..., _Result], /, *arguments: object, **_: object) -> Future[_Result]:
        if not self._pool:
            try:
                start = cloudpickle.dumps(function), os.getpid()
            except (TypeError, pickle.PicklingError) as error:
                raise refusal(
                    f"These rules or bots need workers=1, as they cannot be sent on: {error}."
                ) from None
            self._pool = loky.ProcessPoolExecutor(self._workers, initializer=_start, initargs=start)
            # Ctrl-C goes to the workers too. Started now, they ignore it for good.
            with handling(signal.SIG_IGN, signal.SIGINT):
                self._pool.submit(int)
        future: Future[_Result] = self._pool.submit(_call, *arguments)
        # loky trips over cancelled futures when it kills its workers, which ends them all anyway.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)  # A large search could hold up the exit for hours.
            # loky does not wait for this thread, and warns of a leak if the program ends before it.
            for thread in threading.enumerate():
                if thread.name == "QueueFeederThread":
                    thread.join(0.2)


def _start(function: bytes, parent: int) -> None:
    global _function
    _function = function
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """A command that is killed cannot end its workers."""
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(parent).status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)


def _call(*arguments: object) -> object:
    return _unpickled(_function)(*arguments)
