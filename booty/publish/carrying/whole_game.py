"""The game that a reader steps through, and its first turns, under other rules."""

from random import Random

from booty.analysis import bots
from booty.content.annotated import AnnotatedGame
from booty.content.checks import holds_under, spelled_outcome
from booty.content.example import Example
from booty.core.i18n import Phrase, say
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.publish.carrying.examples import position_of


def carried(game: AnnotatedGame, rules: GameRules) -> AnnotatedGame:
    if holds_under(game, rules) and not any(rule.changes for rule in rules.rulebook().values()):
        return game
    state, rng = game.start(rules), Random(0)
    while state.turn is not None:
        state = _after_a_move(state, rng)
    moves = ", ".join(str(turn.move) for turn in state.history)
    opening = say("Bots play this one. Each takes whatever it can at once.")
    return AnnotatedGame(game.game, game.seed, opening, moves, {}, spelled_outcome(state) or "")


def opening(rules: GameRules) -> Example:
    """A game after one turn each."""
    game, rng = rules.game, Random(0)
    state = start = game.deal(rules, game.player_counts[0], 3)
    while sum(bool(game.move_box(move)) for _, move in state.history) < len(state.seats):
        if (after := _after_a_move(state, rng)).turn is None:
            break
        state = after
    return Example(
        "", Phrase(""), position_of(start, game.name), moves=[str(move) for _, move in state.history]
    )


def _after_a_move(state: GameState, rng: Random) -> GameState:
    return state.play(bots.greedy(state.view(state.mover), rng))
