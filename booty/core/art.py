"""Paint and shapes for both games' SVG.

Pictures use no ids and no style sheets, so that any number of them can share a page. Each brings its
own background, and so reads the same in light and dark themes.
"""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from booty.core.i18n import Phrase, all_of, say, sentences
from booty.core.presentation import PRESENTED

INK = "#1d2433"
PAPER = "#fffdf7"
FLOOR = "#1f2a44"
GOLD = "#ffd966"
FONT = "Verdana, 'DejaVu Sans', sans-serif"

# From light to dark: white, yellow, green, red, blue, purple. They differ in greyscale too.
PAINT = {"R": "#d8392b", "G": "#4db872", "B": "#1d4fb0", "Y": "#f9d23c", "P": "#4a1a6b", "W": "#ffffff"}
# Other decks may have these too. So many colours are told apart by their shapes.
PAINT |= {"O": "#f58a1f", "K": "#111318", "N": "#7b4a21", "T": "#4fd8d0", "M": "#f7a8cf"}
ON_PAINT = {"R": PAPER, "G": INK, "B": PAPER, "Y": INK, "P": PAPER, "W": INK}
ON_PAINT |= {"O": INK, "K": PAPER, "N": PAPER, "T": INK, "M": INK}

# Outlines about the origin, some 20 across: a disc, triangle, square, diamond, cross and hexagon,
# and then a star, hourglass, arch, crescent and heart.
_SHAPES = {
    "R": "M-9 0A9 9 0 0 1 9 0A9 9 0 0 1-9 0Z",
    "G": "M0-9.5L10 8H-10Z",
    "B": "M-8-8H8V8H-8Z",
    "Y": "M0-10.5L9 0L0 10.5L-9 0Z",
    "P": "M-3.4-9.5H3.4V-3.4H9.5V3.4H3.4V9.5H-3.4V3.4H-9.5V-3.4H-3.4Z",
    "W": "M-4.8-8.3H4.8L9.6 0L4.8 8.3H-4.8L-9.6 0Z",
    "O": "M0-10L3-3.3L10.2-2.6L4.8 2.3L6.3 9.4L0 5.7L-6.3 9.4L-4.8 2.3L-10.2-2.6L-3-3.3Z",
    "K": "M-8.5-9H8.5L2 0L8.5 9H-8.5L-2 0Z",
    "N": "M-9 9V0A9 9 0 0 1 9 0V9H3.4V0A3.4 3.4 0 0 0-3.4 0V9Z",
    "T": "M7-7.5A9.5 9.5 0 1 0 7 7.5A7.7 7.7 0 1 1 7-7.5Z",
    "M": "M0 9.5L-8.3 0A5.2 5.2 0 0 1 0-6A5.2 5.2 0 0 1 8.3 0Z",
}


def num(value: float) -> str:
    """A number for SVG: short, and never in exponent form."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def __str__(self) -> str:
        return " ".join(map(num, self))

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        bottom = max(self.y + self.height, other.y + other.height)
        return Box(x, y, right - x, bottom - y)


class Face(NamedTuple):
    """One piece, drawn with its top left corner at the origin."""

    width: float
    height: float
    body: str

    def svg(self) -> str:
        box = Box(0, 0, self.width, self.height)
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" aria-hidden="true">{self.body}</svg>'


class Picture(NamedTuple):
    box: Box
    body: str
    description: Phrase
    background: str

    def svg(self, language: str = "en", width: int = 420) -> str:
        height = num(width * self.box.height / self.box.width)
        description = escape(self.description.text(language))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{self.box}" width="{width}" height="{height}" '
            f'role="img" aria-label="{description}"><desc>{description}</desc>'
            f"{rect(self.box, self.background, 14)}{self.body}</svg>"
        )


def rect(box: Box, fill: str, radius: float = 0, stroke: str = "", width: float = 2, more: str = "") -> str:
    x, y, w, h = map(num, box)
    outline = f' stroke="{stroke}" stroke-width="{width}"' if stroke else ""
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" fill="{fill}"{outline}{more}/>'


def outline(box: Box, colour: str = GOLD) -> str:
    return rect(box.grown(-2), "none", 11, colour, 6)


def disc(x: float, y: float, radius: float, fill: str, stroke: str = "none", width: float = 2) -> str:
    return (
        f'<circle cx="{num(x)}" cy="{num(y)}" r="{radius}" fill="{fill}" '
        f'stroke="{stroke}" stroke-width="{width}"/>'
    )


def shape(colour: str, x: float, y: float, size: float, fill: str = "", stroke: str = INK) -> str:
    """A colour's own shape, in its paint unless `fill` says otherwise."""
    paint = f'fill="{fill}"' if fill else f'fill="{PAINT[colour]}" stroke="{stroke}" stroke-width="1.3"'
    place = f"translate({num(x)} {num(y)}) scale({num(size / 20)})"
    return f'<path d="{_SHAPES[colour]}" transform="{place}" {paint}/>'


def label(text: object, x: float, y: float, size: float, fill: str = INK) -> str:
    """Bold text, centred on a point."""
    return (
        f'<text x="{num(x)}" y="{num(y + size * 0.36)}" font-size="{size}" font-family="{FONT}" '
        f'font-weight="bold" text-anchor="middle" fill="{fill}">{escape(str(text))}</text>'
    )


def moved(body: str, x: float, y: float, more: str = "") -> str:
    return f'<g transform="translate({num(x)} {num(y)}){more}">{body}</g>'


def pictured(card: str, drawn: Face) -> Face:
    """A card's face: its picture in the edition that is presented, or else as we draw it."""
    if not (address := PRESENTED.picture_of(card)):
        return drawn
    box = Box(0, 0, drawn.width, drawn.height).grown(-3)
    place = f'x="3" y="3" width="{box.width}" height="{box.height}"'
    return drawn._replace(
        body=f'<image href="{address}" {place} preserveAspectRatio="none"/>' + rect(box, "none", 2, PAPER)
    )


def swatch(colour: str) -> Face:
    """A colour's marker."""
    return Face(
        100, 100, disc(50, 50, 47, PAINT[colour], INK, 3) + shape(colour, 50, 50, 46, ON_PAINT[colour])
    )


def with_hand(board: Picture, cards: Sequence[tuple[Face, Phrase]]) -> Picture:
    """The board with a row of cards under it."""
    if not cards:
        return board
    faces = [face for face, _ in cards]
    box, step = board.box, board.box.width / (max(len(cards), 7) + 0.6)
    scale = 0.9 * step / faces[0].width
    left, top = box.x + (box.width - step * (len(cards) - 0.1)) / 2, box.y + box.height + step * 0.1
    row = "".join(
        moved(face.body, left + n * step, top, f" scale({scale:.3f})") for n, face in enumerate(faces)
    )
    held = say("The mover holds {cards}.", cards=all_of(name for _, name in cards))
    taller = box._replace(height=box.height + faces[0].height * scale + step * 0.4)
    return Picture(taller, board.body + row, sentences(board.description, held), board.background)
