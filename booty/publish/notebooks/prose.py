"""Writes a page's prose as the plain Markdown that Jupyter reads."""

import mimetypes
import re
from base64 import b64encode
from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path
from textwrap import indent
from typing import Any

from bs4 import BeautifulSoup
from docutils import nodes

# What only works on the site.
_CONTROLS = {"progress", "copy-link", "headerlink", "toctree-wrapper", "more"}
# What says nothing unless it leads somewhere.
_SIGNPOSTS = {"go", "why", "lab"}
_CARD_HEIGHT = 84
_UNSEEN = (nodes.Invisible, nodes.system_message)


def kind(node: nodes.Node) -> str:
    """The node's name, or the HTML element that one of the book's own stands for."""
    return str(node.get("tag", node.tagname)) if isinstance(node, nodes.Element) else "text"


def classes(node: nodes.Node) -> set[str]:
    return set(node["classes"]) if isinstance(node, nodes.Element) else set()


def escaped(text: str) -> str:
    text = re.sub(r"[\\`*\[\]<|~]|(?<!\w)_|_(?!\w)|&(?=\w+;)", r"\\\g<0>", text)
    # Jupyter takes out mathematics before it reads the Markdown.
    return text.replace("$", r"\\$")


def picture(content: bytes, mime: str, alt: str, size: str = "") -> str:
    """Not an attachment, since JupyterLab shows no attached SVG."""
    return f'<img alt="{escape(alt)}"{size} src="data:{mime};base64,{b64encode(content).decode()}">'


class Prose:
    def __init__(self, book: Path, address: Callable[[nodes.reference], str | None]) -> None:
        """`address` says where a link leads from this notebook. Without one, only its text is kept."""
        self.book, self.address = book, address

    def is_left_out(self, node: nodes.Node) -> bool:
        if isinstance(node, _UNSEEN) or classes(node) & _CONTROLS:
            return True
        return bool(classes(node) & _SIGNPOSTS) and not self._leads_on(node)

    def _leads_on(self, node: nodes.Node) -> bool:
        return any(map(self.address, node.findall(nodes.reference)))

    def blocks(self, parts: Iterable[nodes.Node], gap: str = "\n\n") -> str:
        return gap.join(filter(None, map(self.block, parts)))

    def block(self, node: Any) -> str:
        if self.is_left_out(node):
            return ""
        match kind(node):
            case "paragraph" | "p" if "step" in classes(node):
                return f"**{self.line(node)}**"
            case "p" if "statement" in classes(node) and "designer" not in classes(node):
                return f"> {self.line(node)}"
            case "paragraph" if "key" in classes(node) and not self._leads_on(node):
                return self._inline(node[0]).strip()  # The rest is a sentence made of its link.
            case "topic" if "contents" in classes(node):
                return self.block(node[-1][0][-1])  # Without its own title and the page's.
            case "title" | "term" | "caption" | "rubric":
                return f"**{self.line(node)}**"
            case "literal_block":
                fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", node.astext()))])
                language = node.get("language", "").replace("default", "").replace("none", "")
                return f"{fence}{language}\n{node.astext().rstrip()}\n{fence}"
            case "ul" if "components" in classes(node):
                return self._table(list(zip(*(item.children for item in node.children), strict=True)))
            case "bullet_list" | "enumerated_list" | "ul":
                return self._list(node)
            case "table":
                return self._table([row.children for row in node.findall(lambda n: kind(n) in ("row", "tr"))])
            case "details":
                summary, *body = node.children
                title = escape(summary.astext(), quote=False)
                return f"<details><summary>{title}</summary>\n\n{self.blocks(body)}\n\n</details>"
            case "block_quote":
                return indent(self.blocks(node.children), "> ", lambda _: True)
            case "transition":
                return "---"
            case "raw" | "image" | "text":
                return self._inline(node).strip()
        is_line = isinstance(node, nodes.TextElement) or kind(node) in ("p", "span", "summary")
        return self.line(node) if is_line or "fan" in classes(node) else self.blocks(node.children)

    def line(self, node: nodes.Node) -> str:
        return " ".join(self._within(node).split())

    def _within(self, node: nodes.Node) -> str:
        return "".join(map(self._inline, node.children))

    def _inline(self, node: Any) -> str:
        if kind(node) == "raw":
            return self._html(node.astext()) if "html" in node["format"] else ""
        if self.is_left_out(node):
            return ""
        if "badge" in classes(node):
            return (
                f"**{self.line(node)}:**" if "statement" in classes(node.parent) else f" ({self.line(node)})"
            )
        if "mark" in classes(node):
            return f"*({self.line(node)})*"
        if "source" in classes(node.parent) and node is not node.parent[0]:
            return f" in `{node.astext()}`"
        match kind(node):
            case "text":
                return escaped(node.astext())
            case "strong" | "b":
                return f"**{self.line(node)}**"
            case "emphasis":
                return f"*{self.line(node)}*"
            case "literal" | "code":
                return f"`` {node.astext()} ``" if "`" in node.astext() else f"`{node.astext()}`"
            case "reference" if address := self.address(node):
                return f"[{self.line(node)}]({address})"
            case "image":
                file = self.book / node["uri"]
                return picture(file.read_bytes(), mimetypes.guess_type(file)[0] or "", node.get("alt", ""))
        return self._within(node)

    def _html(self, html: str) -> str:
        """Jupyter drops scripts and inline SVG, but shows an SVG that is an image's source."""
        if not (svg := re.search("<svg.*</svg>", html, re.DOTALL)):
            return "" if "<script" in html else html
        named = BeautifulSoup(html, "html.parser").select_one("[aria-label]")
        size = "" if " width=" in svg[0].partition(">")[0] else f' height="{_CARD_HEIGHT}"'
        return (
            picture(svg[0].encode(), "image/svg+xml", str(named["aria-label"]) if named else "", size) + " "
        )

    def _list(self, node: Any) -> str:
        items = []
        for number, item in enumerate(node.children, node.get("start", 1)):
            mark = f"{number}. " if kind(node) == "enumerated_list" else "- "
            is_plain = all(kind(part).endswith("_list") for part in item.children[1:])
            text = self.blocks(item.children, "\n" if is_plain else "\n\n")
            items.append(mark + indent(text, " " * len(mark)).lstrip())
        return "\n".join(items)

    def _table(self, rows: list[Any]) -> str:
        head, *body = ([re.sub(r"(?<!\\)\|", r"\\|", self._inline(cell)) for cell in row] for row in rows)
        lines = (head, ["---"] * len(head), *body)
        return "\n".join(f"| {' | '.join(' '.join(cell.split()) for cell in line)} |" for line in lines)
