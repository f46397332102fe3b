"""What the book's directives are built from."""

import re
from collections.abc import Mapping
from typing import TypeVar

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.writers.html5 import HTML5Translator

from booty.core.errors import BadInput
from booty.core.game import Game
from booty.core.i18n import Phrase
from booty.core.presentation import PRESENTED
from booty.core.rulebook import GameRules
from booty.games import NAMES, game_called
from booty.publish.build import site_rules
from booty.publish.sphinx.boards import page_language

_Item = TypeVar("_Item")


class Tag(nodes.General, nodes.Element):
    """An HTML element that docutils has no node for, such as `details`."""


def tag(name: str, classes: str, *children: nodes.Node, **attributes: str) -> Tag:
    return Tag("", *children, tag=name, classes=classes.split(), html=attributes)


def raw(html: str) -> nodes.raw:
    return nodes.raw("", html, format="html")


class BookDirective(SphinxDirective):
    """Its text comes from the engine's catalogue, in bare text nodes that Sphinx's gettext passes over."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        try:
            return self.build()
        except BadInput as error:  # After a change to a rule, a board's own moves may be illegal.
            raise self.error(str(error)) from None

    def build(self) -> list[nodes.Node]:
        raise NotImplementedError

    @property
    def language(self) -> str:
        return page_language(self.env.docname, self.config.language)

    def words(self, phrase: Phrase) -> nodes.Text:
        return nodes.Text(phrase.text(self.language))

    def line(self, name: str, classes: str, phrase: Phrase) -> Tag:
        return tag(name, classes, self.words(phrase))

    def section(self, anchor: str, classes: str, *title: nodes.Node) -> nodes.section:
        """A section whose anchor is the same in every language, and is also a label to link to."""
        heading = nodes.title("", "", *title, translatable=False)
        section = nodes.section("", heading, ids=[anchor], names=[anchor], classes=classes.split())
        self.set_source_info(section)
        self.state.document.note_explicit_target(section)
        return section

    @property
    def game(self) -> Game:
        """The game that the directive's argument names, or begins with."""
        name = re.split("[.-]", self.arguments[0])[0]
        if name not in NAMES:
            raise self.error(f"there is no game {name}")
        return game_called(name)

    @property
    def rules(self) -> GameRules:
        """That game's rules on this site."""
        return site_rules.rules_of(self.config)[self.game.name]

    def named(self, kind: str, known: Mapping[str, _Item]) -> _Item | None:
        """What the directive's argument names, unless an edition has had to leave that out."""
        if self.arguments[0] not in known and not PRESENTED.books:
            raise self.error(f"there is no {kind} {self.arguments[0]}")
        return known.get(self.arguments[0])


def _open(writer: HTML5Translator, node: Tag) -> None:
    writer.body.append(writer.starttag(node, node["tag"], "", **node["html"]))


def _close(writer: HTML5Translator, node: Tag) -> None:
    writer.body.append(f"</{node['tag']}>")


def setup(app: Sphinx) -> None:
    app.add_node(Tag, html=(_open, _close))
