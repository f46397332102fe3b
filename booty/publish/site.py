"""The Sphinx extension that makes the site live."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.typing import ExtensionMetadata

from booty.publish import renderer, sources


def choose_execution_cache(app: Sphinx, config: Config) -> None:
    folder = Path(app.doctreedir, "executed", sources.execution_digest(Path(app.srcdir)))
    config.nb_execution_cache_path = str(folder)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_node(renderer.Diagram, html=(renderer.write_diagram, None))
    app.add_node(renderer.StockWidget, html=(renderer.write_stock_widget, None))
    app.connect("config-inited", choose_execution_cache)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
