"""Everything that can be printed, and what its file is called."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, cast

from booty.core.errors import refusal
from booty.core.i18n import Phrase, listed, say
from booty.core.rulebook import GameRules
from booty.core.types import RulesT
from booty.games import all_games, game_called
from booty.publish.paper.booklet import PAPERS, Booklet, DoesNotFit
from booty.publish.paper.decks import Deck, print_deck


class Printable(NamedTuple):
    game: str
    part: str
    title: Phrase
    fill: Callable[[Booklet], None]
    backs: bool = False

    def file_name(self, paper: str, language: str) -> str:
        """Files are linked to from outside, so their names stay."""
        return f"{self.game}-{self.part}{'-backs' * self.backs}-{paper}-{language}.pdf"

    def pdf(self, paper: str, language: str, rules: GameRules | None = None) -> bytes:
        game = game_called(self.game)
        title = listed([game.title, self.title], " · ")
        booklet = Booklet(title, PAPERS[paper], language, rules or game.rules())
        try:
            self.fill(booklet)
        except DoesNotFit:
            if not (house_rules := booklet.rules.house_rules()):
                raise
            rule, wording = max(house_rules, key=lambda line: len(line.phrase.text()))
            raise refusal(
                f"The house rules are too long for the PDF “{title}”. Shorten their docstrings: "
                f"the longest, of {rule}, has {len(wording.text()):,} characters."
            ) from None
        return booklet.pdf()


def decks(game: str, pieces: Callable[[RulesT], Deck]) -> Iterator[Printable]:
    def fill(booklet: Booklet, backs: bool) -> None:
        print_deck(booklet, pieces(cast("RulesT", booklet.rules)), backs=backs)

    for backs in (False, True):
        yield Printable(game, "cards", say("Cards and markers"), partial(fill, backs=backs), backs)


def printables() -> list[Printable]:
    return [each for game in all_games() for each in game.part("paper").PRINTABLES]
