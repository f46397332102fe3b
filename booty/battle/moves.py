"""Battle's moves, and the list of legal ones, which makes a move only when it is asked for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, overload

from booty.battle.board import Cell, read_cell, spelled_cell
from booty.battle.cards import read_card
from booty.core.text import not_a
from booty.core.words import say


class Move(NamedTuple):
    card: str
    cell: Cell

    def __str__(self) -> str:
        return f"{self.card}@{spelled_cell(self.cell)}"

    def __repr__(self) -> str:
        return f"<{self}>"


def read_move(spelling: object) -> Move:
    """The move that a spelling stands for, legal or not.

    >>> read_move("bgr @ 1, -2")
    <BGR@1,-2>
    """
    if not isinstance(spelling, str) or "@" not in spelling:
        raise not_a(spelling, say("a Battle move such as BGR@1,0"))
    card, _, cell = spelling.partition("@")
    return Move(read_card(card), read_cell(cell))


class Moves(Sequence[Move]):
    """Each card on each open cell, then the covering moves. A late turn has hundreds, and a bot wants one."""

    __slots__ = ("_cards", "_cells", "_covers", "_placements")

    def __init__(self, cards: Sequence[str], cells: Sequence[Cell], covers: Sequence[Move]) -> None:
        self._cards, self._cells, self._covers = cards, cells, covers
        self._placements = len(cards) * len(cells)

    def __len__(self) -> int:
        return self._placements + len(self._covers)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice) or index < 0:
            return list(self)[index]
        if index >= self._placements:
            return self._covers[index - self._placements]
        card, cell = divmod(index, len(self._cells))
        return tuple.__new__(Move, (self._cards[card], self._cells[cell]))

    def __iter__(self) -> Iterator[Move]:
        yield from (Move(card, cell) for card in self._cards for cell in self._cells)
        yield from self._covers

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moves | list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(tuple(self))
