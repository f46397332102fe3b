"""An exact solver for endings, with all hands and the pile open."""

from typing import NamedTuple

from booty.analysis.tactics import tactics_for
from booty.core.errors import refusal
from booty.core.input.parsing import check_count, quoted
from booty.core.state import GameState
from booty.core.types import GameMove, Seat

__all__ = ["Solution", "solve"]

MOST_NODES = 1_000_000
# Each remembered answer holds on to its state, which in Battle takes some kilobytes.
_MOST_REMEMBERED = 50_000


class Solution(NamedTuple):
    # None if the budget ran out, in which case nothing is known.
    wins: bool | None
    # A move that forces the win, if there is a win and the turn is with the seat's side.
    move: GameMove | None
    nodes: int


class OutOfNodes(Exception):
    pass


def solve(state: GameState, seat: Seat | None = None, *, nodes: int = 100_000) -> Solution:
    """Whether a seat, by default the mover, can force a win against all other sides together.

    Its partners play for it. A draw, or a shared win in Battle, is no win. All cards are open.
    It returns `wins`, a winning `move`, and the `nodes` visited. `wins` is None if those ran out.

    >>> from booty import parse
    >>> solve(parse("battle; table RGB@0,0**; hands BRG GBY / YGB; turn 0"))[:2]
    (True, <BRG@-1,0>)
    >>> solve(parse("battle; table RGB@0,0**; hands BRG GBY / YGB; turn 0"), nodes=3)
    Solution(wins=None, move=None, nodes=3)
    """
    if not isinstance(state, GameState):
        raise refusal("The solver needs a whole state, with every hand in it.")
    seat = state.turn if seat is None else seat
    if seat is None:
        raise refusal("The game is over, so there is no mover: say which seat to solve for.")
    if seat not in state.seats:
        raise refusal(f"{quoted(seat)} is not one of the seats {', '.join(map(str, state.seats))}.")
    solver = Solver(state, seat, check_count("nodes", nodes, 1, MOST_NODES))
    try:
        wins = solver.wins(state)
    except OutOfNodes:
        return Solution(None, None, solver.nodes)
    return Solution(wins, solver.first_move if wins else None, solver.nodes)


class Solver:
    """Depth-first search that remembers its answers, so that many questions on one ending share the work."""

    def __init__(self, root: GameState, seat: Seat, budget: int) -> None:
        self.tactics, self.seat, self.nodes = tactics_for(root.rules), seat, 0
        self.first_move: GameMove | None = None
        self._root, self._budget = root, budget
        self._known: dict[object, bool] = {}

    def attacks(self, state: GameState) -> bool:
        """Whether the turn is with the seat's side."""
        return self.seat in self.tactics.side(state, state.mover)

    def ordered_moves(self, state: GameState) -> list[GameMove]:
        """All legal moves, with the most promising first."""
        moves = list(state.legal_moves())
        appeals = self.tactics.appeals(state, moves) if len(moves) > 1 else [0.0]
        return [moves[n] for n in sorted(range(len(moves)), key=lambda n: -appeals[n])]

    def wins(self, state: GameState) -> bool:
        if self.nodes == self._budget:
            raise OutOfNodes
        self.nodes += 1
        if state.turn is None:
            return self.tactics.has_won(state, self.seat)
        # A restriction sees the history, so then it matters how a position came about.
        key = (state, state.history) if state.rules.restrictions else state
        if key not in self._known:
            wanted = self.attacks(state)
            good = next((m for m in self.ordered_moves(state) if self.wins(state.after(m)) == wanted), None)
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            self._known[key] = wanted if good else not wanted
            if state is self._root:
                self.first_move = good
        return self._known[key]

    def winning_moves(self, state: GameState) -> list[GameMove]:
        """The mover's moves after which the seat still has a forced win."""
        return [move for move in self.ordered_moves(state) if self.wins(state.after(move))]
