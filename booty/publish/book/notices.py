"""The Sphinx directive `{notices}`, which folds a licence under each line `NAME | WHAT IT IS | FILE`.

FILE is one of those kept in `licences/`, or `PACKAGE:FILE` for a file of an installed package.
"""

from html import escape
from importlib import metadata
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from booty.publish.book.markup import Tag, raw, tag

KEPT = Path(__file__).parent.parent / "licences"


def licence_text(source: str) -> str:
    package, _, name = source.rpartition(":")
    if not package:
        return (KEPT / name).read_text(encoding="utf-8")
    files = [file for file in metadata.files(package) or () if file.name == name]
    if not files:
        raise FileNotFoundError(f"The installed {package} has no file {name}")
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


class Notices(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        return [self._fold(*map(str.strip, line.split("|"))) for line in self.content]

    def _fold(self, name: str, use: str, source: str) -> Tag:
        try:
            text = licence_text(source)
        except (OSError, metadata.PackageNotFoundError) as error:
            raise self.error(f"The site ships {name}, but its licence cannot be read. {error}") from error
        summary = tag("summary", "", nodes.strong("", name), tag("span", "", nodes.Text(f" {use}")))
        # Raw, or Sphinx would colour the text as code or curl its quotes.
        body = tag("pre", "no-search", raw(escape(text)))
        return tag("details", "fold licence", summary, body)


def setup(app: Sphinx) -> None:
    app.add_directive("notices", Notices)
