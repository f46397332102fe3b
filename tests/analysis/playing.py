"""Seeded games for the tests in this folder."""

from random import Random

from booty import battle, ring

RING_OPTIONS = [
    "",
    "mode=teams partners=SE sevens=false",
    "mode=secret",
    "mode=secret lockout=none jokers=matching set_aside=jokers",
    "mode=secret set_aside=one-each shuffle=separate discard=any-unplayable",
    "set_aside=jokers shuffle=separate sevens=false jokers=matching",
    "mode=teams set_aside=one-each",
]
BATTLE_OPTIONS = [
    "",
    "return_fire=true",
    "marker_limit=3",
    "joker_faces=JWW,JWW,JRG,JRG,JWB,JBW",
    "card_points=0",
    "must_hit=true hand_size=3",
]


def deals(seed):
    """One fresh game for each set of options. Battle's have two to six players."""
    for n, options in enumerate(RING_OPTIONS):
        yield ring.deal(ring.Rules.parse(options), seed=seed, starter="SENW"[(seed + n) % 4])
    for n, options in enumerate(BATTLE_OPTIONS):
        yield battle.deal(battle.Rules.parse(options), players=2 + n % 5, seed=seed)


def random_play(state, seed):
    """Every state of a game of random moves, up to the last but one."""
    rng = Random(seed)
    while state.turn is not None:
        yield state
        state = state.play(rng.choice(state.legal_moves()))


def after(state, *moves):
    for move in moves:
        state = state.play(move)
    return state
