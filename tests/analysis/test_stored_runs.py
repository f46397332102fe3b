"""The stored runs still describe the games as the rules and the bots play them now."""

from pathlib import Path

import pytest

from booty.analysis import bots, simulation
from booty.analysis.runs import is_fresh, rows_of
from booty.analysis.summary import Summary
from tools import lab_data, stored_runs, tournament

ROOT = Path(__file__).parents[2]
COMMANDS = {
    "ring": lab_data.RING,
    "battle": lab_data.BATTLE,
    "tournament": {pairing.label: pairing.command for pairing in tournament.PAIRINGS},
}
RUNS = [
    pytest.param(name, label, marks=[pytest.mark.slow] * ("search" in command), id=f"{name}: {label}")
    for name, commands in COMMANDS.items()
    for label, command in commands.items()
]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_run_is_stored_whole_with_its_command(name):
    runs = stored_runs.load(name)
    assert {label: run["command"] for label, run in runs.items()} == COMMANDS[name]
    assert all(f"--games {run['games']} " in run["command"] for run in runs.values())


@pytest.mark.parametrize(("name", "label"), RUNS)
def test_a_stored_run_is_fresh(name, label):
    advice = "Run `make record`, then check the prose that rests on its figures."
    assert is_fresh(stored_runs.load(name)[label]), advice


def test_a_changed_bot_makes_a_run_stale_but_a_new_rules_version_alone_does_not(monkeypatch):
    run = stored_runs.load("ring")["greedy"]
    monkeypatch.setattr(simulation, "RULES_VERSION", simulation.RULES_VERSION + 1)
    assert is_fresh(run)
    monkeypatch.setitem(bots.BOTS, "greedy", bots.careful)
    assert not is_fresh(run)


def test_the_manual_prints_the_stored_tournament():
    assert tournament.table() in (ROOT / "docs" / "manual" / "bots.md").read_text(encoding="utf-8")


def check_targets(pairing, summary):
    own, rival = tournament.rates(pairing, summary)
    assert own.low > rival.high
    if (pairing.event, pairing.rival) == (tournament.FREE, "uniform"):
        assert own.value >= 0.6


TARGETS = [each for each in tournament.PAIRINGS if each.bot == "search"]


@pytest.mark.parametrize("pairing", TARGETS, ids=lambda pairing: pairing.label)
def test_search_meets_its_targets_in_the_stored_tournament(pairing):
    check_targets(pairing, Summary.from_json(stored_runs.load("tournament")[pairing.label]))


@pytest.mark.slow
@pytest.mark.parametrize(
    "pairing",
    [
        tournament.Pairing(tournament.FREE, "search", "uniform", 60),
        tournament.Pairing(tournament.FREE, "search", "greedy", 120),
        tournament.Pairing(tournament.DUEL, "search", "greedy", 12),
    ],
    ids=lambda pairing: pairing.label,
)
def test_search_meets_its_targets_in_play(pairing):
    check_targets(pairing, Summary(rows_of(pairing.command)))
