"""Battle's printed cards and markers."""

from math import cos, pi, sin

from booty.battle import drawing
from booty.battle.cards import MARKERS_IN_THE_BOX, is_joker
from booty.battle.rules import Rules
from booty.content.swaps import nearest
from booty.core.art import (
    GOLD,
    INK,
    ON_PAINT,
    PAINT,
    PAPER,
    Face,
    disc,
    label,
    moved,
    num,
    rect,
    shape,
)
from booty.core.presentation import PRESENTED
from booty.publish.paper.booklet import RUST
from booty.publish.paper.decks import Deck, Grid
from booty.publish.paper.faces import SQUARE, Layers, in_a_row, panel, turned

# In millimetres.
CARD = 60
# A quarter of a card, so that the long cuts between the cards above run between markers too.
HIT_MARKER = CARD / 4
_MARKS_WIDTH = 48


def printed_card(card: str) -> Layers:
    """Square, and the same from every side: each edge has the marks that hit the neighbour there."""
    if PRESENTED.picture_of(card):
        return Face(100, 100, rect(SQUARE, INK)), drawing.card_face(card)
    joker, strip = is_joker(card), drawing.marks(card)
    scale = _MARKS_WIDTH / strip.width
    side = moved(strip.body, -_MARKS_WIDTH / 2, 44 - strip.height * scale, f" scale({scale:.3f})")
    corner = disc(-36, -36, 3.6, PAPER, INK, 1.8) if joker else shape(card[0], -36, -36, 9, ON_PAINT[card[0]])
    ground = rect(SQUARE.grown(-2.5), drawing.JOKER_GREY if joker else PAINT[card[0]], 6, PAPER, 1)
    # A joker's five shapes are made small and ringed, so that nobody takes them for marks.
    emblem = disc(50, 50, 19, PAPER, INK, 2) if joker else ""
    emblem += moved(drawing.emblem(card, 0, 0), 50, 50, f" scale({0.6 if joker else 0.9})")
    own_colour = rect(SQUARE, INK) + ground + turned(corner, 50, 50, 4) + emblem
    return Face(100, 100, own_colour), Face(100, 100, turned(side, 50, 50, 4))


def hit_marker() -> Face:
    return Face(100, 100, rect(SQUARE, INK) + moved(drawing.hit_marker(0, 0), 50, 50, " scale(3.1)"))


def back() -> Face:
    side = label("BATTLE", 0, 32, 9, GOLD) + disc(33, 33, 1.8, PAPER)
    burst = _star(50, 50, 23, 15, 12, RUST) + _star(50, 50, 18, 12.5, 12, GOLD)
    middle = moved(drawing.hit_marker(0, 0), 50, 50, " scale(0.72)")
    return Face(100, 100, panel(SQUARE, 6, drawing.FELT) + turned(side, 50, 50, 4) + burst + middle)


def pieces(rules: Rules) -> Deck:
    markers = MARKERS_IN_THE_BOX
    if (limit := rules.supply({})) is not None:
        # However high the limit, no more are needed than the cards can hold.
        on_a_card = sum(not rules.is_captured(count, 0) for count in range(1, 10))
        markers = min(limit, on_a_card * sum(map(rules.takes_hits, rules.deck())))
    return Deck(
        [printed_card(card) for card in rules.deck()],
        back(),
        Grid(CARD, CARD, across=3),
        4,
        [(hit_marker(),)] * markers,
        Grid(HIT_MARKER, HIT_MARKER, across=10),
    )


def sample(rules: Rules) -> Face:
    """A few printed pieces, to show what the files hold."""
    return in_a_row([*map(printed_card, nearest(("BGR", "YPB", "JWG"), rules)), (back(),)])


def _star(x: float, y: float, outer: float, inner: float, points: int, paint: str) -> str:
    corners = ((inner if n % 2 else outer, pi * n / points) for n in range(2 * points))
    outline = "L".join(
        f"{num(x + reach * sin(turn))} {num(y - reach * cos(turn))}" for reach, turn in corners
    )
    return f'<path d="M{outline}Z" fill="{paint}"/>'
