"""How the bots play Battle, and what simulations measure of it."""

from booty.analysis.tactics import Tactics
from booty.battle.bots import hints, measures, tactics
from booty.battle.moves import Move
from booty.battle.position import Position
from booty.battle.rules import Rules
from booty.battle.state import State
from booty.battle.view import View

TACTICS = Tactics[Rules, Position, State, View, int, Move](
    side=lambda position, player: (player,),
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
    skill=("careful", "greedy"),
    games_to_compare=100,
    batch=5,
)
