"""Seeded games under any options, for tests that hold in both games."""

import random
from itertools import permutations

from hypothesis import strategies as st

from booty import battle, ring

DEALS = [
    ("together", "any"),
    ("together", "jokers"),
    ("together", "one-each"),
    ("separate", "jokers"),
    ("separate", "one-each"),
]
NINES = [f"{colour}{value}" for colour in "RGBY" for value in range(3, 10)] + ["RG", "BY"] * 3
TWINS = [*map("".join, permutations("OKNT", 3))] * 3 + ["MOK", "JWO", "JWO"]
seeds = st.integers(0, 2**32)


def played_out(state, seed):
    """Every state of one game of random moves."""
    rng, states = random.Random(seed), [state]
    while state.outcome is None:
        moves = state.legal_moves()
        # Unlike choice(), random() gives the same numbers on every Python.
        state = state.play(moves[int(rng.random() * len(moves))])
        states.append(state)
    return states


@st.composite
def ring_deals(draw):
    declared = ring.Rules.declared().items()
    options = {name: draw(st.sampled_from(list(o.choices))) for name, o in declared if o.choices}
    options["cards"] = draw(st.sampled_from([None, None, NINES]))
    options["shuffle"], options["set_aside"] = draw(st.sampled_from(DEALS))
    return ring.deal(ring.Rules(**options), seed=draw(seeds), starter=draw(st.sampled_from("SENW")))


@st.composite
def battle_deals(draw):
    faces = st.lists(st.from_regex("J[RGBYPW]{2}", fullmatch=True), min_size=6, max_size=6)
    jokers = st.sampled_from([battle.Rules().joker_faces, ("JWR",) * 6]) | faces
    deck = {"cards": TWINS} if draw(st.integers(0, 2)) == 2 else {"joker_faces": draw(jokers)}
    rules = battle.Rules(
        return_fire=draw(st.booleans()),
        marker_limit=draw(st.none() | st.integers(0, 8)),
        **deck,
        set_points=draw(st.integers(0, 5)),
        must_hit=draw(st.booleans()),
        hits_to_capture=draw(st.just(3) | st.integers(2, 5)),
        hand_size=draw(st.just(6) | st.integers(1, 10)),
    )
    return battle.deal(rules, players=draw(st.integers(2, 6)), seed=draw(seeds))


ring_games = st.builds(played_out, ring_deals(), seeds)
battle_games = st.builds(played_out, battle_deals(), seeds)
games = ring_games | battle_games


@st.composite
def moments(draw, games=games):
    """One state from anywhere in a game."""
    states = draw(games)
    return states[draw(seeds) % len(states)]
