"""The cells of a .csv or .xlsx file, as text."""

import csv
import warnings
from io import BytesIO, StringIO
from pathlib import Path

from booty.core.errors import refusal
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
            rows = (sheet.iter_rows(max_row=_ROWS, max_col=_COLUMNS, values_only=True) for sheet in sheets)
            return [[["" if cell is None else str(cell) for cell in row] for row in each] for each in rows]
    except Exception:  # A damaged workbook fails in many ways, none of which a designer could use.
        raise refusal("It is damaged, or is no Excel workbook. Save it again as .xlsx.") from None
