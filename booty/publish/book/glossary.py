"""Sorts the glossary by its terms as translated."""

import unicodedata

from docutils import nodes
from sphinx.application import Sphinx


def _plain_term(item: nodes.Node) -> str:
    letters = unicodedata.normalize("NFD", item.children[0].astext().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _sort(_app: Sphinx, doctree: nodes.document) -> None:
    for terms in list(doctree.findall(nodes.definition_list)):
        if "glossary" in terms["classes"]:
            terms.children.sort(key=_plain_term)


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _sort)
