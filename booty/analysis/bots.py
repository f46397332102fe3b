"""Opponents for both games. A bot is a function from a seat's view and a random generator to a move.

>>> from random import Random
>>> from booty import ring
>>> state = ring.parse("ring; fields NW:R NE:R SE:R; hands S:R1,G7 E:B2; turn S; colours S:R E:G N:B W:Y")
>>> search(state.view("S"), Random(1))
<R1@SW>
"""

from collections.abc import Callable, Sequence
from random import Random

from booty.analysis.montecarlo import Budget, best_by_playouts
from booty.analysis.tactics import tactics_for
from booty.core.errors import BadInput, refusal
from booty.core.i18n import say
from booty.core.types import GameMove
from booty.core.view import GameView, not_their_turn

__all__ = ["BOTS", "Bot", "careful", "greedy", "search", "uniform"]

Bot = Callable[[GameView, Random], GameMove]


def uniform(view: GameView, rng: Random) -> GameMove:
    """Any legal move, each as likely as the next."""
    return _any_of(moves_on_offer(view), rng)


def greedy(view: GameView, rng: Random) -> GameMove:
    """The move that gains most at once, with no thought for what follows. Ties are settled at random."""
    moves = moves_on_offer(view)
    gains = tactics_for(view.rules).gains(view.position, moves)
    most = max(gains)
    return _any_of([move for move, gain in zip(moves, gains, strict=True) if gain == most], rng)


def careful(view: GameView, rng: Random) -> GameMove:
    """Like `greedy`, but in Ring it plays for the end, and in Battle it avoids leaving markers."""
    moves = moves_on_offer(view)
    return tactics_for(view.rules).careful_move(view.position, moves, rng)


def search(view: GameView, rng: Random, playouts: int | None = 300, seconds: float | None = None) -> GameMove:
    """The move that does best in playouts from deals that agree with the view.

    It stops at `playouts` or after `seconds`, whichever comes first; None lifts either limit. Without
    `seconds`, the same view and the same seed always give the same move.
    """
    budget = Budget(playouts, seconds)
    return best_by_playouts(view, moves_on_offer(view), rng, budget)


BOTS: dict[str, Bot] = {"uniform": uniform, "greedy": greedy, "careful": careful, "search": search}


def moves_on_offer(view: GameView) -> Sequence[GameMove]:
    if not isinstance(view, GameView):
        raise refusal("A bot needs a seat's view, such as state.view(state.turn).")
    if view.turn != view.seat:
        raise not_their_turn()
    if not (moves := view.legal_moves()):
        raise BadInput(
            say(
                "These rules leave {seat} with no legal move.",
                seat=view.rules.game.seat_name(view.seat),
            )
        )
    return moves


def _any_of(moves: Sequence[GameMove], rng: Random) -> GameMove:
    # Python promises the sequence of random() across versions, but not that of choice().
    return moves[int(rng.random() * len(moves))]
