"""What programmers pass without a second thought is taken, or refused for its real cause."""

import json
from random import Random

import numpy as np
import pytest

from booty import BadInput, battle, ring
from booty.analysis.bots import search
from booty.analysis.simulation import simulate
from booty.analysis.solver import solve


def test_numpy_scalars_count_as_pythons_own():
    state = battle.deal(players=np.int64(3), seed=np.uint32(7))
    assert state == battle.deal(players=3, seed=7)
    assert state.view(np.int8(1)) == state.view(1)
    move = state.legal_moves()[np.int64(2)]
    assert state.play(type(move)(np.str_(move.card), tuple(np.zeros(2, int)))) == state.play(move)
    rules = battle.Rules(return_fire=np.True_, set_points=np.int64(5))
    assert json.dumps(rules.to_json()) == json.dumps(battle.Rules(return_fire=True, set_points=5).to_json())
    assert ring.Rules(mode=np.str_("teams")) == ring.Rules(mode="teams")
    assert ring.Series(seed=np.int64(1)).deal() == ring.Series(seed=1).deal()
    assert solve(state, np.int64(0), nodes=np.int64(2)).nodes == 2
    assert search(state.view(0), Random(1), np.int64(1), np.float64(60)) == search(
        state.view(0), Random(1), 1
    )
    rows = simulate(battle.Rules(), games=np.int64(1), players=np.int64(3), seed=np.int64(4), bots="uniform")
    assert list(rows) == list(simulate(battle.Rules(), games=1, players=3, seed=4, bots="uniform"))


@pytest.mark.parametrize(("players", "shown"), [(np.int64(7), "7"), (np.float64(2.5), "2.5"), (True, "true")])
def test_a_wrong_number_of_players_is_still_refused(players, shown):
    with pytest.raises(BadInput, match=f"two to six players, not {shown}"):
        battle.deal(players=players)


def test_options_may_have_commas_between_them_and_within_them():
    rules = battle.Rules.parse("set_points=2,joker_faces=JWR, JWR,JWR,JWR,JWR,JWW, return_fire=true")
    assert rules == battle.Rules(set_points=2, joker_faces=("JWR",) * 5 + ("JWW",), return_fire=True)


def test_a_language_is_taken_in_any_case_and_an_unknown_one_gets_the_list():
    state = ring.deal(seed=1)
    assert state.svg("HU") == state.svg("hu-HU") == state.svg("hu") != state.svg()
    for tell in (state.svg, state.explain("choose R").text):
        with pytest.raises(BadInput, match=r'"de" is not a language .* en and hu'):
            tell("de")


def test_the_other_games_move_is_named():
    match, game = ring.deal(seed=1), battle.deal(seed=1)
    with pytest.raises(BadInput, match=r"^choose R is not a Battle move"):
        game.play(match.legal_moves()[0])
    with pytest.raises(BadInput, match=rf"^{game.legal_moves()[0]} is not a Ring move"):
        match.explain(game.legal_moves()[0])
