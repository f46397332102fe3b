"""A suggested move, with a reason. A reason states only what the seat could check on the table."""

from random import Random
from typing import NamedTuple

from booty.analysis.bots import moves_on_offer
from booty.analysis.montecarlo import Budget, best_by_playouts
from booty.analysis.solver import solve
from booty.analysis.tactics import tactics_for
from booty.core.i18n import Phrase, say, sentences
from booty.core.state import GameState
from booty.core.types import GameMove
from booty.core.view import GameView

_PLAYOUTS = 2_000
# What the solver may spend on a hint. A position costs it about as much as it has moves.
_SOLVER_MOVES = 60_000
_FEW_MOVES = 12


class Hint(NamedTuple):
    move: GameMove
    phrase: Phrase


def hint(view: GameView, rng: Random, seconds: float = 1.0) -> Hint:
    """The search's move, found within about `seconds`, and a phrase that says why it is good."""
    budget = Budget(_PLAYOUTS, seconds)
    move = best_by_playouts(view, moves_on_offer(view), rng, budget)
    return Hint(move, reason(view, move))


def open_hint(state: GameState, rng: Random, seconds: float = 1.0) -> Hint:
    """A hint with all cards in view: the solver's move if it finds a win, or else the search's."""
    view = state.view(state.mover)
    moves = moves_on_offer(view)
    wins, move, _ = solve(state, nodes=_SOLVER_MOVES // max(len(moves), _FEW_MOVES) + 1)
    if move:
        facts = tactics_for(state.rules).reasons(view, move)
        return Hint(move, sentences(say("This wins, however the others play."), *facts))
    move = best_by_playouts(view, moves, rng, Budget(_PLAYOUTS, seconds), state)
    proof = [] if wins is None else [say("No move wins against the best play.")]
    return Hint(move, sentences(*proof, reason(view, move)))


def reason(view: GameView, move: GameMove) -> Phrase:
    if len(view.legal_moves()) == 1:
        return say("This is your only legal move.")
    reasons = list(tactics_for(view.rules).reasons(view, move))
    return sentences(*reasons or [say("Nothing that was tried did better.")])
