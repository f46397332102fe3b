"""Everything that can be printed, and what its file is called."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from booty.core.i18n import Phrase, listed, say
from booty.core.options import Options
from booty.games import GAMES
from booty.publish.paper.board import print_board
from booty.publish.paper.booklet import PAPERS, Booklet
from booty.publish.paper.decks import Deck, battle_pieces, print_deck, ring_pieces
from booty.publish.paper.reference import print_reference
from booty.publish.paper.scores import print_battle_scores, print_ring_scores


class Printable(NamedTuple):
    game: str
    part: str
    title: Phrase
    # Fills a booklet, by the game's rules.
    fill: Callable[[Booklet, Any], None]
    backs: bool = False

    def file_name(self, paper: str, language: str) -> str:
        """Files are linked to from outside, so their names stay."""
        return f"{self.game}-{self.part}{'-backs' * self.backs}-{paper}-{language}.pdf"

    def pdf(self, paper: str, language: str, rules: Options | None = None) -> bytes:
        game = GAMES[self.game]
        title = listed([game.title, self.title], " · ")
        booklet = Booklet(title, PAPERS[paper], language, rules or game.rules())
        self.fill(booklet, booklet.rules)
        return booklet.pdf()


def _decks(game: str, pieces: Callable[[Any], Deck]) -> Iterator[Printable]:
    def fill(booklet: Booklet, rules: Options, backs: bool) -> None:
        print_deck(booklet, pieces(rules), backs=backs)

    for backs in (False, True):
        yield Printable(game, "cards", say("Cards and markers"), partial(fill, backs=backs), backs)


PRINTABLES = (
    *_decks("ring", ring_pieces),
    Printable("ring", "board", say("Board"), lambda booklet, _: print_board(booklet)),
    Printable("ring", "scores", say("Score sheet"), lambda booklet, _: print_ring_scores(booklet)),
    Printable("ring", "reference", say("Quick reference"), print_reference),
    *_decks("battle", battle_pieces),
    Printable("battle", "scores", say("Score sheet"), print_battle_scores),
    Printable("battle", "reference", say("Quick reference"), print_reference),
)
