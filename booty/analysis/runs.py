"""A run of games as a command line spells it, and the long runs that are stored for the labs."""

import json
import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Generator
from concurrent.futures import Executor
from functools import cache
from pathlib import Path
from random import Random

from booty.analysis import bots
from booty.analysis.simulation import simulate
from booty.analysis.stats.comparison import Comparison
from booty.analysis.summary import Summary
from booty.analysis.tactics import Row
from booty.core.rulebook import RULES_VERSION, GameRules
from booty.core.state import GameState
from booty.core.types import JsonObject
from booty.formats import checksum
from booty.formats.flags import add_flags, chosen_rules, edition_in
from booty.paths import BOOK

_MOVES_TO_STAMP = 400


def _add_shared(parser: ArgumentParser, bot: str, games: str) -> None:
    parser.add_argument("game", help="ring or battle")
    add_flags(parser)
    parser.add_argument("--games", type=int, metavar="N", help=f"how many (default: {games})")
    parser.add_argument(
        "--bots",
        default=bot,
        metavar="BOT,...",
        help="one for all seats or one for each: uniform, greedy, careful, search, search:PLAYOUTS, "
        f"or your own as FILE.py:NAME or MODULE:NAME (default: {bot})",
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


def table_for(arguments: Namespace) -> JsonObject:
    return {"bots": arguments.bots.split(","), "players": arguments.players, "seed": arguments.seed}


def rules_for(arguments: Namespace) -> GameRules:
    [rules] = chosen_rules(arguments, [arguments.game]).values()
    return rules


def sides_for(arguments: Namespace) -> tuple[GameRules, GameRules]:
    """The base and the variant."""
    [(kind, options)] = edition_in(arguments).parts([arguments.game]).values()
    base = " ".join(arguments.base)
    return kind.game.rules.parse(base), kind.parse(base).with_options(options)


def rows_for(
    rules: GameRules, arguments: Namespace, executor: Executor | None = None
) -> Generator[Row, None, None]:
    table = table_for(arguments)
    return simulate(rules, games=arguments.games, rotate=arguments.rotate, executor=executor, **table)


def is_comparison(command: str) -> bool:
    return command.startswith("booty compare")


def arguments_of(command: str) -> Namespace:
    parser = ArgumentParser()
    (add_compare_arguments if is_comparison(command) else add_arguments)(parser)
    return parser.parse_args(shlex.split(command)[2:])


def rules_stamp(command: str) -> str:
    """A checksum of how a run's rules play some random games. It is quick, whatever the run's bots."""
    arguments = arguments_of(command)
    sides = sides_for(arguments) if is_comparison(command) else [rules_for(arguments)]
    return " ".join(map(_stamp, sides))


@cache
def _stamp(rules: GameRules) -> str:
    rng, states = Random(0), list[GameState]()
    while len(states) < _MOVES_TO_STAMP:
        state = rules.game.deal(rules, rules.game.player_counts[0], len(states))
        while state.turn is not None:
            states.append(state := state.play(bots.uniform(state.view(state.turn), rng)))
    return checksum.of_positions(states)


def stored(file: str) -> dict[str, Summary | Comparison]:
    """The runs in a file, by their labels. A lab that is away from its data gets the book's copy."""
    path = next((path for path in (Path(file), BOOK / "notebooks" / file) if path.exists()), Path(file))
    runs = json.loads(path.read_bytes())
    for run in runs.values():
        stamp, version = rules_stamp(run["command"]), run["rules_version"]
        if version != RULES_VERSION or run.get("rules_stamp", stamp) != stamp:
            print(
                f"OUT OF DATE. All that follows was measured under earlier rules (version {version}).",
                "It may not be true of the rules in this book. `make runs` measures it again.",
                sep="\n",
            )
            break
    return {
        label: (Comparison if is_comparison(run["command"]) else Summary).from_json(run)
        for label, run in runs.items()
    }
