"""How somebody's games differ from the book's. A folder makes one, and so do `--option` and `--rules`."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from booty.core.errors import BadInput, refusal
from booty.core.i18n import Phrase, say
from booty.core.input.parsing import pick
from booty.core.presentation import PRESENTED
from booty.core.rulebook import GameRules
from booty.core.types import JsonObject
from booty.formats.pictures import CardPicture
from booty.formats.rules_file import RulesFile, class_in
from booty.games import NAMES, game_called


class Edition(NamedTuple):
    """Somebody's rules, decks and pictures for both games."""

    # Each as `name=value`, for whichever game has that option.
    options: tuple[str, ...] = ()
    # At most one for each game.
    files: tuple[RulesFile, ...] = ()
    # A folder's options, by game. Those above come before them.
    folder_options: Mapping[str, tuple[str, ...]] = {}
    title: str = ""
    confirmed: tuple[str, ...] = ()
    pictures: Mapping[str, CardPicture] = {}
    # By game, the parts of the book that a site's build has carried over to these rules.
    books: Mapping[str, JsonObject] = {}

    def file_for(self, game: str) -> RulesFile | None:
        return next((file for file in self.files if class_in(file).game.name == game), None)

    def rules(self, games: Sequence[str] = NAMES) -> dict[str, GameRules]:
        """Each game's rules, by its name."""
        return {game: kind.parse(options) for game, (kind, options) in self.parts(games).items()}

    def parts(self, games: Sequence[str] = NAMES) -> dict[str, tuple[type[GameRules], str]]:
        """For each game, its class of rules and the options that are meant for it."""
        kinds = {game.name: game.rules for game in map(game_called, games)}
        variants = {name: class_in(file) for name in kinds if (file := self.file_for(name))}
        if self.files and not (variants or self.folder_options):
            kind = class_in(self.files[0])
            raise refusal(f"{kind.__name__} is a variant of {kind.game.title}, not of this game.")
        kinds |= variants
        owners = [(*_owner(word, kinds), word) for word in self.options]
        parts = {}
        for game, kind in kinds.items():
            given = [(name, word) for its, name, word in owners if its == game]
            kept = [
                word
                for word in self.folder_options.get(game, ())
                if word.partition("=")[0] not in dict(given)
            ]
            parts[game] = kind, " ".join([*kept, *(word for _, word in given)])
        return parts

    def present(self, address: Callable[[CardPicture], str] = CardPicture.embedded) -> None:
        """From now on, this process draws cards with these pictures, and labels rules as confirmed here."""
        PRESENTED.title, PRESENTED.confirmed = self.title, self.confirmed
        PRESENTED.picture_of = cache(
            lambda card: address(self.pictures[card]) if card in self.pictures else None
        )
        PRESENTED.books, PRESENTED.rules = self.books, self.rules() if self.books else {}

    def present_under(self, root: str) -> None:
        """As `present`, for a site's page from which `root` leads to the pictures' paths."""
        self.present(lambda picture: root + picture.file)

    def stored(self) -> bytes:
        """For the processes of a site's build, and for that site's own engine. Never for users' files."""
        return pickle.dumps(self)

    @staticmethod
    def restored(stored: bytes) -> "Edition":
        edition: Edition = pickle.loads(stored)
        return edition


AS_DESIGNED = Edition()


def _owner(word: str, kinds: dict[str, type[GameRules]]) -> tuple[str, str]:
    """The game that an option is meant for, and the option's name. A deck goes by its first card."""
    name, _, value = word.partition("=")
    what = say("an option of this game") if len(kinds) == 1 else Phrase("an option of either game")
    name = pick(name, {each: None for kind in kinds.values() for each in kind.declared()}, what)
    *others, last = (game for game, kind in kinds.items() if name in kind.declared())
    for game in others:
        with suppress(BadInput):
            kinds[game].declared()[name].check(value.split(",")[:1])
            return game, name
    return last, name
