"""The Sphinx extension that links a page to its notebook, and has the builder that drafts it."""

from html import escape

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from booty.core.i18n import say
from booty.publish.build import pyodide
from booty.publish.notebooks import jupyterlite
from booty.publish.notebooks.builder import NotebookBuilder
from booty.publish.notebooks.places import FOLDER, download_name, places
from booty.publish.sphinx import PageContext
from booty.publish.sphinx.boards import ENGLISH_ONLY, page_language


def _link_to_pages(app: Sphinx, tree: nodes.document) -> None:
    """A notebook may link to another by its place in `booty lab`. On the site, that is the other's page."""
    pages = {place: page for page, place in places().items()}
    for link in tree.findall(addnodes.pending_xref):
        if link["reftype"] == "myst" and link["reftarget"] in pages:
            link.attributes.update(refdomain="doc", reftarget=pages[link["reftarget"]], reftargetid=None)


def _root(app: Sphinx, page: str) -> str:
    return "../" * (page.count("/") + int(app.config.language != "en"))


def _lite_link(app: Sphinx, page: str, marks: str = "") -> str:
    """Only `booty build` makes JupyterLite, and only if it has the wheels."""
    if not (
        app.config.booty_executed and page in places() and jupyterlite.wheels_in(pyodide.library_folder())
    ):
        return ""
    label = say("Open as a notebook").text(page_language(page, app.config.language))
    return f'<a {marks} href="{_root(app, page)}{jupyterlite.address(places()[page])}">{escape(label)}</a>'


def _link_code(app: Sphinx, tree: nodes.document, page: str) -> None:
    if app.builder.format != "html" or not (link := _lite_link(app, page)):
        return
    for block in list(tree.findall(nodes.literal_block)):
        is_cell = block.parent.get("nb_element") == "cell_code_source"
        is_example = block.get("language") in ("python", "pycon") and page.startswith(ENGLISH_ONLY)
        if is_cell or is_example:
            line = nodes.raw("", f'<p class="booty-run no-search">{link}</p>', format="html")
            block.parent.insert(block.parent.index(block) + 1, line)


def _offer(app: Sphinx, page: str, _template: str, context: PageContext, _tree: object) -> None:
    if not app.config.booty_executed or page not in places():
        return
    label = say("Download it")
    if not (link := _lite_link(app, page, "data-open-notebook")):
        label = say("Download as a notebook")
    address = _root(app, page) + FOLDER + download_name(places()[page])
    words = escape(label.text(page_language(page, app.config.language)))
    download = f'<a class="booty-download" download href="{escape(address)}">{words}</a>'
    context["body"] += f'<p class="booty-take-away">{link} {download}</p>\n'


def setup(app: Sphinx) -> None:
    app.add_builder(NotebookBuilder)
    app.connect("doctree-read", _link_to_pages)
    app.connect("doctree-resolved", _link_code, priority=800)
    app.connect("html-page-context", _offer)
