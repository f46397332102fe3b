"""Directives for cards, for the pictures that open the rules, and for the quick reference."""

from collections.abc import Iterator
from html import escape
from typing import ClassVar

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from booty.content.book import Point, book_of
from booty.content.in_force import quick_reference
from booty.content.swaps import nearest
from booty.core.game import Game
from booty.core.i18n import COLOUR_NAMES, capitalised, say
from booty.publish.book.domain import link, mark
from booty.publish.book.markup import BookDirective, raw, tag
from booty.publish.book.prose import holds


class ShowCards(BookDirective):
    """`{cards} ring` is the whole deck by colour, and `{cards} ring R7 GB` a fan of those cards."""

    optional_arguments = 1
    final_argument_whitespace = True
    option_spec: ClassVar[OptionSpec] = {"assumes": str}

    def build(self) -> list[nodes.Node]:
        if not holds(self.config, self.options.get("assumes", "")):
            return []
        game, deck = self.game, self.game.own_rules(None).deck()
        if len(self.arguments) > 1:
            cards = self.arguments[1].split()
            if strangers := [card for card in cards if card not in deck]:
                raise self.error(f"there is no card {strangers[0]} in {game.name}")
            return [
                tag(
                    "div",
                    f"fan {game.name}",
                    *(self._face(game, card) for card in nearest(cards, self.rules)),
                )
            ]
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


class ShowComponents(BookDirective):
    def build(self) -> list[nodes.Node]:
        items = (
            tag("li", "", raw(face.svg()), self.line("span", "", caption))
            for face, caption in self.game.part("paper").setup_pictures.components(self.rules, self.language)
        )
        return [tag("ul", "components", *items)]


class ShowSetUp(BookDirective):
    def build(self) -> list[nodes.Node]:
        picture = self.game.part("paper").setup_pictures.set_up(self.rules, self.language)
        return [tag("div", "set-up", raw(picture.svg(self.language)))]


class QuickReference(BookDirective):
    def build(self) -> list[nodes.Node]:
        blocks = []
        for number, (title, lines) in enumerate(quick_reference(self.rules), 1):
            items = (
                tag("li", "", tag("span", "", *self._marked(line)), link("number", line.rule))
                for line in lines
            )
            blocks.append(tag("div", "", self.line("h2", "", title), tag("ul", "", *items)))
            blocks[-1]["ids"].append(f"{self.game.name}-reference-{number}")
        return [tag("div", "quick-reference", *blocks)]

    def _marked(self, line: Point) -> Iterator[nodes.Node]:
        yield self.words(line.phrase)
        if line.kind != "designer":
            yield from (nodes.Text(" "), mark(line.kind, line.rule, self.language))


def setup(app: Sphinx) -> None:
    app.add_directive("cards", ShowCards)
    app.add_directive("components", ShowComponents)
    app.add_directive("set-up", ShowSetUp)
    app.add_directive("quick-reference", QuickReference)
