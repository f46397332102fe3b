"""Pages of cards and markers, with cut marks."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from booty.core.art import INK, Box, Face
from booty.core.i18n import say
from booty.publish.paper.booklet import RULED, Booklet, Line, Paper
from booty.publish.paper.faces import Layers

_BLEED = 1
_MARK_FROM, _MARK_TO = 2, 6
_GAP = 2 * _MARK_TO + 2


class Grid(NamedTuple):
    """Pieces of one size that lie edge to edge, so that one cut serves two. It fits both papers."""

    width: float
    height: float
    across: int

    def boxes(self, count: int, paper: Paper, top: float) -> list[Box]:
        left = (paper.width - self.across * self.width) / 2
        places = (divmod(n, self.across) for n in range(count))
        return [Box(left + x * self.width, top + y * self.height, self.width, self.height) for y, x in places]


class Deck(NamedTuple):
    cards: Sequence[Layers]
    back: Face
    grid: Grid
    rows: int
    markers: Sequence[Layers]
    marker_grid: Grid


class _Page(NamedTuple):
    cards: list[tuple[Layers, Box]]
    markers: list[tuple[Layers, Box]]


def print_deck(booklet: Booklet, deck: Deck, *, backs: bool) -> None:
    pages = _pages(deck, booklet.paper)
    if backs:
        booklet.print_on_both_sides()
    for number, page in enumerate(pages, 1):
        note = say(
            "Sheet {number} of {count}. Print at 100% and cut from mark to mark.",
            number=number,
            count=len(pages),
        )
        with booklet.true_size(note):
            _cut_out(booklet, page.cards)
            _cut_out(booklet, page.markers)
        if backs:
            with booklet.true_size(say("Back of sheet {number}. Flip on the long edge.", number=number)):
                for _, box in page.cards:
                    booklet.place(deck.back, box._replace(x=booklet.paper.width - box.x - box.width))


def _pages(deck: Deck, paper: Paper) -> list[_Page]:
    """Full pages of cards, then the markers under the last cards, or on a new page if there is no room."""
    top, at_once = (paper.height - deck.rows * deck.grid.height) / 2, deck.rows * deck.grid.across

    def laid(pieces: Sequence[Layers], grid: Grid, y: float) -> list[tuple[Layers, Box]]:
        return list(zip(pieces, grid.boxes(len(pieces), paper, y), strict=True))

    starts = range(0, len(deck.cards), at_once)
    pages = [_Page(laid(deck.cards[n : n + at_once], deck.grid, top), []) for n in starts]
    markers = laid(deck.markers, deck.marker_grid, _bottom(pages[-1].cards[-1][1]) + _GAP)
    if markers and _bottom(markers[-1][1]) > max(paper.height - top, paper.height - 22):
        return [*pages, _Page([], laid(deck.markers, deck.marker_grid, top))]
    pages[-1].markers.extend(markers)
    return pages


def _cut_out(booklet: Booklet, pieces: list[tuple[Layers, Box]]) -> None:
    boxes = [box for _, box in pieces]
    for _, row in groupby(boxes, key=lambda box: box.y):
        first, *others = row
        booklet.fill(first.joined((others or [first])[-1]).grown(_BLEED), INK)
    for layers, box in pieces:
        for face in layers:
            booklet.place(face, box)
    for box in boxes:
        booklet.outline(box, RULED, 0.1)  # A line for scissors to follow.
    if boxes:
        booklet.lines(_cut_marks(boxes), width=0.15)


def _cut_marks(boxes: list[Box]) -> list[Line]:
    """Both ends of every cut, just outside the pieces."""
    xs = sorted({round(x, 3) for box in boxes for x in (box.x, box.x + box.width)})
    ys = sorted({round(y, 3) for box in boxes for y in (box.y, _bottom(box))})

    def ends(along: list[float]) -> list[tuple[float, float]]:
        return [(along[0] - _MARK_TO, along[0] - _MARK_FROM), (along[-1] + _MARK_FROM, along[-1] + _MARK_TO)]

    down = [(x, start, x, end) for x in xs for start, end in ends(ys)]
    return down + [(start, y, end, y) for y in ys for start, end in ends(xs)]


def _bottom(box: Box) -> float:
    return box.y + box.height
