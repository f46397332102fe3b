"""Turns a cell's output, or a directive's set-up, into a live diagram."""

import re
from html import escape
from typing import cast

from docutils import nodes
from myst_nb.core.render import WIDGET_VIEW_MIMETYPE, MimeData, NbElementRenderer
from sphinx.config import Config
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

from booty.content.book import book_of
from booty.content.example import Example
from booty.core.errors import BrokenRule
from booty.core.i18n import say
from booty.core.input.notation import game_named_in
from booty.core.state import DIAGRAM_MIME, Setup
from booty.explorer.static_page import markup
from booty.games import NAMES, game_called
from booty.publish.build import site_rules

logger = logging.getLogger(__name__)

# Pages for programmers, which are in English in every edition.
ENGLISH_ONLY = ("docs/manual/", "notebooks/")


class Diagram(nodes.General, nodes.Element):
    """Holds a set-up. It is drawn when its page is written, by the current engine, in the page's language."""


class UnrunWidget(nodes.General, nodes.Element):
    """Stands for a widget that cannot be drawn from its saved output."""


def diagram_node(setup: Setup) -> Diagram:
    return Diagram(setup=dict(setup))


def example_node(example: Example) -> Diagram:
    setup: Setup = {"position": example.position, "moves": list(example.moves), "small": True}
    setup["all_hands"] = example.rule in book_of(game_called(game_named_in(example.position))).off_the_board
    if example.show:
        setup["show"] = example.show
    if example.seed is not None:
        setup["dealt"] = example.seed
    return Diagram(setup=setup, example=example)


def game_of(page: str) -> str:
    """The game that a page is about, or "" if it is about both."""
    return next((name for name in NAMES if name in re.split("[/-]", page)), "")


def page_language(page: str, site_language: str) -> str:
    return "en" if page.startswith(ENGLISH_ONLY) else site_language


class DiagramRenderer:
    """MyST-NB finds this through an entry point."""

    mime_priority_overrides = (("*", DIAGRAM_MIME, 1),)

    @staticmethod
    def handle_mime(renderer: NbElementRenderer, data: MimeData, inline: bool) -> list[nodes.Element] | None:
        if data.mime_type == DIAGRAM_MIME:
            return [diagram_node(cast(Setup, data.content))]
        if data.mime_type == WIDGET_VIEW_MIMETYPE:
            return [UnrunWidget()]
        return None


def drawn(node: Diagram, page: str, config: Config) -> str:
    language = page_language(page, config.language)
    follows = any(site_rules.edition_of(config)) and not page.startswith(ENGLISH_ONLY)
    try:
        return markup(
            node["setup"], language, "../" * page.count("/"), site_rules.rules_of(config) if follows else None
        )
    except BrokenRule as error:
        logger.warning(str(error), once=True)
        return ""


def write_diagram(writer: HTML5Translator, node: Diagram) -> None:
    writer.body.append(node["markup"])
    raise nodes.SkipNode


def write_unrun_widget(writer: HTML5Translator, node: UnrunWidget) -> None:
    note = say("These controls work when this page is opened as a notebook.")
    language = writer.config.language
    writer.body.append(f'<p class="booty-unrun" lang="{language}">{escape(note.text(language))}</p>')
    raise nodes.SkipNode
