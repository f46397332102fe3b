"""Keeps the results of long `booty simulate` runs in notebooks/data/, each with its command."""

import json
from argparse import ArgumentParser
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from booty import RULES_VERSION
from booty.analysis.runs import fingerprint, is_fresh, rows_of
from booty.analysis.summary import Summary
from booty.core.files import write_whole

DATA = Path(__file__).parent.parent / "notebooks" / "data"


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
