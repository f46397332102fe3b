"""Saves simulated games as CSV."""

import csv
import os
import shutil
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from booty.analysis.tactics import Row
from booty.core.errors import refusal
from booty.formats.files import check_writable, errors_naming, replacing


def write_csv(rows: Iterable[Row], path: str | os.PathLike[str]) -> None:
    """Writes the rows as they come. The file appears, or takes an older one's place, only when it is whole.

    A path that cannot be written is refused before the first row is asked for. With no rows, or after an
    error, an older file stays as it was.
    """
    file = Path(path)
    with temporary_file_beside(file, "the CSV") as waiting:
        rows = iter(rows)
        if (first := next(rows, None)) is None:
            return
        writer = csv.DictWriter(waiting, list(first))
        writer.writeheader()
        for row in chain([first], rows):
            writer.writerow({column: _as_text(value) for column, value in row.items()})
        waiting.seek(0)
        with replacing(file) as draft, draft.open("w", encoding="utf-8", newline="") as whole:
            shutil.copyfileobj(waiting, whole)
            whole.flush()
            os.fsync(whole.fileno())


def temporary_file_beside(file: Path, content: str) -> IO[str]:
    """A file with no name beside this one, which not even a killed process leaves behind."""
    if file.exists() and not file.is_file():
        raise refusal(f"{file} is not a file, so {content} cannot go there.")
    check_writable(file)
    with errors_naming(file):
        return TemporaryFile("w+", encoding="utf-8", newline="", dir=file.parent)


def _as_text(value: object) -> object:
    """A user's bot may have any name, and a spreadsheet would run one that looks like a formula."""
    risky = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky else value
