"""Uniform-random play through the public API, as a share of the pace of RLCard's Uno.

Rounds are interleaved and timed in CPU seconds, so a busy machine slows every engine alike.
"""

import time
from functools import partial
from random import Random
from statistics import median

from rlcard.games.uno.game import UnoGame

from booty import battle, ring

ROUNDS, SECONDS = 60, 0.05


def ours(deal, rng):
    """Plays one whole game, and returns how many moves it had."""
    state, moves = deal(seed=rng.getrandbits(32)), 0
    while state.outcome is None:
        state = state.play(rng.choice(state.view(state.turn).legal_moves()))
        moves += 1
    return moves


def uno(game, rng):
    (state, _), moves = game.init_game(), 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        moves += 1
    return moves


def moves_a_second(play, rng, seconds):
    moves, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        moves += play(rng)
    return moves / spent


if __name__ == "__main__":
    peer, rng = UnoGame(), Random(1)
    peer.np_random.seed(1)
    engines = {
        "Uno": partial(uno, peer),
        "Ring": partial(ours, ring.deal),
        "Battle": partial(ours, battle.deal),
    }
    for play in engines.values():
        moves_a_second(play, rng, 1)  # Fills the caches.
    rounds = [
        {name: moves_a_second(play, rng, SECONDS) for name, play in engines.items()} for _ in range(ROUNDS)
    ]
    for name in ("Ring", "Battle"):
        print(name, f"{median(each[name] / each['Uno'] for each in rounds):.2f}")
