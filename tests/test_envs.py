"""The PettingZoo environments."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils import BaseWrapper

import booty
from booty import BadInput, IllegalMove, battle, ring
from booty.analysis import bots
from booty.envs import env
from tests.analysis.playing import deals


class Diagonal(battle.Rules):
    def neighbours(self, cell):
        """Corners touch too."""
        return tuple((cell[0] + x, cell[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)


EACH_TABLE = pytest.mark.parametrize(
    ("rules", "players"),
    [(start.rules, len(start.seats)) for start in deals(0)] + [(Diagonal(), 2)],
    ids=lambda each: each if isinstance(each, int) else f"{each.game.name} {each.spelled(defaults=False)}",
)


def turns(table, seed):
    """Plays a random game, and yields before each move."""
    rng = Random(seed)
    table.reset(seed=seed)
    while table.position.turn is not None:
        yield table.position
        table.step(rng.choice(np.flatnonzero(table.last()[0]["action_mask"])))


# Any advice fails the test too, except on the mask, which is rightly empty once the game is over.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@EACH_TABLE
def test_pettingzoos_own_tests_pass(rules, players):
    api_test(env(rules, players=players))
    seed_test(lambda: env(rules, players=players))


@EACH_TABLE
def test_the_mask_is_the_legal_moves_each_once(rules, players):
    table = env(rules, players=players)
    for number, state in enumerate(turns(table, 1)):
        if number < 6 or number % 11 == 0:
            actions = np.flatnonzero(table.last()[0]["action_mask"])
            moves = [table.action_to_move(action) for action in actions]
            assert sorted(moves) == sorted(state.legal_moves())
            assert [table.move_to_action(str(move)) for move in moves[::7]] == list(actions[::7])
            assert sum(table.observe(agent)["action_mask"].any() for agent in table.agents) == 1


@EACH_TABLE
def test_cards_that_a_seat_cannot_see_change_neither_its_observation_nor_its_mask(rules, players):
    table, other = env(rules, players=players), env(rules, players=players)
    other.reset()
    swapped = 0
    for number, state in enumerate(turns(table, 2)):
        agent, watcher = (table.agents[(number + step) % players] for step in (0, 1))
        other.unwrapped.position = twin = table.view(agent).sample(Random(number))
        assert all(
            np.array_equal(seen, other.observe(agent)[key]) for key, seen in table.observe(agent).items()
        )
        if twin.hand(seat := table.seats[watcher]) != state.hand(seat):
            assert (table.observe(watcher)["observation"] != other.observe(watcher)["observation"]).any()
            swapped += 1
    assert swapped


@EACH_TABLE
def test_a_seed_keeps_the_options_and_fixes_the_later_deals(rules, players):
    table, dealt = env(rules, players=players), []
    for seed in (5, None, np.int64(5), None):
        table.reset(seed=seed, options={})
        dealt.append(table.position)
    assert dealt[0] == rules.game.deal(rules, players, 5) != dealt[1]
    assert dealt[:2] == dealt[2:] and {state.rules for state in dealt} == {rules}


def test_twin_jokers_can_each_be_covered():
    table = env("battle joker_faces=JWW,JWW,JWW,JWW,JWW,JWW")
    table.reset()
    line = f"battle {table.position.rules.spelled()}; table JWW@0,0 JWW@5,5; hands JWW JWW / PYG; turn 0"
    table.unwrapped.position = state = booty.parse(line)
    moves = [table.action_to_move(action) for action in np.flatnonzero(table.last()[0]["action_mask"])]
    assert sorted(moves) == sorted(state.legal_moves()) and len(moves) == 10


@pytest.mark.parametrize(
    ("line", "move", "rewards"),
    [
        ("ring mode=teams; fields NW:R NE:R SE:R; hands S:R1 E:B2; turn S", "R1@SW", [1, -1, 1, -1]),
        ("ring; hands S:R1; turn S", "R1@SW", [0, 0, 0, 0]),
        ("battle; table RGB@0,0**; hands - / BGR; turn 1", "BGR@1,0", [-1, 1]),
        ("battle; hands BGR / -; turn 0", "BGR@4,4", [0, 0]),
    ],
)
def test_winners_get_one_losers_lose_one_and_a_level_game_gives_nothing(line, move, rewards):
    state = booty.parse(line + "; colours S:R E:G N:B W:Y" * line.startswith("ring"))
    table = env(state.rules)
    table.reset()
    table.unwrapped.position = state
    table.step(table.move_to_action(move))
    given = {}
    for agent in table.agent_iter():
        _, given[agent], is_over, *_ = table.last()
        assert is_over
        table.step(None)
    assert [given[agent] for agent in table.possible_agents] == rewards


def test_the_layout_names_the_parts_of_an_observation():
    table = env("battle")
    table.reset(seed=1)
    table.step(table.move_to_action(move := bots.greedy(table.view("player_0"), Random(1))))
    seen, deck = table.observe("player_1")["observation"], np.array(battle.Rules().deck())
    assert set(deck[seen[table.layout["hand"]] == 1]) == set(table.position.hand(1))
    assert list(deck[seen[table.layout["table"]] == 1]) == [move.card]
    assert list(seen[table.layout["pile_size"]]) == [len(table.position.pile)]


@pytest.mark.parametrize("game", ["ring", "battle"])
def test_a_bad_action_is_refused_and_changes_nothing(game):
    table = env(game)
    table.reset(seed=1)
    before, masked = table.position, np.flatnonzero(table.last()[0]["action_mask"] == 0)
    for action in (*masked[::37], -1, 10**6, None, "R1@SW", 1.5):
        with pytest.raises(BadInput):
            table.step(action)
    with pytest.raises(IllegalMove):
        table.move_to_action(ring.Move("discard", "R1") if game == "ring" else "JWW@0,0")
    assert table.position is before


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"players": 7}, "two to six"),
        ({"render_mode": "3d"}, "render mode"),
        ({"rules": "chess"}, "not a game"),
    ],
)
def test_a_bad_argument_is_named(given, told):
    with pytest.raises(BadInput, match=told):
        env(**{"rules": "battle"} | given)


@pytest.mark.parametrize("game", ["ring", "battle"])
def test_it_renders_as_text_and_as_frames_of_one_size(game, capsys):
    shown = {}
    for mode in ("ansi", "human", "rgb_array"):
        table = env(game, render_mode=mode)
        shown[mode] = [table.render() for number, _ in enumerate(turns(table, 1)) if number in (0, 9)]
    assert len(set(shown["ansi"])) == 2 and shown["ansi"][1] in capsys.readouterr().out
    first, later = shown["rgb_array"]
    assert first.shape == later.shape == (512, 512, 3) and (first != later).any()


def test_frames_that_are_drawn_in_threads_are_the_same():
    def frame(seed):
        table = env("ring", render_mode="rgb_array")
        for _ in islice(turns(table, seed % 2), 9):
            pass
        return table.render().tobytes()

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(frame, range(24))) == [frame(0), frame(1)] * 12


def test_a_time_limit_ends_the_episode():
    class FiveMoves(BaseWrapper):
        def step(self, action):
            super().step(action)
            if len(self.position.history) == 5:
                self.unwrapped.truncations = dict.fromkeys(self.agents, True)

    table = FiveMoves(env("battle", players=3))
    table.reset(seed=1)
    for _ in table.agent_iter():
        observation, _, _, truncated, _ = table.last()
        table.step(None if truncated else observation["action_mask"].argmax())
    assert (len(table.position.history), table.agents) == (5, [])


def test_without_pettingzoo_the_import_says_how_to_get_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import booty; booty.explore('ring'); booty.envs"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "booty.envs needs PettingZoo. Get it with `pip install pettingzoo`" in run.stderr
