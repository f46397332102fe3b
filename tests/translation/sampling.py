"""The sentences that players get in seeded games and in the book's examples, lessons and puzzles."""

from random import Random

from booty import battle, ring
from booty.analysis.hints import reason
from booty.analysis.puzzles import CATALOGUE
from booty.battle import description as battle_describing
from booty.games import parse
from booty.ring import description as ring_describing
from tests.books import EXAMPLES, LESSONS
from tests.engine.narrating import GAMES
from tests.engine.playing import played_out


def phrases():
    for seed, deal in enumerate(GAMES.values()):
        states, rng = played_out(deal(), seed), Random(seed)
        # Moves from elsewhere in the game break the rules in every way.
        moves = [move for state in states for move in state.legal_moves()]
        for state in states:
            yield from about(state, [*rng.sample(moves, 12), *state.legal_moves()[:8]])
    for example in EXAMPLES.values():
        yield example.title
        yield from about(example.state(), [example.show] if example.show else [])
    for task in (*LESSONS.values(), *CATALOGUE.values()):
        state = parse(task.position)
        yield task.prompt
        yield from (task.judge(state, move).phrase for move in state.legal_moves()[:3])


def about(state, moves):
    describing = {ring.State: ring_describing, battle.State: battle_describing}[type(state)]
    yield describing.describe(state)
    yield from (step.phrase for step in state.explain_result())
    for move in moves:
        verdict = state.explain(move)
        yield verdict.phrase
        yield from (effect.phrase for effect in verdict.effects)
    for move in state.legal_moves()[:1]:
        yield state.game.move_sentence(state, move)
        yield reason(state.view(state.turn), move)
