"""The Sphinx extension that makes the site live.

Under plain `sphinx-build` it also runs the pages and adds the runtime, for a site in one language.
`booty build` does both once for all its languages, and says so by setting `booty_executed`.
"""

import shutil
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.transforms import SphinxTransform
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

from booty.core.errors import BadInput
from booty.core.i18n import LOCALE
from booty.formats.files import write_whole
from booty.publish.build import pyodide, runtime, site_rules, sources
from booty.publish.notebooks import execution, links
from booty.publish.sphinx import PageContext, boards, english_only, page_frame, parts

logger = logging.getLogger(__name__)


class KeepEnglish(SphinxTransform):
    """Hides the programmers' pages from gettext, both when it extracts and when it translates."""

    default_priority = 15  # Sphinx translates at 20.

    def apply(self, **_: object) -> None:
        if self.env.docname.startswith(boards.ENGLISH_ONLY):
            self.document.settings.language_code = "en"  # For the quotation marks.
            for node in self.document.findall(nodes.TextElement):
                # Sphinx unwraps an inline node that has this attribute, and a link would lose its text.
                if not isinstance(node, nodes.Inline):
                    node["translatable"] = False


def configure(app: Sphinx, config: Config) -> None:
    # The cache's name changes with the engine, and for a changed setting Sphinx reads every page again.
    config.nb_execution_cache_path = config.booty_executed or str(execution.cache_in(Path(app.doctreedir)))
    config.booty_runtime = config.booty_runtime or runtime.address(site_rules.edition_of(config))
    # Sphinx writes each .mo beside its .po, so it is given a copy, outside the package.
    copies = Path(app.doctreedir, "locale")
    config.locale_dirs = [str(copies)]
    if config.language != "en":
        try:
            original = sources.book_catalogue(config.language)
        except BadInput as error:
            raise SphinxError(str(error)) from None
        copy = copies / original.relative_to(LOCALE)
        if not (copy.is_file() and copy.read_bytes() == original.read_bytes()):
            write_whole(copy, original.read_bytes())


def run_pages(app: Sphinx, env: BuildEnvironment, names: list[str]) -> None:
    if not app.config.booty_executed and app.config.nb_execution_mode == "cache":
        pages = [Path(env.doc2path(name)) for name in names]
        try:
            execution.execute(Path(app.srcdir), pages, Path(app.config.nb_execution_cache_path))
        except BadInput as error:
            raise SphinxError(str(error)) from None


def drop_widget_state(app: Sphinx, env: BuildEnvironment) -> None:
    """No page can use a saved widget state, which is large. MyST-NB has no setting for leaving it out."""
    for metadata in getattr(env, "nb_metadata", {}).values():
        metadata.get("js_files", {}).pop("ipywidgets_state", None)


def refuse_other_origins(app: Sphinx, page: str, template: str, context: PageContext, tree: object) -> None:
    addresses = [str(file.filename) for file in (*context["script_files"], *context["css_files"])]
    if isinstance(tree, nodes.document):
        addresses += [image["uri"] for image in tree.findall(nodes.image)]
    for address in addresses:
        if address.startswith(("http:", "https:", "//")):
            logger.warning("the page would load %s from another origin", address, location=page)


def complete(app: Sphinx, error: Exception | None) -> None:
    if error or app.config.booty_executed or app.builder.name != "html":
        return
    site, cache, edition = Path(app.outdir), Path(app.doctreedir), site_rules.edition_of(app.config)
    files = runtime.runtime_files(cache, pyodide.fetch(), edition, compiled=False)
    if "docs/print" in app.env.found_docs:
        files |= site_rules.printed_files(cache, edition)
    shutil.rmtree(site / "runtime", ignore_errors=True)
    for name, file in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, site / name)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension("booty.publish.paper.downloads")
    app.setup_extension("booty.publish.build.site_rules")
    app.add_config_value("booty_executed", "", "env")
    app.add_config_value("booty_runtime", "", "html")
    app.add_node(boards.Diagram, html=(boards.write_diagram, None))
    app.add_node(boards.UnrunWidget, html=(boards.write_unrun_widget, None))
    app.add_transform(KeepEnglish)
    app.connect("config-inited", configure)
    app.connect("env-before-read-docs", run_pages)
    app.connect("env-updated", drop_widget_state)
    english_only.setup(app)
    links.setup(app)
    app.connect("doctree-resolved", parts.write_parts, priority=900)
    app.connect("html-page-context", page_frame.add_frame)
    app.connect("html-page-context", refuse_other_origins, priority=900)
    app.connect("build-finished", complete)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
