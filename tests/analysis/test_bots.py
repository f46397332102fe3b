from collections import Counter
from itertools import count
from random import Random

import pytest

from booty import BadInput, battle, parse, ring
from booty.analysis import bots, montecarlo
from booty.analysis.tactics import tactics_for
from tests.analysis.playing import deals, random_play

COLOURS = "turn S; colours S:G E:B N:Y W:R"


@pytest.fixture
def playouts(monkeypatch):
    """The playouts that a search makes."""
    made = []

    def counting(position):
        tactics = tactics_for(position)
        return tactics._replace(playout=lambda *args: made.append(args) or tactics.playout(*args))

    monkeypatch.setattr(montecarlo, "tactics_for", counting)
    return made


@pytest.mark.parametrize("start", list(deals(2)), ids=lambda state: repr(state).split(";")[0])
def test_every_bot_moves_legally_in_every_phase(start):
    rng, states = Random(1), list(random_play(start, 2))
    for state in states[:4] + states[4::5] + states[-2:]:
        for view in (state.view(state.turn), parse(str(state)).view(state.turn)):
            moves = [bots.uniform(view, rng), bots.greedy(view, rng), bots.careful(view, rng)]
            assert all(state.explain(move) for move in [*moves, bots.search(view, rng, playouts=6)])


@pytest.mark.parametrize("name", bots.BOTS)
def test_states_that_look_the_same_get_the_same_move(name):
    secret = ring.deal(ring.Rules(mode="secret"), seed=3)
    for start in (secret, battle.deal(players=3, seed=3)):
        state = parse(str(list(random_play(start, 3))[9]))
        seat = state.turn
        others = [other for other in state.seats if other != seat]
        world = state.view(seat).sample(Random(5))
        twin = parse(str(world))
        assert all(twin.hand(other) != state.hand(other) for other in others)
        assert bots.BOTS[name](state.view(seat), Random(7)) == bots.BOTS[name](twin.view(seat), Random(7))


@pytest.mark.parametrize("name", ["greedy", "careful", "search"])
@pytest.mark.parametrize(
    ("position", "best"),
    [
        (f"ring; fields NW:R NE:G SW:B SE:G; hands S:G7,B1,GG E:B4,BB; {COLOURS}", "GG@NW-SW"),
        ("battle; table RGB@0,0* YPB@1,0 GBY@1,1**; hands BGR PYB / YBP GRP; turn 0", "BGR@0,1"),
    ],
)
def test_a_knockout_or_a_double_capture_is_taken(name, position, best):
    state = parse(position)
    assert str(bots.BOTS[name](state.view(state.turn), Random(1))) == best


def test_search_adds_up_the_numbers_that_the_rules_of_thumb_ignore():
    state = parse(f"ring; fields NW:R NE:R SW:G SE:R; numbers N/NW:R5 N/NE:G6; hands S:RG; {COLOURS}")
    assert {str(bots.search(state.view("S"), Random(seed), playouts=12)) for seed in range(5)} == {"GR@NE-SE"}


def test_careful_leaves_no_marker_where_greedy_does():
    state = parse("battle; table RGB@0,0; hands BGR YRG PYB / GYB; turn 0")

    def markers(bot):
        return {len(state.play(bot(state.view(0), Random(seed))).markers) for seed in range(20)}

    assert (markers(bots.careful), markers(bots.greedy)) == ({0}, {0, 1})


def test_uniform_is_uniform():
    view, rng = ring.deal(seed=1).view("S"), Random(1)
    chosen = Counter(bots.uniform(view, rng) for _ in range(2_000))
    assert len(chosen) == 4
    assert all(430 < times < 570 for times in chosen.values())


@pytest.mark.parametrize("budget", [1, 7, 50])
def test_a_budget_in_playouts_is_kept(playouts, budget):
    bots.search(ring.deal(seed=1).view("S"), Random(1), playouts=budget)
    assert len(playouts) == budget


def test_a_budget_in_time_is_kept(playouts, monkeypatch):
    monkeypatch.setattr(montecarlo, "monotonic", lambda: len(playouts) / 16)
    bots.search(ring.deal(seed=1).view("S"), Random(1), playouts=None, seconds=2)
    assert len(playouts) == 32


def test_with_no_time_for_a_playout_the_rules_of_thumb_decide(playouts, monkeypatch):
    monkeypatch.setattr(montecarlo, "monotonic", count().__next__)
    state = parse("battle; table RGB@0,0**; hands BRG PYB / GYB; turn 0")
    assert bots.search(state.view(0), Random(1), seconds=0.5).card == "BRG"
    assert not playouts


@pytest.mark.parametrize(
    "budget",
    [
        *({"playouts": bad} for bad in (0, -1, 10**7, 2.5, True, "9", None)),
        *({"seconds": bad} for bad in (0, -1, 1e9, float("nan"), float("inf"), "1")),
    ],
    ids=str,
)
def test_a_bad_budget_is_refused_by_name(budget):
    with pytest.raises(BadInput, match=next(iter(budget))):
        bots.search(ring.deal(seed=1).view("S"), Random(1), **budget)


@pytest.mark.parametrize("bot", bots.BOTS.values())
def test_a_bot_needs_the_view_of_the_mover(bot):
    state = ring.deal(seed=1)
    with pytest.raises(BadInput, match="not this player's turn"):
        bot(state.view("E"), Random(1))
    with pytest.raises(BadInput, match="needs a seat's view"):
        bot(state, Random(1))
