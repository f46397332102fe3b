"""What the commands say to the terminal, and how they take its signals."""

import io
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import TextIO

_CONTROL_CODE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: object) -> str:
    """A terminal would obey a control code in a file's name, so it gets the code spelled out."""
    return _CONTROL_CODE.sub(lambda code: ascii(code[0])[1:-1], str(text).replace("\r\n", "\n"))


def show(text: object, file: TextIO | None = None) -> None:
    print(printable(text), file=file, flush=True)


def accept_any_letter() -> None:
    """A file or a pipe gets UTF-8, whatever the locale. A terminal that lacks a letter gets its code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")


@contextmanager
def handling(handler: Callable[[int, FrameType | None], object] | int, *signals: int) -> Iterator[None]:
    try:
        before = {number: signal.signal(number, handler) for number in signals}
    except ValueError:  # Only the main thread gets signals.
        before = {}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)
