"""The stored runs still describe the games as the rules and the bots play them now."""

import json
from pathlib import Path

import pytest

from booty import RULES_VERSION
from booty.analysis import bots
from booty.analysis.runs import rules_stamp, stored
from booty.analysis.summary import Summary
from tools import stored_runs, tournament
from tools.stored_runs import COMMANDS, fingerprint, rows_of

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_run_is_stored_whole_with_its_command(name):
    runs = stored_runs.load(name)
    assert {label: run["command"] for label, run in runs.items()} == COMMANDS[name]
    assert all(f"--games {run['games']} " in run["command"] for run in runs.values())


@pytest.mark.slow
def test_the_stored_runs_are_fresh():
    assert list(stored_runs.stale_runs()) == [], "Run `make runs`, then check the prose that rests on them."


def test_a_changed_bot_makes_a_run_stale(monkeypatch):
    run = stored_runs.load("ring")["greedy"]
    monkeypatch.setitem(bots.BOTS, "greedy", bots.careful)
    assert fingerprint(run["command"]) != run["fingerprint"]


@pytest.mark.parametrize("ties_win", [False, True])
def test_a_lab_says_when_its_runs_were_played_under_other_rules(tmp_path, capsys, ties_win):
    run = stored_runs.load("ring")["greedy"] | {"rules_version": RULES_VERSION}
    run["rules_stamp"] = rules_stamp(run["command"] + " --option equal_beats=true" * ties_win)
    (tmp_path / "runs.json").write_text(json.dumps({"greedy": run}))
    assert stored(str(tmp_path / "runs.json"))["greedy"].games == run["games"]
    assert ("measured under earlier rules" in capsys.readouterr().out) == ties_win


def test_the_manual_prints_the_stored_tournament():
    assert tournament.table(stored_runs.load("tournament")) in (
        ROOT / "docs" / "manual" / "bots.md"
    ).read_text(encoding="utf-8")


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
