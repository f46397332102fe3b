"""A Battle table in words, for readers who cannot see it."""

from functools import lru_cache

from booty.battle.board import Cell, spelled_cell
from booty.battle.names import card_name, seat_name
from booty.battle.position import Position
from booty.core.i18n import Phrase, say, sentences


def describe(position: Position) -> Phrase:
    remarks = [say("A Battle table.") if position.table else say("An empty Battle table.")]
    for cell in sorted(position.table, key=lambda cell: cell[::-1]):
        remarks.append(describe_card(cell, position.table[cell], position.markers.get(cell, 0)))
    if position.turn is not None:
        remarks.append(say("{seat} is to move.", seat=seat_name(position.turn)))
    return sentences(*remarks)


@lru_cache(maxsize=1024)
def describe_card(cell: Cell, card: str, markers: int) -> Phrase:
    values: dict[str, Phrase | str] = {"cell": spelled_cell(cell), "card": card_name(card)}
    if markers > 1:
        return say("At {cell}: {card}, with {count} markers.", count=markers, **values)
    return (
        say("At {cell}: {card}, with one marker.", **values)
        if markers
        else say("At {cell}: {card}.", **values)
    )
