"""Two sets of rules side by side: the games, the intervals and the report."""

import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from math import isnan, sqrt
from random import Random
from statistics import fmean, stdev

import pytest
from bs4 import BeautifulSoup

import booty
from booty import BadInput, battle, parse, ring
from booty.analysis import bots
from booty.analysis.simulation import simulate
from booty.analysis.stats.comparison import Comparison, pairs
from booty.analysis.stats.comparison_report import report_html
from booty.analysis.stats.course import course
from booty.analysis.stats.intervals import Sums
from booty.cli import main
from booty.core.input import limits

MATCHING = ring.Rules(jokers="matching")


def compared(a, b, games, **more):
    return booty.compare(a, b, games=games, workers=1, **more)


def states_of(position, *moves):
    return list(accumulate(moves, lambda state, move: state.play(move), initial=parse(position)))


def test_the_lead_changes_hands_only_when_it_is_lost():
    table = "battle; table RGB@0,0** GRB@5,0** YRB@7,0**; "
    overtaken = course(states_of(table + "hands BRG / BGY; turn 0", "BRG@0,1", "BGY@6,0"))
    # Either card has eleven cells to go to.
    assert overtaken == {
        "turns": 2,
        "legal_moves": 22,
        "forced_turns": 0,
        "lead_changes": 1,
        "leader_lost": 1,
    }
    level = course(states_of(table + "hands BRG / BGY; turn 0", "BRG@0,1", "BGY@4,0"))
    assert (level["lead_changes"], level["leader_lost"]) == (0, 0)
    late = course(states_of(table + "hands BRG / BGY; turn 0", "BRG@8,0", "BGY@6,0"))
    assert (late["lead_changes"], late["leader_lost"]) == (0, None)
    stuck = "ring; fields SW:B SE:B; numbers S/SW:B7; hands S:R1; turn S; colours S:R E:G N:B W:Y"
    assert course(states_of(stuck, "discard R1"))["forced_turns"] == 1


def test_the_leader_is_whoever_the_rules_say():
    class FirstAlwaysWins(battle.Rules):
        def outcome(self, position):
            return super().outcome(position)._replace(winners=(0,))

    plain = list(simulate(battle.Rules(), games=3, bots="uniform"))
    rigged = list(simulate(FirstAlwaysWins(), games=3, bots="uniform"))
    assert any(row["lead_changes"] for row in plain)
    assert [(row["lead_changes"], row["leader_lost"]) for row in rigged] == [(0, 0)] * 3


def test_pairs_are_the_rows_of_simulate_with_any_executor():
    with ThreadPoolExecutor(2) as executor:
        played = list(pairs(ring.Rules(), MATCHING, games=14, seed=3, executor=executor))
    for rules, rows in zip((ring.Rules(), MATCHING), zip(*played, strict=True), strict=True):
        skill = simulate(rules, games=14, seed=3, bots=["careful", *["uniform"] * 3], rotate=True)
        assert [row.pop("skill") for row in rows] == [row[f"won_{'SENW'[row['game'] % 4]}"] for row in skill]
        assert list(rows) == list(simulate(rules, games=14, seed=3, bots="careful"))
        assert all(row["turns"] == row["cards_used"] for row in rows)


class Unchanged(ring.Rules):
    def beats(self, *arguments):
        return super().beats(*arguments)


@pytest.mark.parametrize(
    ("a", "b", "games"),
    [
        (ring.Rules(), ring.Rules(), 20),
        (ring.Rules(), Unchanged(), 20),
        (battle.Rules(hand_size=1),) * 2 + (10,),
    ],
)
def test_rules_compared_with_themselves_find_nothing(a, b, games):
    comparison = compared(a, b, games)
    assert "There is no clear difference between these rules." in str(comparison)
    for measure in (each for group in comparison.measures().values() for each in group):
        gap = comparison.difference(measure.column)
        assert gap.value == 0 or not gap.games
        assert gap.low < 0 < gap.high


@pytest.fixture(scope="module")
def matching():
    return compared(ring.Rules(), MATCHING, 60)


def test_a_real_change_is_found_and_put_into_words(matching):
    assert {"knockout", "faults"} <= set(matching.changes())
    gap, text = matching.difference("knockout"), " ".join(str(matching).split())
    assert f"Fewer matches end in a knockout: {gap.b:.1%} instead of {gap.a:.1%}." in text
    assert "Bots are not people" in text and "(jokers=matching)" in text
    page = BeautifulSoup(report_html(matching, "hu"), "html.parser")
    assert f"Kevesebb meccs végződik kiütéssel: {gap.a:.1%} helyett".replace(".", ",") in page.text
    assert len(page.select(".bx-clear")) == len(matching.changes())
    assert len(page.select(".bx-rows svg")) == len(page.select("th[scope=row]")) == 14


def test_a_comparison_survives_json(matching):
    assert str(Comparison.from_json(json.loads(json.dumps(matching.to_json())))) == str(matching)
    stored = compared(ring.Rules(), Unchanged(), 1).to_json()
    again = Comparison.from_json(stored, Unchanged)
    assert (type(again.rules_a), type(again.rules_b)) == (ring.Rules, Unchanged)
    with pytest.raises(BadInput, match="Unchanged"):
        Comparison.from_json(stored)


def test_a_handful_of_games_claims_nothing():
    comparison = Comparison(ring.Rules(), MATCHING)
    for pair in pairs(ring.Rules(), MATCHING, games=10):
        assert comparison.changes() == []
        assert "no clear difference yet" in (page := report_html(comparison))
        assert not {"nan", "inf"} & {
            word.strip("+−(%)") for word in BeautifulSoup(page, "html.parser").strings
        }
        comparison.add(pair)
    assert "legal_moves" in comparison.changes()


def test_a_docstring_and_a_bots_name_stay_text():
    class Marked(ring.Rules):
        def beats(self, *arguments):
            """<script>{more}</script> & so on"""
            return super().beats(*arguments)

    def bot(view, rng):
        return bots.uniform(view, rng)

    bot.__name__ = "<img src=x>"
    page = BeautifulSoup(compared(ring.Rules(), Marked(), 1, bots=bot)._repr_html_(), "html.parser")
    assert not page.select("script, img")
    assert "<script>{more}</script> & so on" in page.text and "<img src=x>" in page.text


def difference_of(games):
    sums = Sums()
    for game in games:
        sums.add(*game)
    return sums.difference(len(games), 0.95)


def test_the_interval_is_students_with_room_for_an_unseen_event():
    a, b = [10, 50, 90, 30], [13, 55, 91, 37]
    gaps = [y - x for x, y in zip(a, b, strict=True)]
    reach = 3.18244631 * sqrt(stdev(gaps) ** 2 / 4 + 2 / 4**2)
    found = difference_of([(x, 1, y, 1) for x, y in zip(a, b, strict=True)])
    assert found == pytest.approx((fmean(a), fmean(b), fmean(gaps) - reach, fmean(gaps) + reach, 4))
    one_sided = difference_of([(0, 0, 1, 1), (0, 0, 0, 1)])
    assert isnan(one_sided.a) and (one_sided.b, one_sided.games) == (0.5, 0)


def sometimes(rng):
    """Each side applies to some games only, and the first more often where its amount is 1."""
    first, second = rng.random() < 0.5, rng.random() < 0.3
    applies_a, applies_b = rng.random() < (0.9 if first else 0.3), rng.random() < 0.5
    return first * applies_a, applies_a, second * applies_b, applies_b


@pytest.mark.parametrize("games", [10, 60])
@pytest.mark.parametrize(
    ("draw", "truth"),
    [
        (lambda rng: (0, 1, rng.random() < 0.05, 1), 0.05),
        (lambda rng: (rng.random() < 0.5, 1, rng.random() < 0.7, 1), 0.2),
        (lambda rng: (luck := rng.gauss(30, 10), 1, luck + rng.gauss(2, 5), 1), 2),
        (sometimes, 0.3 - 0.75),
    ],
    ids=["rare", "shares", "counts", "sometimes"],
)
def test_the_interval_covers_the_truth(draw, truth, games):
    rng = Random(1)
    found = [difference_of([draw(rng) for _ in range(games)]) for _ in range(400)]
    assert fmean(gap.low <= truth <= gap.high for gap in found) > 0.93


@pytest.mark.parametrize(("watched", "least", "most"), [(False, 20, 200), (True, 0, 10)])
def test_a_watched_interval_holds_wherever_its_reader_stops(watched, least, most):
    def misleads(rng):
        sums = Sums()
        for games in range(1, 201):
            sums.add(rng.gauss(5, 2), 1, rng.gauss(5, 2), 1)
            if games % 5 == 0 and (gap := sums.difference(games, 0.95, watched=watched)).low * gap.high > 0:
                return True
        return False

    assert least <= sum(misleads(Random(seed)) for seed in range(200)) <= most


@pytest.mark.slow
def test_chance_seldom_makes_a_clear_difference():
    # Other deals under the same rules differ by chance alone.
    rows, rng = [row for row, _ in pairs(ring.Rules(), ring.Rules(), games=600)], Random(1)
    announced = missed_zero = 0
    for _ in range(200):
        comparison = Comparison(ring.Rules(), ring.Rules())
        for _ in range(100):
            comparison.add(rng.choices(rows, k=2))
        gaps = [
            comparison.difference(each.column) for group in comparison.measures().values() for each in group
        ]
        announced += bool(comparison.changes())
        missed_zero += any(gap.low * gap.high > 0 for gap in gaps)
    assert announced <= 10 and missed_zero > 40


def test_ctrl_c_returns_what_is_done(capsys):
    deals = set()

    def impatient(view, rng):
        if not view.history:
            deals.add(view.hand)
        if len(deals) == 4:
            signal.raise_signal(signal.SIGINT)
        return bots.uniform(view, rng)

    stopped = compared(ring.Rules(), MATCHING, 1_000, bots=impatient)
    assert stopped.to_json()["sums"] == compared(ring.Rules(), MATCHING, 3, bots="uniform").to_json()["sums"]
    assert capsys.readouterr().err == "Interrupted after 3 of 1,000 games.\n"


def test_a_script_needs_no_guard_for_its_own_subclass(tmp_path):
    (tmp_path / "script.py").write_text("""if True:
        import booty
        class Low(booty.ring.Rules):
            @booty.restriction("house.low", "Low")
            def stays_low(self, view, move):
                return "7" not in str(move)
        one, two = (booty.compare(booty.ring.Rules(), Low(), games=14, workers=n) for n in (1, 2))
        print(one.to_json() == two.to_json(), two.difference("legal_moves").value < 0)""")
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True True\n", "")


def test_rules_of_two_games_and_endless_games_are_refused(monkeypatch):
    class Endless(battle.Rules):
        def draw(self, pile):
            return pile[:1], pile[1:] + pile[:1]

    with pytest.raises(BadInput, match="two different games"):
        booty.compare(ring.Rules(), battle.Rules())
    monkeypatch.setattr(limits, "MOVES", 66)
    assert compared(battle.Rules(hand_size=1), battle.Rules(hand_size=1), 1).games == 1
    with pytest.raises(BadInput, match="had not ended after 66 moves"):
        compared(battle.Rules(hand_size=1), Endless(hand_size=1), 1)


def test_the_command_takes_a_file_of_rules_and_writes_a_page(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "house.py").write_text(r'''if True:
        from booty import ring
        class Easy(ring.Rules):
            def beats(self, *arguments):
                """Any card\x1b[2J will do."""
                return True''')
    flags = ["ring", "--rules", "house.py:Easy", "--games", "12", "--workers", "1"]
    assert main(["compare", *flags, "--base", "mode=teams", "--html", "out.html"]) == 0
    out = " ".join(capsys.readouterr().out.split())
    assert r"Any card\x1b[2J will do." in out and "(mode=teams)" in out and "(variant=Easy mode=teams)" in out
    page = BeautifulSoup((tmp_path / "out.html").read_bytes(), "html.parser")
    base, variant, _ = page.find("th", string="Fault points").find_next_siblings()
    assert float(base.text) > 0 == float(variant.text)
    assert page.style and not page.select("script, link, [src]")
    assert main(["simulate", *flags]) == 0
    assert "Options: variant=Easy" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--games 0", "games must be"),
        ("--players 3", "four players"),
        ("--base must_hit=true", "not an option of this game"),
        ("--games 100000000 --html missing/out.html", "missing/out.html: No such file"),
        ("--games 100000000 --html .", "not a file"),
    ],
)
def test_bad_input_is_refused_before_any_game(words, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["compare", "ring", *words.split()]) == 2
    out, err = capsys.readouterr()
    assert cause in err and not out


@pytest.mark.slow
def test_must_hit_thaws_battle():
    captures = booty.compare(battle.Rules(), battle.Rules(must_hit=True), games=30).difference("captured")
    assert captures.a < 2 and 28 < captures.b < 34
