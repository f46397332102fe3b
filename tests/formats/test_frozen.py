"""Samples of what the first release wrote. They must stay readable, so they are never recorded anew."""

import json
import re
from pathlib import Path

import pytest

import booty
from booty.formats.judge import answer
from booty.formats.record import read_record, write_record
from booty.formats.story import story

FROZEN = Path(__file__).parent / "frozen"
POSITIONS = [json.loads(line) for line in (FROZEN / "positions-1.jsonl").read_text("utf-8").splitlines()]
RECORDS = json.loads((FROZEN / "records-1.json").read_text("utf-8"))


def assert_means(state, sample):
    """New options and fields may join the old ones, but none may change."""
    assert sample["options"].items() <= state.rules.to_json().items()
    assert sample["position"].items() <= state.to_json().items()


@pytest.mark.parametrize("sample", POSITIONS, ids=range(len(POSITIONS)))
def test_a_stored_position_means_what_it_meant(sample):
    state = booty.parse(sample["line"])
    assert_means(state, sample)
    assert state == state.game.load(sample["position"], state.game.rules.from_json(sample["options"]))


@pytest.mark.parametrize("name", RECORDS)
def test_a_stored_record_means_what_it_meant(name):
    content, sample = (FROZEN / name).read_bytes(), RECORDS[name]
    record = read_record(content)
    assert_means(record.state, sample)
    assert json.loads(json.dumps([record.names, record.comments])) == [sample["names"], sample["comments"]]
    assert record.state.outcome.to_json() == sample["outcome"]
    rewritten = write_record(record).splitlines()
    kept = [old for old in content.decode().splitlines() if not old.startswith("rules:")]
    assert all(any(new.startswith(old) for new in rewritten) for old in kept)
    assert f"rules: {booty.RULES_VERSION}" in rewritten


def test_the_manuals_samples_are_true():
    page = (FROZEN.parents[2] / "docs" / "manual" / "formats.md").read_text("utf-8")
    positions, record, told, asked = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    assert [repr(booty.parse(line))[1:-1] for line in positions.splitlines()] == positions.splitlines()
    assert list(story(read_record(record))) == told.splitlines()[1:]
    command, reply = asked.splitlines()
    assert answer(json.loads(command.split("'")[1])) == json.loads(reply)
