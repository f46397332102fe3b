"""Turns a cell's output, or a directive's set-up, into a live diagram."""

from functools import partial
from html import escape
from typing import cast

from docutils import nodes
from myst_nb.core.render import WIDGET_VIEW_MIMETYPE, MimeData, NbElementRenderer
from sphinx.config import Config
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

from booty.core.errors import BrokenRule, IllegalMove, ImpossiblePosition
from booty.core.i18n import say
from booty.core.state import DIAGRAM_MIME, Setup
from booty.explorer.static_page import markup
from booty.publish.build import site_rules

logger = logging.getLogger(__name__)

# Pages for programmers, which are in English in every edition.
ENGLISH_ONLY = ("docs/manual/", "notebooks/")
OVERTURNED = say("Shows the designer's rule, not the one in force here.")


class Diagram(nodes.General, nodes.Element):
    """Holds a set-up. It is drawn when its page is written, by the current engine, in the page's language."""


class UnrunWidget(nodes.General, nodes.Element):
    """Stands for a widget that cannot be drawn from its saved output."""


def diagram_node(setup: Setup, *, house: bool = False) -> Diagram:
    """With `house` it plays by the site's rules, and otherwise by the book's own."""
    return Diagram(setup=dict(setup), house=house or "game" in setup)


def page_language(page: str, site_language: str) -> str:
    return "en" if page.startswith(ENGLISH_ONLY) else site_language


class DiagramRenderer:
    """MyST-NB finds this through an entry point."""

    mime_priority_overrides = (("*", DIAGRAM_MIME, 1),)

    @staticmethod
    def handle_mime(renderer: NbElementRenderer, data: MimeData, inline: bool) -> list[nodes.Element] | None:
        if data.mime_type == DIAGRAM_MIME:
            return [diagram_node(cast(Setup, data.content), house=True)]
        if data.mime_type == WIDGET_VIEW_MIMETYPE:
            return [UnrunWidget()]
        return None


def drawn(node: Diagram, page: str, config: Config) -> str:
    language = page_language(page, config.language)
    draw = partial(markup, node["setup"], language, "../" * page.count("/"))
    follows = node["house"] and any(site_rules.edition_of(config)) and not page.startswith(ENGLISH_ONLY)
    try:
        return draw(site_rules.rules_of(config) if follows else None)
    except (IllegalMove, ImpossiblePosition):
        return f'<p class="caveat">{escape(OVERTURNED.text(language))}</p>{draw()}'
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
