"""A run of games as a command line spells it, and whether a stored run still comes out the same."""

import hashlib
import json
import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Executor
from itertools import islice
from pathlib import Path
from typing import Any

from booty.analysis.simulation import simulate
from booty.analysis.tactics import Row, tactics_for
from booty.games import game_called


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", help="ring or battle")
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="a rule option; may be repeated"
    )
    parser.add_argument("--games", type=int, default=1_000, metavar="N", help="how many (default: 1000)")
    parser.add_argument(
        "--bots",
        default="greedy",
        metavar="BOT,...",
        help="one for all seats or one for each: uniform, greedy (default), careful, search, search:PLAYOUTS",
    )
    parser.add_argument(
        "--players", type=int, metavar="N", help="in Battle, 2 to 6 (default: as --bots, or 2)"
    )
    parser.add_argument("--rotate", action="store_true", help="move the bots on one seat after each game")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="picks the games (default: 0)")


def rows_for(arguments: Namespace, executor: Executor | None = None) -> Generator[Row, None, None]:
    return simulate(
        rules_for(arguments),
        games=arguments.games,
        bots=arguments.bots.split(","),
        players=arguments.players,
        seed=arguments.seed,
        rotate=arguments.rotate,
        executor=executor,
    )


def rules_for(arguments: Namespace) -> Any:
    return game_called(arguments.game).rules.parse(" ".join(arguments.option))


def _arguments(command: str) -> Namespace:
    add_arguments(parser := ArgumentParser())
    return parser.parse_args(shlex.split(command)[2:])


def rows_of(command: str, executor: Executor | None = None) -> Generator[Row, None, None]:
    return rows_for(_arguments(command), executor)


def fingerprint(command: str) -> str:
    """A digest of a run's first games. It changes when the rules or the bots play them differently."""
    games = 1 if "search" in command else tactics_for(rules_for(_arguments(command))).batch
    # A new option, or a new version of the rules, spoils no run whose games it leaves alone.
    rows = [row | {"options": None, "rules_version": None} for row in islice(rows_of(command), games)]
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]


def is_fresh(run: Mapping[str, Any]) -> bool:
    return bool(run["fingerprint"] == fingerprint(run["command"]))


def stale_runs(folder: Path, *, with_search: bool) -> Iterator[str]:
    """The runs in a folder that would now come out otherwise. Those with `search` take long to check."""
    for file in sorted(folder.glob("*.json")):
        for label, run in json.loads(file.read_bytes()).items():
            if (with_search or "search" not in run["command"]) and not is_fresh(run):
                yield f"{file.name}: the stored run “{label}” is stale"
