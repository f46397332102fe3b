"""A deck as a spreadsheet, in English or Hungarian, with a row for each kind of card."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from booty.core.errors import refusal
from booty.core.game import Game
from booty.core.i18n import COLOUR_NAMES, LANGUAGES, Phrase
from booty.core.input import limits
from booty.core.input.parsing import invalid, placed, quoted, tidy, typed_value, whole_number
from booty.formats.spreadsheet import Sheet, sheets_in

# Each column's other names. These, and the words below, are written without accents.
_HEADINGS = {
    "colour": "color szin",
    "single": "egyes szimpla",
    "double": "kettes dupla",
    "face": "number szam ertek",
    "count": "copies quantity qty darab darabszam db mennyiseg",
    "image": "picture kep",
}
_COLUMNS = {word: column for column, words in _HEADINGS.items() for word in (column, *words.split())}
_TOTALS = {"total", "sum", "osszesen", "osszeg"}
_ENGLISH = {letter: name.text() for letter, name in COLOUR_NAMES.items()} | {"J": "joker"}


class Row(NamedTuple):
    # The file and the row's number.
    place: str
    card: str
    copies: int
    image: str


def _plain(cell: str) -> str:
    letters = unicodedata.normalize("NFD", tidy(cell).lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).rstrip(":")


_LETTERS = {
    **{_plain(name.text(each)): letter for letter, name in COLOUR_NAMES.items() for each in LANGUAGES},
    **{letter.lower(): letter for letter in _ENGLISH},
    "joker": "J",
    "narancs": "O",
    "narancssarga": "O",
    "voros": "R",
    "citromsarga": "Y",
}


def read_deck_sheet(file: Path, game: Game) -> list[Row]:
    with placed(file.name):
        tables = [(sheet, top) for sheet in sheets_in(file) if (top := _heading_row(sheet, game))]
        if not tables:
            raise refusal(f"No row has the headings {', '.join(game.card_columns)}.")
        if len(tables) > 1:
            raise refusal(f"Several sheets hold a deck of {game.title}. Keep one, and move the others out.")
    [(sheet, top)] = tables
    with placed(f"{file.name}, row {top}"):
        columns = _columns(sheet[top - 1], sheet[top:])
    return list(_rows(file.name, game, columns, sheet, top))


def _headings(row: list[str]) -> list[str | None]:
    """A heading goes by its first word, as in "Single mark"."""
    return [_COLUMNS.get(_plain(cell).replace("_", " ").partition(" ")[0]) for cell in row]


def _heading_row(sheet: Sheet, game: Game) -> int | None:
    return next((n for n, row in enumerate(sheet, 1) if {*game.card_columns} <= {*_headings(row)}), None)


def _columns(head: list[str], rows: Sheet) -> list[str | None]:
    """What each column holds. Others are passed over, unless one may be the counts or the pictures."""
    columns = _headings(head)
    for column, times in Counter(filter(None, columns)).items():
        if times > 1:
            raise refusal(f"Two columns give the {column}.")
    first = next(n for n, column in enumerate(columns) if column)
    for n in range(first, max(map(len, [head, *rows]))):
        cells = [_plain(row[n]) for row in rows if "".join(row[n : n + 1]).strip()]
        for column, pattern in ("count", r"\d{1,3}"), ("image", r".*\.(png|jpe?g)"):
            is_spare = column not in columns and not any(columns[n : n + 1])
            if is_spare and cells and all(re.fullmatch(pattern, cell) for cell in cells):
                raise refusal(
                    f"Column {n + 1}, {quoted(''.join(head[n : n + 1]))}, may be the {column}. "
                    f'If it is, call it "{column}". If not, add an empty column of that name.'
                )
    return columns


def _rows(name: str, game: Game, columns: list[str | None], sheet: Sheet, top: int) -> Iterator[Row]:
    for number, row in enumerate(sheet[top:], top + 1):
        cells = {column: cell.strip() for column, cell in zip(columns, row, strict=False) if column}
        is_total = not _TOTALS.isdisjoint(map(_plain, row))
        if is_total or not any(cells.values()) or _headings(row) == columns:
            continue
        with placed(place := f"{name}, row {number}"):
            card = game.read_card("".join(_letter(each, cells.get(each, "")) for each in game.card_columns))
            with placed("count"):
                count = typed_value(_whole(cells.get("count", "")) or "1")
                copies = whole_number(count, 0, limits.DECK_CARDS)
        yield Row(place, card, copies, cells.get("image", ""))


def _whole(cell: str) -> str:
    """A spreadsheet may show a whole number with decimals."""
    return re.sub(r"(?<=\d)[.,]0{1,2}$", "", _plain(cell))


def _letter(column: str, cell: str) -> str:
    word = _whole(cell)
    if not word:
        raise refusal(f"The {column} is missing.")
    if column == "face" and word.isdigit():
        return word
    if word not in _LETTERS:
        raise invalid(cell, Phrase("a colour"), [each for each in _LETTERS if len(each) > 1])
    return _LETTERS[word]


def deck_sheet(game: Game, deck: Iterable[str]) -> str:
    text = StringIO()
    rows = (
        [*(_ENGLISH.get(part, part) for part in card), copies, ""] for card, copies in Counter(deck).items()
    )
    csv.writer(text).writerows([[*game.card_columns, "count", "image"], *rows])
    return text.getvalue()
