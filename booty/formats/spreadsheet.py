"""The cells of a .csv or .xlsx file, as text."""

import csv
import warnings
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO
from pathlib import Path

from booty.core.errors import BadInput, refusal
from booty.core.input import limits
from booty.formats.text import lines_of_file

Sheet = list[list[str]]
_COLUMNS = 50
_ROWS = 10_000


def sheets_in(file: Path) -> list[Sheet]:
    with file.open("rb") as source:
        content = source.read(limits.FILE_BYTES + 1)
    if len(content) > limits.FILE_BYTES:
        raise refusal(f"The file is larger than {limits.FILE_BYTES:,} bytes.")
    if file.suffix.lower() == ".xlsx":
        return _workbook(content)
    if file.suffix.lower() in (".csv", ".tsv", ".txt"):
        return [_csv(content)]
    raise refusal("Save the deck as .csv or .xlsx.")


def _csv(content: bytes) -> Sheet:
    from clevercsv import Detector, Error

    text = "\n".join(lines_of_file(content)[0])
    try:
        dialect = Detector().detect(text, delimiters=[",", ";", "\t"])
        delimiter = (dialect and dialect.delimiter) or ","
        return list(csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except (csv.Error, Error) as error:
        raise refusal(f"It cannot be read as CSV: {error}.") from None


def _workbook(content: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles, which are not read.
            sheets = load_workbook(BytesIO(content), read_only=True, data_only=True).worksheets
            for sheet in sheets:
                sheet.reset_dimensions()  # The size that a sheet states may be wrong.
            return [list(_as_text(sheet.values)) for sheet in sheets]
    except BadInput:
        raise
    except Exception:  # A damaged workbook fails in many ways, none of which a designer could use.
        raise refusal("It is damaged, or is no Excel workbook. Save it again as .xlsx.") from None


def _as_text(rows: Iterable[Iterable[object]]) -> Iterator[list[str]]:
    """Cells past the limits may be there for their style alone."""
    for number, row in enumerate(rows, 1):
        cells = ["" if cell is None else str(cell) for cell in row]
        if any(cells if number > _ROWS else cells[_COLUMNS:]):
            raise refusal(f"Row {number} is past the limit of {_ROWS:,} rows and {_COLUMNS} columns.")
        if number <= _ROWS:
            yield cells[:_COLUMNS]
