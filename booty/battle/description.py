"""A Battle table in words, for readers who cannot see it."""

from functools import lru_cache

from booty.battle.board import Cell, top_left
from booty.battle.names import card_name, grid_name, seat_name
from booty.battle.position import Position
from booty.core.i18n import Phrase, say, sentences


def describe(position: Position) -> Phrase:
    remarks = [say("A Battle table.") if position.table else say("An empty Battle table.")]
    corner = top_left(position.table)
    for cell in sorted(position.table, key=lambda cell: cell[::-1]):
        remarks.append(_describe_card(cell, corner, position.table[cell], position.markers.get(cell, 0)))
    if position.turn is not None:
        remarks.append(say("{seat} is to move.", seat=seat_name(position.turn)))
    return sentences(*remarks)


@lru_cache(maxsize=1024)
def _describe_card(cell: Cell, corner: Cell, card: str, markers: int) -> Phrase:
    values = {"place": grid_name(cell, corner), "card": card_name(card)}
    if markers > 1:
        return say("{place}: {card}, with {count} markers.", count=markers, **values)
    return (
        say("{place}: {card}, with one marker.", **values) if markers else say("{place}: {card}.", **values)
    )
