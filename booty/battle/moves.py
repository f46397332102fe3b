"""Battle's moves, and the list of legal ones, which makes a move only when it is asked for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, product
from typing import Any, NamedTuple, overload

from booty.battle.board import Cell, read_cell, spelled_cell
from booty.battle.cards import read_card
from booty.core.i18n import say
from booty.core.parsing import bare, invalid, native
from booty.core.quick import made


class _Parts(NamedTuple):
    card: str
    cell: Cell


class Move(_Parts):
    """A card and a cell, legal or not. No other can be made, so the referee may trust its parts."""

    __slots__ = ()

    def __new__(cls, card: str, cell: Cell) -> "Move":
        if type(cell) is tuple and len(cell) == 2 and not type(cell[0]) is type(cell[1]) is int:
            cell = native(cell[0]), native(cell[1])
        if not (type(cell) is tuple and len(cell) == 2 and type(cell[0]) is type(cell[1]) is int):
            raise invalid(repr(cell), say("a cell such as 1,-2"))
        return made(cls, (read_card(card), cell))

    @classmethod
    def _make(cls, parts: Iterable[Any]) -> "Move":  # type: ignore[override]
        return cls(*parts)

    def __str__(self) -> str:
        return f"{self.card}@{spelled_cell(self.cell)}"

    def __repr__(self) -> str:
        return f"<{self}>"


def read_move(spelling: object) -> Move:
    """The move that a spelling stands for, legal or not.

    >>> read_move("bgr @ 1, -2")
    <BGR@1,-2>
    """
    if not isinstance(spelling, str) or "@" not in (text := bare(spelling)):
        raise invalid(spelling, say("a Battle move such as BGR@1,0"))
    card, _, cell = text.partition("@")
    return made(Move, (read_card(card), read_cell(cell)))


class Moves(Sequence[Move]):
    """Each card on each open cell, then the covering moves. A late turn has hundreds, and a bot wants one."""

    __slots__ = ("_cards", "_cells", "_covers", "_length")

    def __init__(self, cards: Sequence[str], cells: Sequence[Cell], covers: Sequence[Move]) -> None:
        self._cards, self._cells, self._covers = cards, cells, covers
        self._length = len(cards) * len(cells) + len(covers)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if type(index) is not int or not 0 <= index < self._length:
            return list(self)[index]
        cards, cells = self._cards, self._cells
        card = index // len(cells)
        if card < len(cards):
            return made(Move, (cards[card], cells[index % len(cells)]))
        return self._covers[index - len(cards) * len(cells)]

    def __iter__(self) -> Iterator[Move]:
        return chain(map(partial(made, Move), product(self._cards, self._cells)), self._covers)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moves | list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(tuple(self))
