"""What there is to a Battle position. It may be impossible: only a `State` has passed the validator."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self

from booty.battle.board import ORIGIN, Cell, Grid, spelled_cell
from booty.battle.moves import Move
from booty.core.position import GamePosition
from booty.core.types import Hands, JsonObject

if TYPE_CHECKING:
    from booty.battle.rules import Rules
    from booty.core.rulebook import GameRules


@dataclass(frozen=True, kw_only=True)
class Position(GamePosition[int, Move]):
    rules: Rules
    # Sorted, as the hands are.
    captured: Hands
    pile: tuple[str, ...] = ()
    table: Grid[str] = field(default_factory=Grid)
    # Only cells with at least one marker.
    markers: Grid[int] = field(default_factory=Grid)
    # It follows from the table and the rules, and is kept so that no turn has to search for it.
    open_cells: tuple[Cell, ...] = (ORIGIN,)

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(len(self.hands)))

    def with_rules(self, rules: GameRules) -> Self:
        position = self.changed(rules=rules)
        return position.changed(open_cells=open_cells_of(position.rules, self.table))

    def open_after(self, placed: Cell) -> tuple[Cell, ...]:
        """The open cells once a card lies there too. Only those around it can change."""
        cells = [*self.open_cells] if self.table else []
        for near in self.rules.neighbours(placed):
            if near not in self.table:
                cells[bisect_left(cells, near) : bisect_right(cells, near)] = [near]
        del cells[bisect_left(cells, placed) : bisect_right(cells, placed)]
        return tuple(cells)

    def to_json(self) -> JsonObject:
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
