"""The worked examples and seeded positions in tests/cases, with an independent referee's answers."""

import json
from pathlib import Path

import pytest

from booty.formats.judge import answer
from booty.games import game_called

FILES = sorted((Path(__file__).parent.parent / "cases").glob("*.jsonl"))
UNORDERED = {"legal", "winners", "spent", "S", "E", "N", "W"}


def essence(value, key=None):
    """An answer without what the protocol lets vary: free text, some orders, and empty values."""
    if isinstance(value, dict):
        parts = {name: essence(part, name) for name, part in value.items() if name != "reason"}
        return {name: part for name, part in parts.items() if part or (name == "turn" and part == 0)}
    if key in ("hands", "captured") and isinstance(value, list):
        return [sorted(cards) for cards in value] if any(value) else []
    if key in UNORDERED and isinstance(value, list):
        return sorted(value)
    return True if key == "error" else value


def as_of_version_1(case):
    """The cases were judged by version 1 of the rules, so a newer option has to play as that did."""
    rules = game_called(case["game"]).rules()
    return case | {"options": rules.as_of(1).chosen() | case.get("options", {})}


def test_the_cases_are_all_there():
    assert sum(len(path.read_text(encoding="utf-8").splitlines()) for path in FILES) == 632


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_judge_answers_every_case_as_expected(path):
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        case = json.loads(line)
        assert essence(answer(as_of_version_1(case))) == essence(case["expect"]), (
            f"line {number}: {case.get('name', '')}"
        )
