"""What a build tells the person who runs it."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from tqdm import tqdm

_Step = TypeVar("_Step")


def tell(message: str) -> None:
    tqdm.write(message, file=sys.stderr)


def progress(steps: Iterable[_Step], title: str, total: int) -> Iterator[_Step]:
    """Shows a bar on a terminal, and a line for each tenth of the work in a log."""
    if sys.stderr.isatty():
        yield from tqdm(
            steps, desc=title, total=total, bar_format="{desc} {bar} {percentage:3.0f}% {elapsed}"
        )
        return
    tell(f"{title}…")
    for done, step in enumerate(steps, 1):
        if done <= total and done * 10 // total > (done - 1) * 10 // total:
            tell(f"{title}: {done * 100 // total}%")
        yield step
