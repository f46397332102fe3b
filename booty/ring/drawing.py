"""Ring's cards and board as SVG. A field is 100 units across, and the origin is the middle of the ring."""

from collections.abc import Sequence
from functools import cache, reduce

from booty.core.art import (
    FLOOR,
    GOLD,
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
from booty.ring.board import EDGES, FIELDS, SEATS, SLOTS, Field, slots_of
from booty.ring.cards import COLOUR, VALUE, is_joker
from booty.ring.description import describe, shown_colours
from booty.ring.moves import Move
from booty.ring.names import FIELD_NAMES, SEAT_NAMES
from booty.ring.position import Position

BOARD = Box(-210, -210, 420, 420)
CANVAS = "#e9e2d0"
_DORMANT = "#b9bfcc"
_MUTED = "#5d6476"
_OUTWARD = {"S": (0, 1), "E": (1, 0), "N": (0, -1), "W": (-1, 0)}
# How far a number sticks out. A real card sticks out a whole field, but screens are small.
_TAB = 62


def card_face(card: str) -> Face:
    return pictured(card, _drawn(card))


@cache
def _drawn(card: str) -> Face:
    """A card upright, two fields tall: the number above, the colour below."""
    whole, upper, lower = Box(2, 2, 96, 196), Box(6, 6, 88, 92), Box(6, 102, 88, 92)
    body = rect(whole, PAPER, 12, INK, 3)
    if is_joker(card):
        return Face(
            100, 200, body + _half(upper, card[0]) + _half(lower, card[1]) + disc(50, 100, 7, PAPER, INK)
        )
    colour = COLOUR[card]
    return Face(
        100, 200, body + _half(lower, colour) + label(VALUE[card], 37, 52, 62) + shape(colour, 76, 52, 26)
    )


def field_box(field: Field) -> Box:
    return Box(-100 + 100 * (field % 2), -100 + 100 * (field // 2), 100, 100)


def move_box(move: Move) -> Box | None:
    return reduce(Box.joined, map(field_box, move.fields)) if move.fields else None


def slot_box(slot: int) -> Box:
    seat, field = SLOTS[slot]
    (x, y), (dx, dy) = field_box(field).centre, _OUTWARD[seat]
    width, height = (_TAB, 100) if dx else (100, _TAB)
    return Box(x + dx * (50 + _TAB / 2) - width / 2, y + dy * (50 + _TAB / 2) - height / 2, width, height)


def plate_box(seat: str) -> Box:
    """The middle of a seat's name plate."""
    dx, dy = _OUTWARD[seat]
    return Box(188 * dx - 20, 188 * dy - 20, 40, 40)


def draw(
    position: Position, language: str = "en", *, strengths: bool = False, names: Sequence[str] = ()
) -> Picture:
    """The ring from above. `strengths` adds regions, each field's strength and the number that holds it."""
    parts = [_ring(language), *_cards(position)]
    if strengths:
        parts += _strengths(position)
    parts += (_field_name(position, field, language) for field in FIELDS)
    names = names or [SEAT_NAMES[seat].text(language) for seat in SEATS]
    parts += (_seat(position, seat, name) for seat, name in zip(SEATS, names, strict=True))
    return Picture(BOARD, "".join(parts), describe(position), FLOOR)


def laid_card(position: Position, seat: str, move: Move, *, whole: bool = True) -> str:
    """A card where a move puts it. A joker that is half covered shows no pin."""
    if move.kind == "number":
        return _number_card(position.rules.slot(seat, move.fields[0]), move.card)
    first, second = map(field_box, move.fields)
    x, y = first.joined(second).centre
    halves = _half(first.grown(-7), move.colours[0]) + _half(second.grown(-7), move.colours[1])
    # A variant may lay a joker corner to corner.
    blank = _blank(first.joined(second)) if move.fields in EDGES else _blank(first) + _blank(second)
    return blank + halves + (disc(x, y, 8, PAPER, INK) if whole else "")


@cache
def _ring(language: str) -> str:
    mat = Box(-100, -100, 200, 200)
    parts = [rect(mat.grown(66), "#33446b", 10), rect(mat.grown(36), CANVAS, 4)]
    parts += (
        rect(mat.grown(gap), "none", 2, rope, 4)
        for gap, rope in ((18, "#8a93a8"), (27, "#b5532f"), (36, PAPER))
    )
    for x, y in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        parts.append(f'<path d="M{116 * x} {116 * y}L{150 * x} {150 * y}" stroke="{INK}" stroke-width="13"/>')
        parts.append(disc(150 * x, 150 * y, 12, "#c7cddb", INK, 3))
    for field in FIELDS:
        box = field_box(field)
        parts.append(rect(box.grown(-4), "#f6f1e3", 8, "#a69d86", 1.5, ' stroke-dasharray="5 4"'))
        parts.append(label(FIELD_NAMES[field].text(language), *box.centre, 22, "#7a725e"))
    return "".join(parts)


def _blank(box: Box, fill: str = PAPER) -> str:
    return rect(box.grown(-3), fill, 10, INK, 2)


def _half(box: Box, colour: str) -> str:
    return rect(box, PAINT[colour], 8) + shape(colour, *box.centre, 40, ON_PAINT[colour])


def _number_card(slot: int, card: str, *, dormant: bool = False) -> str:
    tab, field = slot_box(slot), field_box(SLOTS[slot][1])
    x, y = tab.centre
    dx, dy = (0, 19) if tab.width == _TAB else (18, 0)
    body = _blank(tab.joined(field), _DORMANT if dormant else PAPER)
    if is_joker(card):  # Only in a draft, where the validator marks it.
        return body + shape(card[0], x - dx, y - dy, 24) + shape(card[1], x + dx, y + dy, 24)
    digit = label(VALUE[card], x - dx * 0.8, y - dy * 0.8, 40, _MUTED if dormant else INK)
    return (
        body
        + digit
        + shape(COLOUR[card], x + dx * 1.1, y + dy * 1.1, 23)
        + _half(field.grown(-7), COLOUR[card])
    )


def _cards(position: Position) -> list[str]:
    """The cards from the bottom up, as far as the position and its past tell their order."""
    recent = _recent_placements(position)
    parts, showing = [], {}
    for slot in sorted(range(len(SLOTS)), key=lambda slot: not _is_dormant(position, slot)):
        if card := position.numbers[slot]:
            parts.append(_number_card(slot, card, dormant=_is_dormant(position, slot)))
            showing[SLOTS[slot][1]] = COLOUR.get(card)
    for field in FIELDS:
        box, colour = field_box(field), position.fields[field]
        if colour and showing.get(field) != colour:
            parts.append(_blank(box) + _half(box.grown(-7), colour))
        elif not colour and field in showing:
            parts.append(_blank(box, CANVAS))
    return parts + [laid_card(position, seat, move, whole=whole) for seat, move, whole in reversed(recent)]


def _recent_placements(position: Position) -> list[tuple[str, Move, bool]]:
    """The moves whose cards are still on top of some field, latest first, and whether wholly so."""
    found, open_fields = [], set(FIELDS)
    for seat, move in reversed(position.history):
        if open_fields.intersection(move.fields):
            found.append((seat, move, open_fields.issuperset(move.fields)))
            open_fields -= set(move.fields)
    return found


def _is_dormant(position: Position, slot: int) -> bool:
    return COLOUR.get(position.numbers[slot] or "") != position.fields[SLOTS[slot][1]]


def _field_name(position: Position, field: Field, language: str) -> str:
    """Verdicts go on naming a field after a card has covered the name on the mat."""
    colour, (x, y) = position.fields[field], field_box(field).centre
    return label(FIELD_NAMES[field].text(language), x * 0.6, y * 1.6, 12, ON_PAINT[colour]) if colour else ""


def _strengths(position: Position) -> list[str]:
    parts, fields = [], position.fields
    for first, second in EDGES:
        if (colour := fields[first]) and second in position.rules.region(fields, first):
            x, y = field_box(first).joined(field_box(second)).centre
            across = Box(x - 10, y - 22, 20, 44) if second - first == 1 else Box(x - 22, y - 10, 44, 20)
            parts.append(rect(across, PAINT[colour]))
    for field in FIELDS:
        if fields[field]:
            x, y = (1.5 * along for along in field_box(field).centre)
            held = position.rules.holding_slot(position, field)
            parts.append(disc(x, y, 14, INK if held is None else GOLD, PAPER if held is None else INK))
            strength = position.rules.strength(fields, position.numbers, field)
            parts.append(label(strength, x, y, 18, PAPER if held is None else INK))
            if held in slots_of(field):
                parts.append(rect(slot_box(held).grown(-5), "none", 9, "#e0a100", 5))
    return parts


def _seat(position: Position, seat: str, name: str) -> str:
    x, y = plate_box(seat).centre
    moving, colours = seat == position.turn, shown_colours(position, seat)
    size = min(18, round((200 - 38 * len(colours)) / len(name)))
    plate = rect(Box(-78, -16, 156, 32), GOLD if moving else "#33446b", 16)
    plate += label(name, -13 * len(colours), 0, size, INK if moving else PAPER)
    for n, colour in enumerate(reversed(colours)):
        at = 60 - 28 * n
        plate += disc(at, 0, 13, PAPER) + shape(colour, at, 0, 17)
        if colour in position.spent:
            plate += f'<path d="M{at - 11} 11L{at + 11} -11" stroke="{INK}" stroke-width="3.5"/>'
    return moved(plate, x, y, f" rotate({90 * _OUTWARD[seat][0]})")


@cache
def chip(card: str) -> Face:
    """A card as a square, for lists too long for whole cards."""
    body = rect(Box(2, 2, 96, 96), PAPER, 14, INK, 3)
    if is_joker(card):
        for x, colour in zip((7, 51), card, strict=True):
            body += rect(Box(x, 7, 42, 86), PAINT[colour], 9) + shape(
                colour, x + 21, 50, 28, ON_PAINT[colour]
            )
        return Face(100, 100, body)
    colour = COLOUR[card]
    body += rect(Box(7, 7, 86, 86), PAINT[colour], 10) + label(VALUE[card], 35, 50, 54, ON_PAINT[colour])
    return Face(100, 100, body + shape(colour, 73, 50, 26, ON_PAINT[colour]))
