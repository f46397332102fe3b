from collections import Counter
from random import Random

import pytest

from booty import BadInput, parse, ring
from booty.analysis import solver
from booty.analysis.solver import solve
from tests.analysis.exhaustive import forced_win
from tests.analysis.playing import RING_OPTIONS, random_play
from tools.find_puzzles import battle_endings


def agrees(state, seat):
    wins, move, _ = solve(state, seat)
    assert wins == forced_win(state, seat), (state, seat)
    if wins and seat == state.turn:
        assert forced_win(state.play(move), seat)
    if not wins:
        assert move is None
    return wins


@pytest.mark.parametrize("options", RING_OPTIONS)
def test_ring_agrees_with_exhaustive_search(options):
    answers = Counter()
    for seed in range(20):
        states = random_play(ring.deal(ring.Rules.parse(options), seed=seed), seed)
        for state in (state for state in states if sum(map(len, state.hands)) in (3, 6)):
            answers.update(agrees(state, seat) for seat in state.seats)
    assert min(answers[True], answers[False]) >= 5


def test_battle_agrees_with_exhaustive_search():
    rng, answers = Random(1), Counter()
    while answers.total() < 80:
        state = next(battle_endings(rng))
        if sum(map(len, state.hands)) + len(state.pile) <= 3:
            answers.update(agrees(state, seat) for seat in state.seats)
    assert min(answers[True], answers[False]) >= 10


def test_draws_and_shared_wins_are_not_wins():
    drawn = parse("ring; hands S:G1; turn S; colours S:G E:B N:Y W:R")
    shared = parse("battle; hands RGB / -; turn 0")
    assert shared.play("RGB@0,0").outcome.winners == (0, 1)
    assert solve(drawn).wins is False
    assert solve(shared).wins is False


def test_it_says_so_when_the_budget_runs_out():
    state = list(random_play(ring.deal(seed=1), 1))[-8]
    full = solve(state)
    assert full.wins is not None
    assert solve(state, nodes=full.nodes) == full
    assert solve(state, nodes=full.nodes - 1) == (None, None, full.nodes - 1)


def test_bad_questions_are_refused():
    state = ring.deal(seed=1)
    over = parse("battle; hands - / -; captured RGB / -; turn null")
    assert solve(over, 0).wins is True
    for arguments, nodes, cause in [
        ((state,), 0, "nodes must be"),
        ((state,), 10**9, "nodes must be"),
        ((state, "X"), 9, "not one of the seats"),
        ((state.view("S"),), 9, "whole state"),
        ((over,), 9, "game is over"),
    ]:
        with pytest.raises(BadInput, match=cause):
            solve(*arguments, nodes=nodes)


def test_a_long_search_forgets_old_answers_and_is_still_right(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_REMEMBERED", 5)
    state = list(random_play(ring.deal(seed=1), 1))[-8]
    search = solver.Solver(state, state.turn, solver.MOST_NODES)
    assert search.wins(state) == forced_win(state, state.turn)
    assert len(search._known) <= 5 < search.nodes / 4
