"""Fails a build whose prose, examples or translations disagree with the engine."""

from collections.abc import Iterator
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms import SphinxTransform
from sphinx.util import logging

from booty.content import checks
from booty.publish.book.domain import contents_of
from booty.publish.checks import catalogues, retellings
from booty.publish.sphinx.boards import page_language

_LOG = logging.getLogger(__name__)


class NoteUntranslated(SphinxTransform):
    default_priority = 21  # Sphinx translates at 20, and marks each passage.

    def apply(self, **_: object) -> None:
        if page_language(self.env.docname, self.config.language) == "en":
            return
        for node in self.document.findall(nodes.TextElement):
            # A field is a notebook's front matter, which no reader sees.
            in_field = isinstance(node.parent, nodes.field | nodes.field_body)
            if node.get("translated") is False and not in_field:
                contents_of(self.env).enter("untranslated", node.rawsource, node.line or 0)


def _faults(app: Sphinx, env: BuildEnvironment) -> Iterator[str]:
    contents, language = contents_of(env), app.config.language
    yield from checks.faults()
    yield from contents.faults()
    yield from retellings.faults(Path(app.srcdir))
    if language != "en":
        yield from catalogues.faults(language)
        yield from (
            f"{each.at}: there is no translation of: {each.name}" for each in contents.entries("untranslated")
        )


def _audit(app: Sphinx, env: BuildEnvironment) -> None:
    # The sentences to translate are needed most while others still disagree. Notebooks check themselves.
    # An edition has no say in the book's own sources, and its boards were checked as they were carried over.
    if app.builder.name in ("gettext", "notebooks") or app.config.booty_edition:
        return
    for fault in _faults(app, env):
        _LOG.error(fault)
        app.statuscode = 1


def setup(app: Sphinx) -> None:
    app.add_transform(NoteUntranslated)
    # This comes on every build, even one that finds no page changed.
    app.connect("env-updated", _audit)
