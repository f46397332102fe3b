import csv
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate

import pytest

from booty import BadInput, battle, parse, ring
from booty.analysis import bots
from booty.analysis.sheet import write_csv
from booty.analysis.simulation import simulate
from booty.analysis.stats.summary_report import report
from booty.analysis.summary import Summary, wilson
from booty.battle.bots.measures import measure as measure_battle
from booty.ring.bots.measures import measure as measure_ring


def states_of(position, *moves):
    return list(accumulate(moves, lambda state, move: state.play(move), initial=parse(position)))


def test_a_game_depends_only_on_the_seed_and_its_number():
    rows = list(simulate(ring.Rules(), games=120, bots="uniform", seed=5))
    with ThreadPoolExecutor(3) as executor:
        assert list(simulate(ring.Rules(), games=70, bots="uniform", seed=5, executor=executor)) == rows[:70]
    others = simulate(ring.Rules(), games=20, bots="uniform", seed=6)
    assert len({row["seed"] for row in [*rows, *others]}) == 140


def test_a_rows_seed_deals_its_game_and_bots_rotate():
    hands = []

    def watcher(view, rng):
        hands.append((view.seat, view.hand))
        return bots.uniform(view, rng)

    for n, row in enumerate(
        simulate(battle.Rules(), games=4, bots=[watcher, "uniform", "uniform"], rotate=True)
    ):
        assert row[f"bot_{n % 3}"] == "watcher"
        assert hands[0] == (n % 3, battle.deal(players=3, seed=row["seed"]).hand(n % 3))
        hands.clear()


def test_an_endless_run_is_lazy_and_closing_it_drops_the_rest():
    moves = []

    def counted(view, rng):
        moves.append(1)
        return bots.uniform(view, rng)

    with ThreadPoolExecutor(1) as executor:
        rows = simulate(ring.Rules(), games=10**8, bots=counted, executor=executor)
        assert next(rows)["game"] == 0
        rows.close()
    assert len(moves) < 400 * 36


@pytest.mark.parametrize(
    ("rules", "arguments", "cause"),
    [
        ("ring", {}, "ring.Rules"),
        (ring.Rules(), {"games": 0}, "games must be"),
        (ring.Rules(), {"seed": -1}, "seed must be"),
        (ring.Rules(), {"players": 3}, "four players"),
        (ring.Rules(), {"bots": ["greedy"] * 2}, "one for each of the 4, not 2"),
        (ring.Rules(), {"bots": []}, "not 0"),
        (ring.Rules(), {"bots": "gredy"}, "Did you mean greedy"),
        (ring.Rules(), {"bots": "search:0"}, "playouts must be"),
        (battle.Rules(), {"players": 7}, "two to six"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(rules, arguments, cause):
    with pytest.raises(BadInput, match=cause):
        simulate(rules, **arguments)


def test_ring_measures():
    position = (
        "ring mode=secret; fields NW:B NE:B SE:B; hands S:B5 E:R1 N:BB W:Y1; turn S; "
        "call caller:S colour:G card:R6"
    )
    row = measure_ring(states_of(position, "B5@SW", "discard R1", "BB@NW-NE", "discard Y1"))
    expected = {"by": "fields", "bonus": 1, "bonus_S": 1, "faults": 2, "cards_used": 4, "void_sweeps": 0}
    expected |= {"called_card_aside": 1, "caller_won_alone": 0, "caller_won_with_partner": None, "won_E": 1}
    assert row.items() >= expected.items()
    locked_out = "ring; fields NW:B NE:B SE:B; hands S:B5; turn S; colours S:B E:G N:R W:Y; spent B"
    assert measure_ring(states_of(locked_out, "B5@SW"))["void_sweeps"] == 1


def test_battle_measures():
    position = "battle marker_limit=2; hands RGB YRP / BGR GPR; captured YGB PGB / GRY BRP YPR PRG; turn 0"
    row = measure_battle(states_of(position, "RGB@0,0", "BGR@1,0", "YRP@0,1", "GPR@2,0"))
    expected = {"captured": 7, "captured_own": 1, "captured_as_placed": 0, "most_markers": 2, "sets": 1}
    expected |= {"sets_decided": 1, "rows_decided": 0, "won_0": 1, "score_0": 6, "score_1": 4, "turns_1": 2}
    assert row.items() >= expected.items()
    short = measure_battle(states_of("battle marker_limit=1; hands RGB / BGR; turn 0", "RGB@0,0", "BGR@1,0"))
    assert (short["lost_hits"], short["shared_win"], short["won_0"]) == (1, 1, 0.5)


def test_intervals_match_the_formulae_worked_by_hand():
    assert wilson(50, 100) == pytest.approx((0.5, 0.40383, 0.59617), abs=1e-5)
    assert wilson(0, 10) == pytest.approx((0, 0, 0.27753), abs=1e-5)
    summary = Summary({"n": n} for n in (4, 6, None, 8))
    reach = 4.30265 * (4 / 3 + 1 / 9) ** 0.5
    assert summary.mean("n") == pytest.approx((6, 6 - reach, 6 + reach), abs=1e-4)
    assert Summary([{"n": 0}] * 5).mean("n") == pytest.approx((0, -2.77645 / 5, 2.77645 / 5), abs=1e-4)
    mean, low, high = Summary({"n": n} for n in (-1, -1, -1, 0, 0)).mean("n")
    assert low < mean == -0.6 < high
    assert summary.rate_above("n", 6) == wilson(1, 3)
    with pytest.raises(BadInput, match="ask for its mean"):
        summary.rate("n")
    with pytest.raises(BadInput, match="There are: n"):
        summary.mean("m")


def test_a_summary_survives_json_and_counts_each_game_once_for_a_bot():
    rows = list(simulate(ring.Rules(), games=40, bots=["careful", *["uniform"] * 3], rotate=True))
    summary = Summary.from_json(json.loads(json.dumps(Summary(rows).to_json())))
    wins = sum(row[f"won_{seat}"] for row in rows for seat in "SENW" if row[f"bot_{seat}"] == "careful")
    assert summary.rate("won_by_careful") == wilson(wins, 40)
    assert summary.counts["won_by_uniform"].total() == 40


def test_csv_keeps_text_as_text(tmp_path):
    write_csv([{"bot": '=1+1,"é"', "lead": -2, "none": None}], tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8", newline="") as file:
        assert list(csv.reader(file)) == [["bot", "lead", "none"], ['\'=1+1,"é"', "-2", ""]]


def test_a_failed_save_leaves_the_old_file(tmp_path):
    def rows():
        yield {"game": 0}
        raise OSError("the disk is full")

    path = tmp_path / "games.csv"
    path.write_text("old")
    with pytest.raises(OSError, match="full"):
        write_csv(rows(), path)
    write_csv([], path)
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("games.csv", "old")]


def test_a_report_shows_no_negative_zero():
    rows = [row | {"faults": 0} for row in simulate(ring.Rules(), games=2, bots="uniform")] * 500
    told = report(Summary(rows), ring.Rules())
    assert "Fault points                         0.00  0.00 to 0.00" in told
