"""The Sphinx directive `{notices}`, which folds a licence under each line `NAME | WHAT IT IS | FILE`.

FILE is one of those kept in `licences/`, or `PACKAGE:FILE` for a file of an installed package.
"""

import re
from html import escape
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from booty.publish.book.markup import Tag, raw, tag
from booty.publish.build.pyodide import library_folder
from booty.publish.notebooks.jupyterlite import wheels_in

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
        return [self._line(*map(str.strip, line.split("|"))) for line in self.content]

    def _line(self, name: str, use: str, source: str) -> Tag:
        try:
            return _fold(name, use, licence_text(source))
        except (OSError, metadata.PackageNotFoundError) as error:
            raise self.error(f"The site ships {name}, but its licence cannot be read. {error}") from error


class WheelNotices(SphinxDirective):
    """The licences inside the wheels that JupyterLite's Python loads."""

    def run(self) -> list[nodes.Node]:
        folds: list[nodes.Node] = []
        for wheel in wheels_in(library_folder()):
            with ZipFile(wheel) as archive:
                files = [name for name in archive.namelist() if re.search(r"info/.*(LICEN.E|COPYING)", name)]
                text = "\n".join(archive.read(name).decode() for name in files)
            name, version, *_ = wheel.name.split("-")
            folds.append(_fold(name, version, text))
        return folds


def _fold(name: str, use: str, text: str) -> Tag:
    summary = tag("summary", "", nodes.strong("", name), tag("span", "", nodes.Text(f" {use}")))
    # Raw, or Sphinx would colour the text as code or curl its quotes.
    return tag("details", "fold licence", summary, tag("pre", "no-search", raw(escape(text))))


def setup(app: Sphinx) -> None:
    app.add_directive("notices", Notices)
    app.add_directive("wheel-notices", WheelNotices)
