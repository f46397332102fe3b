"""The ring at true size. As on screen a field is 100 units, but here a number sticks out a whole field."""

from booty.core.art import FLOOR, GOLD, INK, PAPER, Box, Face, disc, label, moved, rect
from booty.core.i18n import Phrase, say
from booty.publish.paper import faces
from booty.publish.paper.booklet import GREY, MARGIN, RULED, RUST, TINT, Booklet
from booty.publish.paper.fonts import BOLD
from booty.ring.board import FIELDS, SEATS
from booty.ring.cards import VALUE
from booty.ring.drawing import CANVAS, field_box
from booty.ring.names import FIELD_NAMES, SEAT_NAMES
from booty.ring.paper.pieces import FIELD, printed_card

_REACH = 220
_MAT = Box(-_REACH, -_REACH, 2 * _REACH, 2 * _REACH)
_FIELDS = Box(-100, -100, 200, 200)
_DASHED = ' stroke-dasharray="4 3"'
_TOP = 17


def print_board(booklet: Booklet) -> None:
    side, paper = _MAT.width * FIELD / 100, booklet.paper
    with booklet.true_size(say("Print at 100%, like the cards. There is no need to cut it out.")):
        booklet.place(
            _mat(booklet.language, [VALUE[card] for card in booklet.rules.deck() if card in VALUE]),
            Box((paper.width - side) / 2, _TOP, side, side),
        )
        top, width = _TOP + side + 5, (paper.width - 2 * MARGIN) / 2
        for n, (face, title, caption) in enumerate(_how_cards_lie()):
            x = MARGIN + n * (width + 2)
            booklet.place(face, Box(x, top, 32, 44))
            booklet.write(title, Box(x + 35, top + 1, width - 39, 6), 10, BOLD)
            depth = min(booklet.depth(caption, width - 39, 9), 36)
            booklet.write(caption, Box(x + 35, top + 8, width - 39, depth), 9)


def _mat(language: str, values: list[int]) -> Face:
    parts = [rect(_MAT, FLOOR, 16), rect(_MAT.grown(-19), TINT, 4), rect(_FIELDS.grown(44), CANVAS, 4)]
    parts += (
        rect(_FIELDS.grown(gap), "none", 2, rope, 3.5) for gap, rope in ((20, GREY), (32, RUST), (44, FLOOR))
    )
    parts.append(faces.turned(_side(values) + _corner(), 0, 0, len(SEATS)))
    parts.append(rect(_FIELDS, FLOOR, 3, FLOOR, 3))
    for field in FIELDS:
        box = field_box(field)
        parts.append(rect(box.grown(-1.5), PAPER, 8))
        parts.append(label(FIELD_NAMES[field].text(language), *box.centre, 20, "#7a725e"))
    for n, seat in enumerate(SEATS):
        name = label(SEAT_NAMES[seat].text(language).upper(), 0, 210.5, 12, GOLD)
        parts.append(moved(name, 0, 0, f" rotate({-90 * n})"))
    return Face(_MAT.width, _MAT.height, moved("".join(parts), _REACH, _REACH))


def _side(values: list[int]) -> str:
    """South's two slots, and an arrow to the next player."""
    slots = "".join(
        rect(Box(x + 4, 70, 92, 126), "none", 9, GREY, 1, _DASHED)
        + label(f"{min(values)}–{max(values)}" if values else "", x + 50, 168, 15, "#a69d86")
        for x in (-100, 0)
    )
    arrows = "".join(f"M{x} 205.5l6 5l-6 5" for x in (140, 150, 160))
    return f'{slots}<path d="{arrows}" fill="none" stroke="{GOLD}" stroke-width="2.2"/>'


def _corner() -> str:
    tie = f'<path d="M116 116L166 166" stroke="{INK}" stroke-width="4"/>'
    pad = moved(rect(Box(-24, -9, 48, 18), RUST, 7, INK, 1.5), 132, 132, " rotate(45)")
    return tie + pad + disc(168, 168, 13, "#c7cddb", INK, 3) + disc(168, 168, 4, INK)


def _how_cards_lie() -> list[tuple[Face, Phrase, Phrase]]:
    number = moved(printed_card("R5").body, 0, 200, " rotate(180)")
    joker = moved(faces.lying(printed_card("GY")).body, -100, 0)
    return [
        (
            _small_ring(number),
            say("Number card"),
            say("Lay the coloured half on a field. The number stays outside the ring and points at you."),
        ),
        (
            _small_ring(joker),
            say("Joker"),
            say("Lay it on two fields that share an edge. It stays inside the ring and hides no number."),
        ),
    ]


def _small_ring(card: str) -> Face:
    slots = "".join(
        rect(Box(x, 104, 92, 92), "none", 9, RULED, 3, ' stroke-dasharray="9 7"') for x in (-96, 4)
    )
    fields = "".join(rect(field_box(field).grown(-3), PAPER, 8, GREY, 3) for field in FIELDS)
    return Face(228, 316, moved(rect(_FIELDS.grown(13), CANVAS, 10) + slots + fields + card, 114, 114))
