"""The tables of a score sheet, to fill in with a pencil."""

from collections.abc import Sequence
from typing import NamedTuple

from booty.core.art import INK, PAPER, Box
from booty.core.i18n import Phrase, say, sentences
from booty.publish.paper.booklet import GREY, RULED, TINT, Booklet
from booty.publish.paper.fonts import BOLD

_LABELS = 32
_BETWEEN = 7


class Row(NamedTuple):
    title: Phrase
    detail: Phrase | str = ""
    # Whether each player's cell is divided into the table's columns.
    divided: bool = False
    summary: bool = False


def share_page(booklet: Booklet, room: Box, rule: Phrase, tables: int) -> list[Box]:
    """Writes the rule at the top, and shares the rest of the page between the tables."""
    if booklet.rules.house_rules():
        rule = sentences(rule, booklet.house_rules)
    depth = booklet.depth(rule, room.width, 8.5)
    booklet.write(rule, room._replace(height=depth), 8.5)
    step = (room.height - depth + _BETWEEN - 4) / tables
    return [Box(room.x, room.y + depth + 4 + n * step, room.width, step - _BETWEEN) for n in range(tables)]


def score_table(
    booklet: Booklet, box: Box, seats: Sequence[Phrase | str], columns: Sequence[Phrase], rows: Sequence[Row]
) -> None:
    band = 7 if any(seats) else 0
    heads = 6 if columns else 0
    height = (box.height - band - heads) / (len(rows) + 1)
    width, right, bottom = (box.width - _LABELS) / len(seats), box.x + box.width, box.y + box.height
    lefts = [box.x + _LABELS + n * width for n in range(len(seats))]
    part, first = width / max(len(columns), 1), box.y + band + height + heads

    booklet.fill(box._replace(height=band or 1), INK)
    _label(booklet, Row(say("Name")), Box(box.x, box.y + band, _LABELS, height))
    if columns:
        booklet.fill(Box(box.x, first - heads, box.width, heads), TINT)
    for x, seat in zip(lefts, seats, strict=True):
        if seat:
            booklet.write(seat, Box(x, box.y, width, band), 10, BOLD, PAPER, "centre")
        for n, column in enumerate(columns):
            cell = Box(x + n * part + 0.3, first - heads, part - 0.6, heads)
            booklet.write(column, cell, 7, colour=GREY, align="centre")

    for n, row in enumerate(rows):
        y = first + n * height
        if row.summary:
            booklet.fill(Box(box.x, y, box.width, height), TINT)
        _label(booklet, row, Box(box.x, y, _LABELS, height))
        if row.divided:
            cuts = [x + k * part for x in lefts for k in range(1, len(columns))]
            booklet.lines(((x, y, x, y + height) for x in cuts), RULED)
    for n, row in enumerate(rows):
        y = first + n * height
        booklet.lines([(box.x, y, right, y)], INK if row.summary or not n else RULED, 0.3)
    booklet.lines(((x, box.y, x, bottom) for x in lefts), width=0.3)
    booklet.outline(box, width=0.4)


def _label(booklet: Booklet, row: Row, cell: Box) -> None:
    x, width, middle = cell.x + 2, cell.width - 3, cell.centre[1]
    if row.detail:
        booklet.write(row.title, Box(x, middle - 4.2, width, 4.5), 9.5, BOLD)
        booklet.write(row.detail, Box(x, middle + 0.1, width, 3), 6.5, colour=GREY)
    else:
        booklet.write(row.title, Box(x, cell.y, width, cell.height), 9.5, BOLD)
