"""What Battle's players, cards and moves are called in a sentence."""

from functools import cache

from booty.battle.board import Cell, spelled_cell
from booty.battle.cards import is_joker
from booty.battle.moves import Move
from booty.battle.position import Position
from booty.core.i18n import COLOUR_NAMES, Phrase, say

_DIRECTIONS = {
    (0, -1): say("to the north"),
    (1, 0): say("to the east"),
    (0, 1): say("to the south"),
    (-1, 0): say("to the west"),
}


def seat_name(player: int) -> Phrase:
    """People count from 1, and notation from 0."""
    return say("Player {number}", number=player + 1)


def card_count(cards: int) -> Phrase:
    return say("one card") if cards == 1 else say("{count} cards", count=cards)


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
    step = cell[0] - move.cell[0], cell[1] - move.cell[1]
    direction = _DIRECTIONS.get(step)
    if direction is None:
        return say("{card} at {cell}", card=short_name(position.table[cell]), cell=spelled_cell(cell))
    return say("{card} {direction}", card=short_name(position.table[cell]), direction=direction)


def move_name(position: Position, move: Move) -> Phrase:
    return say("plays {card} at {cell}", card=card_name(move.card), cell=spelled_cell(move.cell))
