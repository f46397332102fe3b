"""How the bots play Ring, and what simulations measure of it."""

from booty.analysis.tactics import Tactics
from booty.ring.bots import hints, measures, tactics
from booty.ring.moves import Move
from booty.ring.position import Position
from booty.ring.rules import Rules
from booty.ring.state import State
from booty.ring.view import View

TACTICS = Tactics[Rules, Position, State, View, str, Move](
    side=lambda position, seat: position.rules.side(position, seat),
    has_won=tactics.has_won,
    gains=tactics.gains,
    appeals=tactics.appeals,
    careful_move=tactics.careful_move,
    shortlist=tactics.shortlist,
    playout=tactics.playout,
    prospect=tactics.prospect,
    tries=tactics.tries,
    reasons=hints.reasons,
    play_series=measures.play_series,
    measure=measures.measure,
    rates=measures.RATES,
    means=measures.MEANS,
    draws=measures.DRAWS,
    action=measures.ACTION,
    skill=("careful", "uniform"),
    games_to_compare=1_000,
    batch=50,
)
