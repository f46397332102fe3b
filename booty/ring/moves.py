"""Every move that can be spelled in Ring, made once and looked up from then on."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations
from typing import Any, Literal, NamedTuple

from booty.core.i18n import say
from booty.core.input.parsing import bare, invalid
from booty.ring.board import FIELDS, Field
from booty.ring.cards import COLOUR, COLOURS, JOKERS, ORDER, VALUE


class _Parts(NamedTuple):
    kind: Literal["choose", "call", "number", "joker", "discard"]
    card: str = ""
    # The fields covered and the colour that each gets. For a choice or a call, the colour taken.
    fields: tuple[Field, ...] = ()
    colours: str = ""

    def __str__(self) -> str:
        if self.fields:
            face = self.card if self.kind == "number" else self.colours
            return f"{face}@{'-'.join(field.name for field in self.fields)}"
        return " ".join(filter(None, (self.kind, self.colours, self.card)))


class Move(_Parts):
    """A move that can be spelled, legal or not. No other can be made, so the referee may trust its parts."""

    __slots__ = ()

    def __new__(cls, *parts: Any, **named: Any) -> "Move":
        wanted = _Parts(*parts, **named)
        for move in _SPELLINGS.values():
            if move == wanted:
                return move
        raise invalid(repr(tuple(wanted)), say("a Ring move such as R3@SW, GR@NW-SW or discard R3"))

    @classmethod
    def _make(cls, parts: Iterable[Any]) -> "Move":  # type: ignore[override]
        return cls(*parts)

    def __reduce__(self) -> tuple[object, ...]:
        return read_move, (str(self),)

    def __repr__(self) -> str:
        return f"<{self}>"


_move: Callable[..., Move] = partial(_Parts.__new__, Move)
CHOOSE = {colour: _move("choose", "", (), colour) for colour in COLOURS}
CALL = {(colour, card): _move("call", card, (), colour) for colour in COLOURS for card in ORDER}
DISCARD = {card: _move("discard", card, (), "") for card in ORDER}
NUMBER_ON = {
    field: {card: _move("number", card, (field,), COLOUR[card]) for card in VALUE} for field in FIELDS
}
JOKER_MOVES = {
    joker: tuple(
        _move("joker", joker, pair, colours)
        for pair in combinations(FIELDS, 2)
        for colours in dict.fromkeys((joker, joker[::-1]))
    )
    for joker in JOKERS
}


def _spellings() -> dict[str, Move]:
    jokers = [move for moves in JOKER_MOVES.values() for move in moves]
    numbers = [move for moves in NUMBER_ON.values() for move in moves.values()]
    spoken = [*CHOOSE.values(), *CALL.values(), *DISCARD.values()]
    backwards = {_Parts("joker", "", move.fields[::-1], move.colours[::-1]): move for move in jokers}
    backwards |= {
        _Parts(move.kind, move.card[::-1], (), move.colours): move for move in spoken if move.card in JOKERS
    }
    return {str(spelled): move for spelled, move in backwards.items()} | {
        str(move): move for move in (*numbers, *jokers, *spoken)
    }


_SPELLINGS = _spellings()
_ANY_CASE = {spelling.upper(): move for spelling, move in _SPELLINGS.items()}


def read_move(spelling: object) -> Move:
    """The move that a spelling stands for, legal or not.

    >>> read_move("rg @ sw-nw")
    <GR@NW-SW>
    """
    if isinstance(spelling, str) and (
        move := _ANY_CASE.get(re.sub(" ?([@-]) ?", r"\1", bare(spelling).upper()))
    ):
        return move
    raise invalid(spelling, say("a Ring move such as R3@SW, GR@NW-SW or discard R3"), _SPELLINGS)
