"""The Sphinx builder `notebooks`, which turns resolved pages into notebooks that are yet to be run.

Each page is written twice. The copy for `booty lab` links to its siblings. A download may be alone in its
folder, so it keeps only their text.
"""

import posixpath
from collections.abc import Iterator
from copy import deepcopy
from functools import cache, partial
from pathlib import Path
from typing import Any, cast
from urllib.parse import quote, urlsplit

import nbformat
from docutils import nodes
from nbformat import NotebookNode
from sphinx.builders.dummy import DummyBuilder

from booty.content.book import book_of
from booty.content.lesson import Lesson
from booty.games import NAMES, game_called
from booty.publish.build import site_rules
from booty.publish.notebooks import code, execution
from booty.publish.notebooks.places import download_name, places
from booty.publish.notebooks.prose import escaped, markdown
from booty.publish.sphinx.boards import Diagram, game_of

_ABOUT = (
    "*This notebook was made from the Booty Hunter rulebook. If its boards show as text, run all cells. "
    "To play on a board, pass its state to `booty.explore`. An `assert` holds what the book states.*"
)

# A piece of a notebook: some Markdown, or a code cell.
Piece = str | NotebookNode


class NotebookBuilder(DummyBuilder):
    name = "notebooks"
    epilog = ""

    def init(self) -> None:
        self.headings = cache(self._headings)

    def get_relative_uri(self, from_: str, to: str, typ: str | None = None) -> str:
        return to

    def write_doc(self, docname: str, doctree: nodes.document) -> None:
        place = places()[docname]
        for alone, file in (False, f"lab/{place}"), (True, f"downloads/{download_name(place)}"):
            path = Path(self.outdir, file)
            path.parent.mkdir(parents=True, exist_ok=True)
            nbformat.write(_Draft(self, docname, alone=alone).of(doctree), path)

    def _headings(self, page: str) -> dict[str, str]:
        """For each anchor of a page, that of its heading in Jupyter, which goes by the heading's text."""
        return {
            anchor: quote(section[0].astext().replace(" ", "-"))
            for section in self.env.get_doctree(page).findall(nodes.section)
            for part in section.findall(nodes.Element)
            for anchor in part["ids"]
        }


class _Draft:
    def __init__(self, builder: NotebookBuilder, page: str, *, alone: bool) -> None:
        self.builder, self.page, self.alone = builder, page, alone
        self.prose = partial(markdown, Path(builder.srcdir), self._address)
        self.source = execution.read(Path(builder.env.doc2path(page)))

    def of(self, tree: nodes.document) -> NotebookNode:
        pieces = list(self._pieces(tree.next_node(nodes.section) or tree))
        if tree.next_node(_is_book_board):
            config, game = self.builder.config, game_of(self.page) or NAMES[0]
            file = site_rules.edition_of(config).file_for(game)
            pieces[1:1] = [_ABOUT, *code.opening_cells(site_rules.rules_of(config)[game], file)]
        new: Any = nbformat.v4
        cells: list[NotebookNode] = []
        for piece in filter(None, pieces):
            if not isinstance(piece, str):
                cells.append(piece)
            elif cells and cells[-1].cell_type == "markdown" and not piece.startswith("#"):
                cells[-1].source += f"\n\n{piece}"
            else:
                cells.append(new.new_markdown_cell(piece))
        # With its page's own metadata and cells, it finds that page's outputs in the cache.
        metadata = self.source.metadata if self.source else {}
        return cast(NotebookNode, new.new_notebook(cells=cells, metadata=metadata))

    def _address(self, link: nodes.reference) -> str | None:
        address: str = link.get("refuri", f"#{link.get('refid')}")
        if urlsplit(address).scheme:
            return address
        page, _, anchor = address.partition("#")
        page = page or self.page
        if page not in places() or (self.alone and page != self.page):
            return None
        heading = f"#{found}" if (found := self.builder.headings(page).get(anchor)) else ""
        if page == self.page:
            return heading or None
        return posixpath.relpath(places()[page], posixpath.dirname(places()[self.page]) or ".") + heading

    def _pieces(self, node: Any) -> Iterator[Piece]:
        if isinstance(node, nodes.title) and isinstance(node.parent, nodes.section):
            depth = sum(isinstance(up, nodes.section) for up in _around(node))
            yield f"{'#' * depth} {self.prose(*node.children)}"
        elif _is_own_cell(node):
            yield deepcopy(cast(NotebookNode, self.source).cells[node["cell_index"]])
        elif _is_block(node):
            yield from code.block_cells(node.astext(), node["language"])
        elif "lesson" in classes(node):
            yield from self._lesson(node)
        elif isinstance(node, Diagram):
            yield from self._board(node)
        elif isinstance(node, nodes.Element) and node.get("tag") == "summary":
            yield self._caption(node)
        elif isinstance(node, nodes.section) or _holds_cells(node):
            for child in node.children:
                yield from self._pieces(child)
        else:
            yield self.prose(node)

    def _caption(self, summary: nodes.Element) -> str:
        """Cells cannot stand in a fold, so its title stands above them."""
        if "label" not in classes(summary[0]):
            return ""
        label, *title = summary.children
        return f"**{self.prose(label)}:** {escaped(''.join(part.astext() for part in title).strip())}"

    def _board(self, board: Any) -> Iterator[Piece]:
        setup = board["setup"]
        if "record" in setup:
            book = book_of(game_called(game_of(self.page)))
            yield from (escaped(it) if isinstance(it, str) else it for it in code.game_cells(book.annotated))
        else:
            yield code.example_cell(board["example"], all_hands=setup["all_hands"])

    def _lesson(self, node: Any) -> Iterator[Piece]:
        setup, hints = node[0]["setup"], node.children[1:]
        lesson: Lesson = book_of(game_called(game_of(self.page))).lessons[setup["task"]]
        board, answer = code.lesson_cells(setup["task"], lesson)
        yield f"**Your move:** {escaped(lesson.prompt.text())} Run the next cell to try it."
        yield board
        yield self.prose(*hints)
        yield answer


def classes(node: nodes.Node) -> list[str]:
    return node["classes"] if isinstance(node, nodes.Element) else []


def _around(node: nodes.Element) -> list[nodes.Element]:
    return [] if node.parent is None else [node.parent, *_around(node.parent)]


def _is_own_cell(node: Any) -> bool:
    return isinstance(node, nodes.container) and node.get("nb_element") == "cell_code"


def _is_block(node: nodes.Node) -> bool:
    """A rule's source is only to be read: it is part of a class."""
    is_python = isinstance(node, nodes.literal_block) and node.get("language") in ("python", "pycon")
    return is_python and "code" not in classes(node.parent)


def _is_book_board(node: nodes.Node) -> bool:
    return isinstance(node, Diagram) and not any(map(_is_own_cell, _around(node)))


def _holds_cells(node: nodes.Element) -> bool:
    def is_cell(part: nodes.Node) -> bool:
        return (
            _is_own_cell(part) or _is_block(part) or isinstance(part, Diagram) or "example" in classes(part)
        )

    return node.next_node(is_cell, include_self=True) is not None
