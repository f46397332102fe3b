"""Battle's moves, and the list of legal ones, which makes a move only when it is asked for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, product, starmap
from typing import Any, NamedTuple, overload

from booty.battle.board import Cell, read_cell, spelled_cell
from booty.battle.cards import read_card
from booty.core.i18n import say
from booty.core.input.parsing import bare, invalid, native


class _Parts(NamedTuple):
    card: str
    cell: Cell


class Move(_Parts):
    """A card and a cell, legal or not. No other can be made, so the referee may trust its parts."""

    __slots__ = ()

    def __new__(cls, card: str, cell: Cell) -> "Move":
        x, y = cell if type(cell) is tuple and len(cell) == 2 else (None, None)
        if not (type(x) is type(y) is int or type(x := native(x)) is type(y := native(y)) is int):
            raise invalid(repr(cell), say("a cell such as 1,-2"))
        return tuple.__new__(cls, (read_card(card), (x, y)))

    @classmethod
    def _make(cls, parts: Iterable[Any]) -> "Move":  # type: ignore[override]
        return cls(*parts)

    def __str__(self) -> str:
        return f"{self.card}@{spelled_cell(self.cell)}"

    def __repr__(self) -> str:
        return f"<{self}>"


# Finding a move is quicker than checking its parts again, and a search makes the same ones over and over.
cached_move = lru_cache(maxsize=32_768)(Move)


def read_move(spelling: object) -> Move:
    """The move that a spelling stands for, legal or not.

    >>> read_move("bgr @ 1, -2")
    <BGR@1,-2>
    """
    if not isinstance(spelling, str) or "@" not in (text := bare(spelling)):
        raise invalid(spelling, say("a Battle move such as BGR@1,0"))
    card, _, cell = text.partition("@")
    return Move(read_card(card), read_cell(cell))


class Moves(Sequence[Move]):
    """Each card on each open cell, then the covering moves. A late turn has hundreds, and a bot wants one."""

    __slots__ = ("_cards", "_cells", "_covers", "_length")

    def __init__(
        self, cards: Sequence[str], cells: Sequence[Cell], covers: Sequence[tuple[str, Cell]]
    ) -> None:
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
            return cached_move(cards[card], cells[index % len(cells)])
        return Move(*self._covers[index - len(cards) * len(cells)])

    def __iter__(self) -> Iterator[Move]:
        return starmap(cached_move, chain(product(self._cards, self._cells), self._covers))

    def __contains__(self, move: object) -> bool:
        return isinstance(move, Move) and (
            (move.card in self._cards and move.cell in self._cells) or move in self._covers
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moves | list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(tuple(self))
