"""Keeps the results of long runs in notebooks/data/, each with the command that makes it."""

import json
from collections.abc import Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any

from booty import RULES_VERSION
from booty.analysis.comparison import Comparison, side_by_side
from booty.analysis.runs import (
    arguments_of,
    fingerprint,
    is_comparison,
    is_fresh,
    rows_of,
    sides_for,
    table_for,
)
from booty.analysis.summary import Summary
from booty.core.files import write_whole

DATA = Path(__file__).parent.parent / "notebooks" / "data"


def load(name: str) -> dict[str, Any]:
    path = DATA / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def refresh(files: Mapping[str, Mapping[str, str]]) -> None:
    """Plays the runs that are missing, and all those of a game in which any is stale. Saves after each."""
    stored = {name: load(name) for name in files}
    # A change may spare a run's first games, and yet show in its later ones.
    stale = {_game(run["command"]) for runs in stored.values() for run in runs.values() if not is_fresh(run)}
    with ProcessPoolExecutor() as executor:
        for name, commands in files.items():
            runs = stored[name]
            for label, command in commands.items():
                if _game(command) in stale or runs.get(label, {}).get("command") != command:
                    print(command, flush=True)
                    runs[label] = {
                        "command": command,
                        "rules_version": RULES_VERSION,
                        "fingerprint": fingerprint(command),
                        **_play(command, executor).to_json(),
                    }
                _save(name, {each: runs[each] for each in commands if each in runs})


def _play(command: str, executor: Executor) -> Summary | Comparison:
    if not is_comparison(command):
        return Summary(rows_of(command, executor))
    given = arguments_of(command)
    comparison = Comparison(*sides_for(given), **table_for(given))
    sides = (
        _rows(rules, given.games, tuple(comparison.bots), given.seed, executor) for rules in sides_for(given)
    )
    for pair in zip(*sides, strict=True):
        comparison.add(pair)
    return comparison


@lru_cache(maxsize=8)
def _rows(
    rules: Any, games: int, bots: tuple[str, ...], seed: int, executor: Executor
) -> list[dict[str, Any]]:
    """One side of a comparison. Most have the same base, which is played only once."""
    return [row for [row] in side_by_side([rules], games, bots, None, seed, executor)]


def _game(command: str) -> str:
    return command.split()[2]


def _save(name: str, runs: Mapping[str, Any]) -> None:
    lines = ",\n".join(f"{json.dumps(label)}: {json.dumps(run)}" for label, run in runs.items())
    write_whole(DATA / f"{name}.json", f"{{\n{lines}\n}}\n".encode())
