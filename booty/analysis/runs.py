"""A run of games as a command line spells it, and whether a stored run still comes out the same."""

import hashlib
import json
import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Executor
from itertools import chain, islice
from pathlib import Path
from typing import Any

from booty.analysis.comparison import Comparison, pairs
from booty.analysis.simulation import simulate
from booty.analysis.summary import Summary
from booty.analysis.tactics import Row, tactics_for
from booty.core.layout import BOOK
from booty.formats.variant import add_flags, agreement_in, chosen_rules
from booty.games import game_called


def _add_shared(parser: ArgumentParser, bots: str, games: str) -> None:
    parser.add_argument("game", help="ring or battle")
    add_flags(parser)
    parser.add_argument("--games", type=int, metavar="N", help=f"how many (default: {games})")
    parser.add_argument(
        "--bots",
        default=bots,
        metavar="BOT,...",
        help="one for all seats or one for each: uniform, greedy, careful, search, search:PLAYOUTS, "
        f"or your own as FILE.py:NAME or MODULE:NAME (default: {bots})",
    )
    parser.add_argument(
        "--players", type=int, metavar="N", help="in Battle, 2 to 6 (default: as --bots, or 2)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="picks the games (default: 0)")


def add_arguments(parser: ArgumentParser) -> None:
    _add_shared(parser, "greedy", "1000")
    parser.set_defaults(games=1_000)
    parser.add_argument("--rotate", action="store_true", help="move the bots on one seat after each game")


def add_compare_arguments(parser: ArgumentParser) -> None:
    _add_shared(parser, "careful", "1000 of Ring, 100 of Battle")
    parser.add_argument(
        "--base", action="append", default=[], metavar="NAME=VALUE", help="an option for both sets of rules"
    )


def table_for(arguments: Namespace) -> dict[str, Any]:
    return {"bots": arguments.bots.split(","), "players": arguments.players, "seed": arguments.seed}


def rules_for(arguments: Namespace) -> Any:
    [rules] = chosen_rules(arguments, [arguments.game]).values()
    return rules


def sides_for(arguments: Namespace) -> tuple[Any, Any]:
    """The base and the variant."""
    [(kind, options)] = agreement_in(arguments).parts([arguments.game]).values()
    base = " ".join(arguments.base)
    return kind.game.rules.parse(base), kind.parse(base).with_options(options)


def rows_for(
    rules: Any, arguments: Namespace, executor: Executor | None = None
) -> Generator[Row, None, None]:
    table = table_for(arguments)
    return simulate(rules, games=arguments.games, rotate=arguments.rotate, executor=executor, **table)


def is_comparison(command: str) -> bool:
    return command.startswith("booty compare")


def arguments_of(command: str) -> Namespace:
    parser = ArgumentParser()
    (add_compare_arguments if is_comparison(command) else add_arguments)(parser)
    return parser.parse_args(shlex.split(command)[2:])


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
    # A new option, or a new version of the rules, spoils no run whose games it leaves alone.
    rows = [row | {"options": None, "rules_version": None} for row in first]
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16]


def is_fresh(run: Mapping[str, Any]) -> bool:
    return bool(run["fingerprint"] == fingerprint(run["command"]))


def stale_runs(folder: Path, *, with_search: bool) -> Iterator[str]:
    """The runs in a folder that would now come out otherwise. Those with `search` take long to check."""
    for file in sorted(folder.glob("*.json")):
        for label, run in json.loads(file.read_bytes()).items():
            if (with_search or "search" not in run["command"]) and not is_fresh(run):
                yield f"{file.name}: the stored run “{label}” is stale"


def stored(file: str) -> dict[str, Summary | Comparison]:
    """The runs in a file, by their labels. A lab that is away from its data gets the book's copy."""
    path = next((path for path in (Path(file), BOOK / "notebooks" / file) if path.exists()), Path(file))
    return {
        label: (Comparison if is_comparison(run["command"]) else Summary).from_json(run)
        for label, run in json.loads(path.read_bytes()).items()
    }
