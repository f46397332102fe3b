"""Battle as numbers. The table has no end, so a place is named by a card that lies there and a side of it.

With the usual deck, an action is 331 × card + 5 × neighbour + side. The sides are north, east, south, west
and on top. A cell goes by the first of its neighbours in the deck, and place 330 is the empty table.
The observation also has `pile_size`, `captured` (by seat and card), and for each card `table`, `markers`,
`columns` and `rows`, which count from the westmost and the northmost card.
"""

from collections.abc import Iterable
from itertools import chain

from booty.analysis.encoding import Feature, among
from booty.battle.board import ORIGIN, Cell, top_left
from booty.battle.moves import Move
from booty.battle.rules import Rules
from booty.battle.state import State
from booty.battle.view import View


class Encoding:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._deck = rules, rules.deck()
        # The last side of a card is its top, and the last place is anywhere on an empty table.
        self._sides = len(rules.neighbours(ORIGIN)) + 1
        self._places = len(self._deck) * self._sides + 1
        self.actions = len(self._deck) * self._places

    def _cells(self, table: View | State) -> list[Cell | None]:
        """Where each card of the deck lies. Cards that are alike go by the order of their cells."""
        cells: dict[str, list[Cell]] = {card: [] for card in self._deck}
        for cell, card in sorted(table.table.items(), reverse=True):
            cells[card].append(cell)
        return [cells[card].pop() if cells[card] else None for card in self._deck]

    def _place_of(self, table: View | State) -> dict[Cell, int]:
        """A cell has one name: the top of its card, or else a side of its first neighbour in the deck."""
        lying = [(n, cell) for n, cell in enumerate(self._cells(table)) if cell]
        places = {cell: (n + 1) * self._sides - 1 for n, cell in lying}
        for n, cell in lying:
            for side, near in enumerate(self._rules.neighbours(cell)):
                places.setdefault(near, n * self._sides + side)
        return places or {ORIGIN: self._places - 1}

    def actions_for(self, table: View | State, moves: Iterable[Move]) -> list[int]:
        places = self._place_of(table)
        first = {card: self._deck.index(card) * self._places for card in self._deck}
        return [first[card] + places[cell if table.table else ORIGIN] for card, cell in moves]

    def move_for(self, table: View | State, action: int) -> Move | None:
        card, place = divmod(action, self._places)
        cell = next((cell for cell, name in self._place_of(table).items() if name == place), None)
        return Move(self._deck[card], cell) if cell and self._deck.index(self._deck[card]) == card else None

    def features(self, view: View) -> dict[str, Feature]:
        deck, cells, (left, top) = self._deck, self._cells(view), top_left(view.table)
        return {
            "pile_size": ([view.pile_size], len(deck)),
            "hand": (among(deck, view.hand), 1),
            "unseen": (among(deck, view.unseen), 1),
            "captured": ([*chain(*(among(deck, cards) for cards in view.captured))], 1),
            "table": ([cell is not None for cell in cells], 1),
            "markers": ([view.markers.get(cell, 0) for cell in cells], len(deck)),
            "columns": ([cell[0] - left if cell else 0 for cell in cells], len(deck)),
            "rows": ([cell[1] - top if cell else 0 for cell in cells], len(deck)),
        }
