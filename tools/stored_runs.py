"""Keeps the results of long runs in notebooks/data/, each with the command that makes it: `make runs`."""

import hashlib
import json
import re
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from booty import RULES_VERSION
from booty.analysis.runs import (
    arguments_of,
    is_comparison,
    rows_for,
    rules_for,
    rules_stamp,
    sides_for,
    table_for,
)
from booty.analysis.stats.comparison import Comparison, pairs, side_by_side
from booty.analysis.summary import Summary
from booty.analysis.tactics import Row, tactics_for
from booty.formats.files import write_whole
from booty.games import game_called
from booty.paths import BOOK
from tools import lab_data, tournament

DATA = BOOK / "notebooks" / "data"
COMMANDS = {
    "ring": lab_data.RING,
    "battle": lab_data.BATTLE,
    "tournament": {pairing.label: pairing.command for pairing in tournament.PAIRINGS},
}


def load(name: str) -> dict[str, Any]:
    path = DATA / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def rows_of(command: str, executor: Executor | None = None) -> Generator[Row, None, None]:
    arguments = arguments_of(command)
    return rows_for(rules_for(arguments), arguments, executor)


def fingerprint(command: str) -> str:
    """A digest of a run's first games. It changes when the rules or the bots play them differently."""
    arguments = arguments_of(command)
    games = 1 if "search" in command else tactics_for(game_called(arguments.game).rules).batch
    if is_comparison(command):  # It plays each deal four times.
        first = list(chain(*pairs(*sides_for(arguments), games=games // 4 or 1, **table_for(arguments))))
    else:
        first = list(islice(rows_of(command), games))
    # A new option spoils no run whose games it leaves alone.
    rows = [row | {"options": None, "rules_version": None} for row in first]
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]


def is_fresh(run: Mapping[str, Any]) -> bool:
    stamps = RULES_VERSION, rules_stamp(run["command"]), fingerprint(run["command"])
    return (run["rules_version"], run["rules_stamp"], run["fingerprint"]) == stamps


def stale_runs() -> Iterator[str]:
    for name in COMMANDS:
        yield from (f"{name}.json: “{label}”" for label, run in load(name).items() if not is_fresh(run))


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
                        "rules_stamp": rules_stamp(command),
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


if __name__ == "__main__":
    refresh(COMMANDS)
    page = BOOK / "docs/manual/bots.md"
    table = tournament.table(load("tournament"))
    text = re.sub(r"Under rules version \d+:\n\n.*?(?=\n\n)", table, page.read_text("utf-8"), flags=re.DOTALL)
    page.write_text(text, encoding="utf-8", newline="\n")
