"""Battle's cards and table as SVG. A cell is 100 units across."""

from collections.abc import Iterable
from functools import cache

from booty.battle.board import Cell, spelled_cell
from booty.battle.cards import USUAL_COLOURS, is_joker
from booty.battle.description import describe
from booty.battle.moves import Move
from booty.battle.position import Position
from booty.core.art import (
    INK,
    ON_PAINT,
    PAINT,
    PAPER,
    Box,
    Face,
    Picture,
    disc,
    label,
    moved,
    pictured,
    rect,
    shape,
)

FELT = "#1c3a3f"
JOKER_GREY = "#d5d9e2"
_OPEN_CELL = "#27494f"
_MARKER_SPOTS = ((17, 18), (83, 18), (17, 45), (83, 45))
_JOKER_SPOTS = ((0, -15), (16, -3), (10, 15), (-10, 15), (-16, -3))


def emblem(card: str, x: float, y: float) -> str:
    """The shape of the card's own colour. A joker shows five colours, whatever the deck."""
    if is_joker(card):
        return "".join(
            shape(c, x + dx, y + dy, 14) for c, (dx, dy) in zip(USUAL_COLOURS, _JOKER_SPOTS, strict=True)
        )
    return shape(card[0], x, y, 36, ON_PAINT[card[0]])


def marks(card: str) -> Face:
    """A strip with one shape for the single mark, and two for the double."""
    single, double = card[1], card[2]
    rule = f'<path d="M33 5V29" stroke="{INK}" stroke-width="1.5"/>'
    shapes = shape(single, 17, 17, 22) + shape(double, 48.5, 17, 22) + shape(double, 72, 17, 22)
    return Face(88, 34, rect(Box(0, 0, 88, 34), PAPER, 6) + rule + shapes)


def card_face(card: str) -> Face:
    return pictured(card, _drawn(card))


@cache
def _drawn(card: str) -> Face:
    body = rect(Box(3, 3, 94, 94), JOKER_GREY if is_joker(card) else PAINT[card[0]], 9, PAPER, 2)
    strip = f'<g transform="translate(6 60)">{marks(card).body}</g>'
    return Face(100, 100, body + emblem(card, 50, 31) + strip)


def hit_marker(x: float, y: float) -> str:
    cross = f"M{x - 5} {y - 5}l10 10m0-10l-10 10"
    return disc(x, y, 12, INK, PAPER, 2.5) + f'<path d="{cross}" stroke="{PAPER}" stroke-width="3.5"/>'


def cell_box(cell: Cell) -> Box:
    return Box(cell[0] * 100, cell[1] * 100, 100, 100)


def move_box(move: Move) -> Box:
    return cell_box(move.cell)


def table_box(cells: Iterable[Cell]) -> Box:
    """A frame round some cells, at least three across, and never so thin that it makes a strip."""
    xs, ys = zip(*cells, strict=True)
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    across, down = max(width, height * 0.75, 3), max(height, width * 0.5, 3)
    left, top = min(xs) - (across - width) / 2, min(ys) - (down - height) / 2
    return Box(left * 100, top * 100, across * 100, down * 100).grown(8)


def laid_card(cell: Cell, card: str, markers: int = 0) -> str:
    tokens = "".join(hit_marker(*spot) for spot in _MARKER_SPOTS[:markers])
    if markers > len(_MARKER_SPOTS):
        tokens += disc(50, 31, 14, INK, PAPER) + label(markers, 50, 31, 18, PAPER)
    place = f'data-key="{spelled_cell(cell)}" transform="translate({cell[0] * 100} {cell[1] * 100})"'
    return f"<g {place}>{card_face(card).body}{tokens}</g>"


def draw(position: Position, language: str = "en") -> Picture:
    """The cards on the table, and faintly the cells where the next may go."""
    outline = "".join(f"M{x * 100 + 8} {y * 100 + 8}h84v84h-84z" for x, y in position.open_cells)
    rounded = f'stroke="{_OPEN_CELL}" stroke-width="8" stroke-linejoin="round"'
    spots = f'<path d="{outline}" fill="{_OPEN_CELL}" {rounded}/>'
    cards = (
        laid_card(cell, card, position.markers.get(cell, 0)) for cell, card in sorted(position.table.items())
    )
    return Picture(
        table_box([*position.table, *position.open_cells]), spots + "".join(cards), describe(position), FELT
    )


JOKER_SWATCH = Face(
    100, 100, disc(50, 50, 47, JOKER_GREY, INK, 3) + moved(emblem("JWW", 0, 0), 50, 52, " scale(1.6)")
)
