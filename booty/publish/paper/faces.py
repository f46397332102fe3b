"""Printed pieces, put together from the drawings that the screen uses.

A dark edge runs round every face and is shared with its neighbours on the page, so a cut that is a little
off leaves no white sliver. Backs have a wide white edge instead, as printers shift the second side.
"""

from math import cos, pi, sin

from booty.battle import cards as battle_cards
from booty.battle import drawing as battle
from booty.core.art import (
    GOLD,
    INK,
    ON_PAINT,
    PAINT,
    PAPER,
    Box,
    Face,
    disc,
    label,
    moved,
    num,
    rect,
    shape,
    swatch,
)
from booty.publish.paper.booklet import NAME, RUST
from booty.ring import cards as ring_cards
from booty.ring import drawing as ring

# Faces of one size, from the bottom up. Pieces that share a layer share its place in the file.
Layers = tuple[Face, ...]

_SQUARE = Box(0, 0, 100, 100)
_MARKS_WIDTH = 48


def turned(body: str, x: float, y: float, ways: int) -> str:
    """Something drawn about the origin, repeated round a point: two ways up, or four."""
    return "".join(moved(body, x, y, f" rotate({360 * n // ways})") for n in range(ways))


def lying(face: Face) -> Face:
    """A face on its side, its top to the left."""
    return Face(face.height, face.width, moved(face.body, 0, face.width, " rotate(-90)"))


def ring_card(card: str) -> Face:
    face = ring.card_face(card)
    body = rect(Box(0, 0, face.width, face.height), INK) + face.body
    if not ring_cards.is_joker(card):
        # The corner is all that shows of a card in a fanned hand.
        body += label(ring_cards.VALUE[card], 13, 15, 13, INK)
    return face._replace(body=body)


def battle_card(card: str) -> Layers:
    """Square, and the same from every side: each edge has the marks that hit the neighbour there."""
    joker, strip = battle_cards.is_joker(card), battle.marks(card)
    scale = _MARKS_WIDTH / strip.width
    side = moved(strip.body, -_MARKS_WIDTH / 2, 44 - strip.height * scale, f" scale({scale:.3f})")
    corner = _star(-36, -36, 6, 2.6, 5, INK) if joker else shape(card[0], -36, -36, 9, ON_PAINT[card[0]])
    ground = rect(_SQUARE.grown(-2.5), battle.JOKER_GREY if joker else PAINT[card[0]], 6, PAPER, 1)
    # A joker's five shapes are made small and ringed, so that nobody takes them for marks.
    emblem = disc(50, 50, 19, PAPER, INK, 2) if joker else ""
    emblem += moved(battle.emblem(card, 0, 0), 50, 50, f" scale({0.6 if joker else 0.9})")
    own_colour = rect(_SQUARE, INK) + ground + turned(corner, 50, 50, 4) + emblem
    return Face(100, 100, own_colour), Face(100, 100, turned(side, 50, 50, 4))


def colour_marker(colour: str) -> Face:
    face = swatch(colour)
    ground = rect(_SQUARE, INK) + rect(_SQUARE.grown(-4.5), PAPER, 12)
    return Face(100, 100, ground + moved(face.body, 10, 10, f" scale({80 / face.width:.3f})"))


def hit_marker() -> Face:
    return Face(100, 100, rect(_SQUARE, INK) + moved(battle.hit_marker(0, 0), 50, 50, " scale(3.1)"))


def ring_back() -> Face:
    ropes = "".join(
        rect(Box(50, 100, 0, 0).grown(reach), "none", 1, rope, 1.6)
        for reach, rope in ((20, PAPER), (24, RUST), (28, PAPER))
    )
    corner = rect(Box(1, 1, 14, 14), GOLD, 2) + disc(28, 28, 3.6, GOLD, ring.FLOOR, 1.2)
    end = label("RING", 0, -62, 17, GOLD) + label(NAME.upper(), 0, -46, 6.5, PAPER)
    body = _panel(Box(0, 0, 100, 200), 8, ring.FLOOR) + ropes
    return Face(100, 200, body + turned(corner, 50, 100, 4) + turned(end, 50, 100, 2))


def battle_back() -> Face:
    side = label("BATTLE", 0, 32, 9, GOLD) + disc(33, 33, 1.8, PAPER)
    burst = _star(50, 50, 23, 15, 12, RUST) + _star(50, 50, 18, 12.5, 12, GOLD)
    middle = moved(battle.hit_marker(0, 0), 50, 50, " scale(0.72)")
    return Face(100, 100, _panel(_SQUARE, 6, battle.FELT) + turned(side, 50, 50, 4) + burst + middle)


def sample(game: str) -> Face:
    """A few printed pieces in a row, to show what the files hold."""
    pieces: list[Layers]
    if game == "ring":
        pieces = [*((ring_card(card),) for card in ("R7", "G2", "B5", "Y1", "RB", "GY")), (ring_back(),)]
    else:
        pieces = [*map(battle_card, ("BGR", "YPB", "JWG")), (battle_back(),)]
    width, height, _ = pieces[0][0]
    blank = rect(Box(0, 0, width, height), PAPER, 0, INK, 0.5)
    row = (
        moved(blank + "".join(face.body for face in layers), 1.08 * width * n, 0)
        for n, layers in enumerate(pieces)
    )
    return Face(width * (1.08 * len(pieces) - 0.08), height, "".join(row))


def _panel(card: Box, edge: float, paint: str) -> str:
    return rect(card.grown(-edge), paint, 6) + rect(card.grown(-edge * 1.45), "none", 3.5, GOLD, 0.7)


def _star(x: float, y: float, outer: float, inner: float, points: int, paint: str) -> str:
    corners = ((inner if n % 2 else outer, pi * n / points) for n in range(2 * points))
    outline = "L".join(
        f"{num(x + reach * sin(turn))} {num(y - reach * cos(turn))}" for reach, turn in corners
    )
    return f'<path d="M{outline}Z" fill="{paint}"/>'
