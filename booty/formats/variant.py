"""The rules that `--option` and `--rules` ask for."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from booty.core.errors import refusal
from booty.core.i18n import Phrase, say
from booty.core.options import option_words
from booty.core.parsing import pick
from booty.formats.rules_file import RulesFile, class_in, read_rules_file
from booty.games import NAMES, game_called


class Agreement(NamedTuple):
    """What a group has agreed to play."""

    # Each as `name=value`, for whichever game has that option.
    options: tuple[str, ...] = ()
    file: RulesFile | None = None

    def rules(self, games: Sequence[str] = NAMES) -> dict[str, Any]:
        """Each game's rules, by its name."""
        return {game: kind.parse(options) for game, (kind, options) in self.parts(games).items()}

    def parts(self, games: Sequence[str] = NAMES) -> dict[str, tuple[Any, str]]:
        """For each game, its class of rules and the options that are meant for it."""
        kinds = {(game := game_called(name)).name: game.rules for name in games}
        if self.file:
            kind = class_in(self.file)
            if kind.game.name not in kinds:
                raise refusal(f"{self.file.class_name} is a variant of {kind.game.title}, not of this game.")
            kinds[kind.game.name] = kind
        owner = {name: game for game, kind in kinds.items() for name in kind.declared()}
        what = say("an option of this game") if len(games) == 1 else Phrase("an option of either game")
        owners = [(owner[pick(word.partition("=")[0], owner, what)], word) for word in self.options]
        return {
            game: (kind, " ".join(word for its, word in owners if its == game))
            for game, kind in kinds.items()
        }

    def stored(self) -> str:
        return json.dumps(self)

    @classmethod
    def restored(cls, stored: str) -> Self:
        options, file = json.loads(stored)
        return cls(tuple(options), file and RulesFile(*file))


AS_DESIGNED = Agreement()


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a rule option, such as must_hit=true; may be repeated",
    )
    parser.add_argument("--rules", metavar="FILE.py:CLASS", help="a subclass of a game's Rules to play by")


def agreement_in(arguments: Namespace) -> Agreement:
    file = None if arguments.rules is None else read_rules_file(arguments.rules)
    return Agreement(tuple(option_words(" ".join(arguments.option))), file)


def chosen_rules(arguments: Namespace, games: Sequence[str] = NAMES) -> dict[str, Any]:
    return agreement_in(arguments).rules(games)
