"""Saves simulated games as CSV."""

import csv
import errno
import os
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from booty.analysis.measures import Row
from booty.core.errors import refusal

__all__ = ["write_csv"]


def write_csv(rows: Iterable[Row], path: str | os.PathLike[str]) -> None:
    """Writes the rows as they come, to a draft that takes the file's place only when it is whole.

    A path that cannot be written is refused before the first row is asked for. With no rows, or after an
    error, an older file stays as it was.
    """
    target = Path(os.path.realpath(path))
    if os.path.exists(path) and not os.path.isfile(path):
        raise refusal(f"{path} is not a file, so the CSV cannot go there.")
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), os.fspath(path))
    draft = target.with_name(f".booty-{os.urandom(6).hex()}.part")
    try:
        try:
            file = draft.open("x", encoding="utf-8", newline="")
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        with file:
            rows = iter(rows)
            if (first := next(rows, None)) is None:
                return
            writer = csv.DictWriter(file, list(first))
            writer.writeheader()
            for row in chain([first], rows):
                writer.writerow({column: _as_text(value) for column, value in row.items()})
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _as_text(value: object) -> object:
    """A user's bot may have any name, and a spreadsheet would run one that looks like a formula."""
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky else value
