"""What there is to a Battle position. It may be impossible: only a `State` has passed the validator."""

from typing import Any, NamedTuple

from booty.battle.board import ORIGIN, Cell, Grid, spelled_cell
from booty.battle.options import Rules


class Position(NamedTuple):
    rules: Rules
    # Hands and collections are kept sorted, so that equal positions compare equal.
    hands: tuple[tuple[str, ...], ...]
    captured: tuple[tuple[str, ...], ...]
    pile: tuple[str, ...] = ()
    turn: int | None = None
    table: Grid[str] = Grid()
    # Only cells with at least one marker.
    markers: Grid[int] = Grid()
    # These two follow from the table, and are kept so that no turn has to search it.
    open_cells: tuple[Cell, ...] = (ORIGIN,)
    joker_cells: tuple[Cell, ...] = ()
    # The state before this one, and the move that led here.
    past: Any = None

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(len(self.hands)))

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
