"""Turns a cell's output, or a directive's set-up, into a live diagram."""

from collections.abc import Mapping
from html import escape
from typing import Any, cast

from docutils import nodes
from myst_nb.core.render import WIDGET_VIEW_MIMETYPE, MimeData, NbElementRenderer
from sphinx.writers.html5 import HTML5Translator

from booty.core.game import DIAGRAM_MIME
from booty.core.i18n import say
from booty.explorer.hosting import markup

# Pages for programmers, which are in English in every edition.
ENGLISH_ONLY = ("docs/manual/", "notebooks/")


class Diagram(nodes.General, nodes.Element):
    """Holds a set-up. It is drawn when its page is written, by the current engine, in the page's language."""


class StockWidget(nodes.General, nodes.Element):
    """Stands for ipywidgets controls, which need a kernel."""


def diagram_node(setup: Mapping[str, Any]) -> Diagram:
    return Diagram(setup=dict(setup))


def page_language(page: str, site_language: str) -> str:
    return "en" if page.startswith(ENGLISH_ONLY) else site_language


class DiagramRenderer:
    """MyST-NB finds this through an entry point."""

    mime_priority_overrides = (("*", DIAGRAM_MIME, 1),)

    @staticmethod
    def handle_mime(renderer: NbElementRenderer, data: MimeData, inline: bool) -> list[nodes.Element] | None:
        if data.mime_type == DIAGRAM_MIME:
            return [diagram_node(cast(Mapping[str, Any], data.content))]
        if data.mime_type == WIDGET_VIEW_MIMETYPE:
            return [StockWidget()]
        return None


def write_diagram(writer: HTML5Translator, node: Diagram) -> None:
    builder = writer.builder
    page = builder.current_docname
    language = page_language(page, builder.config.language)
    writer.body.append(markup(node["setup"], language, "../" * page.count("/")))
    raise nodes.SkipNode


def write_stock_widget(writer: HTML5Translator, node: StockWidget) -> None:
    note = say("These controls need JupyterLab. To use them, run the command “booty lab”.")
    language = writer.config.language
    writer.body.append(f'<p class="booty-needs-lab" lang="{language}">{escape(note.text(language))}</p>')
    raise nodes.SkipNode
