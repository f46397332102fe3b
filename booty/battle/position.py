"""What there is to a Battle position. It may be impossible: only a `State` has passed the validator."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from booty.battle.board import ORIGIN, Cell, Grid, spelled_cell
from booty.core.view import Log, Turn, history_in

if TYPE_CHECKING:
    from booty.battle.rules import Rules

Hands = tuple[tuple[str, ...], ...]


class Position(NamedTuple):
    rules: Rules
    # Hands and collections are kept sorted, so that equal positions compare equal.
    hands: Hands
    captured: Hands
    pile: tuple[str, ...] = ()
    turn: int | None = None
    table: Grid[str] = Grid()
    # Only cells with at least one marker.
    markers: Grid[int] = Grid()
    # It follows from the table and the rules, and is kept so that no turn has to search for it.
    open_cells: tuple[Cell, ...] = (ORIGIN,)
    # The moves since the deal or the load, and the state one move ago.
    log: Log = None
    previous: Any = None

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(len(self.hands)))

    @property
    def history(self) -> tuple[Turn, ...]:
        return history_in(self.log)

    @property
    def mover(self) -> int:
        """Whose turn it is, where it is known to be somebody's."""
        assert self.turn is not None
        return self.turn

    def with_rules(self, rules: Rules) -> Self:
        return self._replace(rules=rules, open_cells=open_cells_of(rules, self.table))

    def open_after(self, placed: Cell) -> tuple[Cell, ...]:
        """The open cells once a card lies there too. Only those around it can change."""
        cells = dict.fromkeys(self.open_cells if self.table else ())
        for near in self.rules.neighbours(placed):
            if near not in self.table:
                cells[near] = None
        cells.pop(placed, None)
        return tuple(sorted(cells))

    def hand(self, seat: int) -> tuple[str, ...]:
        return self.hands[seat]

    def to_json(self) -> dict[str, Any]:
        return {
            "table": {
                spelled_cell(cell): {"card": card, "hits": self.markers.get(cell, 0)}
                for cell, card in sorted(self.table.items())
            },
            "hands": [list(hand) for hand in self.hands],
            "pile": list(self.pile),
            "captured": [list(cards) for cards in self.captured] if any(self.captured) else [],
            "turn": self.turn,
        }


def open_cells_of(rules: Rules, table: Collection[Cell]) -> tuple[Cell, ...]:
    """The empty cells beside a card. On an empty table all are alike, so one stands for them."""
    around = set[Cell]().union(*map(rules.cache[_around], table))
    return tuple(sorted(around.difference(table))) if table else (ORIGIN,)


def _around(rules: Rules, cell: Cell) -> frozenset[Cell]:
    return frozenset(rules.neighbours(cell))
