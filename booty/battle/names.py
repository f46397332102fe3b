"""What Battle's players, cards and moves are called in a sentence."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from booty.battle.board import Cell
from booty.battle.cards import is_joker
from booty.battle.moves import Move
from booty.battle.position import Position
from booty.core.i18n import COLOUR_NAMES, Phrase, in_words, say

_SIDES = {(0, -1): say("north"), (1, 0): say("east"), (0, 1): say("south"), (-1, 0): say("west")}
_CORNERS = {
    (1, -1): say("north-east"),
    (1, 1): say("south-east"),
    (-1, 1): say("south-west"),
    (-1, -1): say("north-west"),
}


def seat_name(player: int) -> Phrase:
    """People count from 1, and notation from 0."""
    return say("Player {number}", number=player + 1)


def card_count(cards: int) -> Phrase:
    return say("one card") if cards == 1 else say("{count} cards", count=cards)


def point_count(points: int) -> Phrase:
    return say("1 point") if points == 1 else say("{count} points", count=points)


def colour_counts(cards: Iterable[str]) -> list[Phrase]:
    """
    >>> [*map(str, colour_counts(["RGB", "GRB", "RYP"]))]
    ['two red cards', 'one green card']
    """
    return [
        say("one {colour} card", colour=COLOUR_NAMES[colour])
        if count == 1
        else say("{count} {colour} cards", count=in_words(count), colour=COLOUR_NAMES[colour])
        for colour, count in Counter(card[0] for card in cards).items()
    ]


@cache
def short_name(card: str) -> Phrase:
    return say("the joker") if is_joker(card) else say("the {colour} card", colour=COLOUR_NAMES[card[0]])


@cache
def card_name(card: str) -> Phrase:
    single, double = COLOUR_NAMES[card[1]], COLOUR_NAMES[card[2]]
    return say("{card} ({single} ×1, {double} ×2)", card=short_name(card), single=single, double=double)


def card_at(position: Position, move: Move, cell: Cell) -> Phrase:
    """The card that a move places, or one of its neighbours."""
    if cell == move.cell:
        return say("the placed card")
    card, step = position.table[cell], (cell[0] - move.cell[0], cell[1] - move.cell[1])
    if direction := _SIDES.get(step) or _CORNERS.get(step):
        return say("{card} to the {direction}", card=short_name(card), direction=direction)
    return say("{card} further off", card=card_name(card))


def spot_name(table: Mapping[Cell, str], cell: Cell) -> Phrase:
    """Where a cell is, by a card next to it. The card's marks are given unless its colour is enough."""

    def named(card: str) -> Phrase:
        return (
            card_name(card) if [other[0] for other in table.values()].count(card[0]) > 1 else short_name(card)
        )

    def beside(ways: dict[Cell, Phrase]) -> Iterator[tuple[Phrase, Phrase]]:
        near = ((way, table.get((cell[0] - dx, cell[1] - dy))) for (dx, dy), way in ways.items())
        return ((way, named(card)) for way, card in near if card)

    if cell in table:
        return say("on top of {card}", card=named(table[cell]))
    for side, card in beside(_SIDES):
        return say("{side} of {card}", side=side, card=card)
    for corner, card in beside(_CORNERS):
        return say("{corner} of {card}", corner=corner, card=card)
    return say("away from the other cards") if table else say("on the empty table")


def grid_name(cell: Cell, corner: Cell) -> Phrase:
    """Where a cell is, counting from the top left one, for readers who cannot see the table."""
    return say("Row {row}, column {column}", row=cell[1] - corner[1] + 1, column=cell[0] - corner[0] + 1)


def move_name(position: Position, move: Move) -> Phrase:
    return say("plays {card} {where}", card=card_name(move.card), where=spot_name(position.table, move.cell))
