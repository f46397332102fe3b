"""Directives for cards and for the quick reference."""

from html import escape

from docutils import nodes
from sphinx.application import Sphinx

from booty.content.book import book_of, quick_reference
from booty.core.game import Game
from booty.core.i18n import COLOUR_NAMES, capitalised, say
from booty.publish.book.domain import link
from booty.publish.book.markup import BookDirective, raw, tag


class ShowCards(BookDirective):
    """`{cards} ring` is the whole deck by colour, and `{cards} ring R7 GB` a fan of those cards."""

    optional_arguments = 1
    final_argument_whitespace = True

    def build(self) -> list[nodes.Node]:
        game, deck = self.game, self.game.own_rules(None).deck()
        if len(self.arguments) > 1:
            cards = self.arguments[1].split()
            if strangers := [card for card in cards if card not in deck]:
                raise self.error(f"there is no card {strangers[0]} in {game.name}")
            return [tag("div", f"fan {game.name}", *(self._face(game, card) for card in cards))]
        suits: dict[str, list[str]] = {}
        for card in self.rules.deck():
            suits.setdefault(book_of(game).suit(card), []).append(card)
        return [self._suit(game, letter, cards) for letter, cards in suits.items()]

    def _face(self, game: Game, card: str) -> nodes.Node:
        name = escape(game.card_name(card).text(self.language))
        return raw(f'<span role="img" aria-label="{name}" title="{name}">{game.card_face(card).svg()}</span>')

    def _suit(self, game: Game, letter: str, cards: list[str]) -> nodes.section:
        title = say("Jokers") if letter == "J" else capitalised(COLOUR_NAMES[letter])
        section = self.section(f"{game.name}-cards-{letter.lower()}", "", self.words(title))
        items = (tag("li", "", self._face(game, card), tag("code", "", nodes.Text(card))) for card in cards)
        section += tag("ul", f"gallery {game.name}", *items)
        return section


class QuickReference(BookDirective):
    def build(self) -> list[nodes.Node]:
        blocks = []
        for title, lines in quick_reference(self.rules):
            items = (
                tag("li", "", tag("span", "", self.words(phrase)), link("number", rule))
                for rule, phrase in lines
            )
            blocks.append(tag("div", "", self.line("h2", "", title), tag("ul", "", *items)))
        return [tag("div", "quick-reference", *blocks)]


def setup(app: Sphinx) -> None:
    app.add_directive("cards", ShowCards)
    app.add_directive("quick-reference", QuickReference)
