"""Keeps the results of long `booty simulate` runs in notebooks/data/, each with its command."""

import hashlib
import json
import shlex
from argparse import ArgumentParser
from collections.abc import Generator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import islice
from pathlib import Path
from typing import Any

from booty import RULES_VERSION
from booty.analysis.measures import Row
from booty.analysis.summary import Summary
from booty.commands import simulate
from booty.core.files import write_whole

DATA = Path(__file__).parent.parent / "notebooks" / "data"


def rows_of(command: str, executor: Executor | None = None) -> Generator[Row, None, None]:
    parser = ArgumentParser()
    simulate.configure(parser)
    return simulate.rows_for(parser.parse_args(shlex.split(command)[2:]), executor)


def fingerprint(command: str) -> str:
    """A digest of a run's first games. It changes when the rules or the bots play them differently."""
    games = 1 if "search" in command else 60 if command.startswith("booty simulate ring") else 3
    # The options column is left out, so that a new option which changes no game spoils no run.
    rows = [{key: row[key] for key in row if key != "options"} for row in islice(rows_of(command), games)]
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]


def is_fresh(run: Mapping[str, Any]) -> bool:
    return run["rules_version"] == RULES_VERSION and run["fingerprint"] == fingerprint(run["command"])


def load(name: str) -> dict[str, Any]:
    path = DATA / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def refresh(files: Mapping[str, Mapping[str, str]], description: str | None) -> None:
    """Plays the runs that are missing or stale, and saves after each."""
    parser = ArgumentParser(description=description)
    parser.add_argument("--all", action="store_true", help="also play the runs that look fresh")
    parser.add_argument("--workers", type=int, help="processes (default: one for each core)")
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.workers) as executor:
        for name, commands in files.items():
            runs = load(name)
            for label, command in commands.items():
                old = runs.get(label)
                if arguments.all or not old or old["command"] != command or not is_fresh(old):
                    print(command, flush=True)
                    runs[label] = {
                        "command": command,
                        "rules_version": RULES_VERSION,
                        "fingerprint": fingerprint(command),
                        **Summary(rows_of(command, executor)).to_json(),
                    }
                _save(name, {each: runs[each] for each in commands if each in runs})


def _save(name: str, runs: Mapping[str, Any]) -> None:
    lines = ",\n".join(f"{json.dumps(label)}: {json.dumps(run)}" for label, run in runs.items())
    write_whole(DATA / f"{name}.json", f"{{\n{lines}\n}}\n".encode())
