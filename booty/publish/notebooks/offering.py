"""The Sphinx extension that offers a page's notebook on the site, and has the builder that drafts it."""

from html import escape
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from booty.core.i18n import say
from booty.publish import house
from booty.publish.notebooks.drafting import NotebookBuilder
from booty.publish.notebooks.places import FOLDER, download_name, places

GUIDE = "docs/manual/install"
_HOW = say("How to open it")


def _link_to_pages(app: Sphinx, tree: nodes.document) -> None:
    """A notebook may link to another by its place in `booty lab`. On the site, that is the other's page."""
    pages = {place: page for page, place in places().items()}
    for link in tree.findall(addnodes.pending_xref):
        if link["reftype"] == "myst" and link["reftarget"] in pages:
            link.attributes.update(refdomain="doc", reftarget=pages[link["reftarget"]], reftargetid=None)


def _offer(app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object) -> None:
    # Only `booty build` makes the notebooks.
    if not app.config.booty_executed or page not in places():
        return
    language, root = app.config.language, "../" * (page.count("/") + (app.config.language != "en"))
    if any(house.agreement_of(app.config)):
        label = say("Download as a notebook, with the designer's rules")
    else:
        label = say("Download as a notebook")
    address = root + FOLDER + download_name(places()[page])
    links = [
        f'<a class="booty-download" download href="{escape(address)}">{escape(label.text(language))}</a>'
    ]
    if GUIDE in app.env.found_docs:
        links.append(f'<a href="{root}{GUIDE}.html">{escape(_HOW.text(language))}</a>')
    context["body"] += f'<p class="booty-take-away">{" ".join(links)}</p>\n'


def setup(app: Sphinx) -> None:
    app.add_builder(NotebookBuilder)
    app.connect("doctree-read", _link_to_pages)
    app.connect("html-page-context", _offer)
