"""Runs unchanged in CPython and in Pyodide, which must agree on every line."""

import json
import random

from booty import battle, ring
from booty.analysis import bots
from booty.formats.judge import answer


def deals(seeds):
    for seed in seeds:
        for mode in ("free", "teams", "secret"):
            yield seed, ring.deal(ring.Rules(mode=mode), seed=seed)
        yield seed, battle.deal(players=2 + seed % 5, seed=seed)


def story(seed, state):
    rng = random.Random(seed)
    yield str(state)
    while state.outcome is None:
        view, turn = state.view(state.turn), len(state.history)
        move = (
            bots.search(view, rng, playouts=5)
            if turn == 5
            else (bots.uniform, bots.greedy)[turn % 2](view, rng)
        )
        verdict = state.explain(move)
        yield f"{move} of {len(state.legal_moves())}: {verdict.rule} {verdict.phrase}"
        yield verdict.phrase.text("hu")
        state = state.play(move)
    yield f"{state} {state.outcome} {state.svg()}"


def transcript(cases, seeds):
    lines = [json.dumps(answer(json.loads(case))) for case in cases]
    return lines + [line for seed, state in deals(seeds) for line in story(seed, state)]
