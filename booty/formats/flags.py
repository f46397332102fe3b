"""The flags with which a command is given an edition."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import combinations

from booty.core.errors import refusal
from booty.core.options import option_words
from booty.core.rulebook import GameRules
from booty.formats.edition import AS_DESIGNED, Edition
from booty.formats.rules_file import class_in, read_rules_file, told_apart
from booty.games import NAMES


def add_flags(parser: ArgumentParser) -> None:
    add_edition_flag(parser)
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a rule option, such as must_hit=true; may be repeated",
    )
    parser.add_argument(
        "--rules",
        action="append",
        default=[],
        metavar="FILE.py:CLASS",
        help="a subclass of a game's Rules to play by; one for each game",
    )


def add_edition_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--edition", metavar="FOLDER", help="your own decks and rules; see booty init")


def folder_in(arguments: Namespace) -> Edition:
    """The edition that `--edition` names. The command shows cards and rules as that has them."""
    edition = AS_DESIGNED
    if arguments.edition is not None:
        from booty.formats.edition_folder import load_edition  # Its libraries are slow to import.

        edition = load_edition(arguments.edition)
    edition.present()
    return edition


def edition_in(arguments: Namespace) -> Edition:
    """The folder's edition, with `--option` and `--rules` in place of what it says of the same things."""
    edition, files = folder_in(arguments), [read_rules_file(spelling) for spelling in arguments.rules]
    games = [class_in(file).game for file in files]
    for (one, game), (other, other_game) in combinations(zip(arguments.rules, games, strict=True), 2):
        if game is other_game:
            raise refusal(
                f"{one} and {other} are both variants of {game.title}. Name one for each game. "
                "To play by both, write a class that inherits from the two."
            )
    files += [file for file in edition.files if class_in(file).game not in games]
    return edition._replace(options=tuple(option_words(" ".join(arguments.option))), files=told_apart(files))


def chosen_rules(arguments: Namespace, games: Sequence[str] = NAMES) -> dict[str, GameRules]:
    return edition_in(arguments).rules(games)
