"""The rules that `--option` and `--rules` ask for."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple, Self

from booty.core.errors import BadInput, refusal
from booty.core.i18n import Phrase, say
from booty.core.input.parsing import pick
from booty.core.options import option_words
from booty.core.rulebook import GameRules
from booty.formats.rules_file import RulesFile, class_in, read_rules_file
from booty.games import NAMES, game_called


class Edition(NamedTuple):
    """How somebody's games differ from the book's."""

    # Each as `name=value`, for whichever game has that option.
    options: tuple[str, ...] = ()
    # At most one for each game.
    files: tuple[RulesFile, ...] = ()

    def file_for(self, game: str) -> RulesFile | None:
        return next((file for file in self.files if class_in(file).game.name == game), None)

    def rules(self, games: Sequence[str] = NAMES) -> dict[str, GameRules]:
        """Each game's rules, by its name."""
        return {game: kind.parse(options) for game, (kind, options) in self.parts(games).items()}

    def parts(self, games: Sequence[str] = NAMES) -> dict[str, tuple[type[GameRules], str]]:
        """For each game, its class of rules and the options that are meant for it."""
        kinds = {(game := game_called(name)).name: game.rules for name in games}
        variants = {name: class_in(file) for name in kinds if (file := self.file_for(name))}
        if self.files and not variants:
            kind = class_in(self.files[0])
            raise refusal(f"{kind.__name__} is a variant of {kind.game.title}, not of this game.")
        kinds |= variants
        owners = [(_owner(word, kinds), word) for word in self.options]
        return {
            game: (kind, " ".join(word for its, word in owners if its == game))
            for game, kind in kinds.items()
        }

    def stored(self) -> str:
        return json.dumps(self)

    @classmethod
    def restored(cls, stored: str) -> Self:
        options, files = json.loads(stored)
        return cls(tuple(options), tuple(RulesFile(*file) for file in files))


AS_DESIGNED = Edition()


def _owner(word: str, kinds: dict[str, type[GameRules]]) -> str:
    """The game that an option is meant for. A deck, which both have, goes by its first card."""
    name, _, value = word.partition("=")
    what = say("an option of this game") if len(kinds) == 1 else Phrase("an option of either game")
    name = pick(name, {each: None for kind in kinds.values() for each in kind.declared()}, what)
    *others, last = (game for game, kind in kinds.items() if name in kind.declared())
    for game in others:
        with suppress(BadInput):
            kinds[game].declared()[name].check(value.split(",")[:1])
            return game
    return last


def add_flags(parser: ArgumentParser) -> None:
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


def edition_in(arguments: Namespace) -> Edition:
    files = [read_rules_file(spelling) for spelling in arguments.rules]
    for (one, its_file), (other, other_file) in combinations(zip(arguments.rules, files, strict=True), 2):
        if (game := class_in(its_file).game) is class_in(other_file).game:
            raise refusal(
                f"{one} and {other} are both variants of {game.title}. Name one for each game. "
                "To play by both, write a class that inherits from the two."
            )
    if len({file.name for file in files}) < len({(file.name, file.source) for file in files}):
        # Errors and a site's downloads go by the name.
        files = [file._replace(name=f"{class_in(file).game.name}/{file.name}") for file in files]
    return Edition(tuple(option_words(" ".join(arguments.option))), tuple(files))


def chosen_rules(arguments: Namespace, games: Sequence[str] = NAMES) -> dict[str, GameRules]:
    return edition_in(arguments).rules(games)
