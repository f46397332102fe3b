"""Writes a page's prose as the plain Markdown that Jupyter reads, by way of HTML."""

import mimetypes
from base64 import b64encode
from collections.abc import Callable
from html import escape
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from docutils import frontend, nodes, utils
from docutils.writers.html5_polyglot import HTMLTranslator, Writer
from markdownify import MarkdownConverter

# What works only on the site, and what says nothing unless it leads somewhere.
_LEFT_OUT = """
    script, .progress, .copy-link, .headerlink, .toctree-wrapper, .system-message, .topic-title,
    :is(.go, .why, .lab, .key > :not(:first-child)):not(:has(a), a)
"""
# For the book's own styles: the plain element, and the text before and after it.
_PLAIN = {
    ".step, dt, .rubric, .admonition-title": ("b", "", ""),
    ".statement:not(.designer)": ("blockquote", "", ""),
    ".statement > .badge": ("b", "", ":"),
    ":not(.statement) > .badge": ("span", " (", ")"),
    ".mark": ("i", "(", ")"),
    "dd": ("div", "", ""),
}
_CARD_HEIGHT = 84
_SETTINGS = frontend.get_default_settings(Writer)
# Where a link leads from this notebook. With None, only its text is kept.
Address = Callable[[nodes.reference], str | None]


class _Html(HTMLTranslator):
    def __init__(self, book: Path, address: Address) -> None:
        super().__init__(utils.new_document("", _SETTINGS))
        self.book, self.address = book, address

    def unknown_visit(self, node: nodes.Node) -> None:
        assert isinstance(node, nodes.Element)
        self.body.append(self.starttag(node, node.get("tag", "div"), ""))

    def unknown_departure(self, node: nodes.Node) -> None:
        assert isinstance(node, nodes.Element)
        self.body.append(f"</{node.get('tag', 'div')}>")

    def visit_inline(self, node: nodes.inline) -> None:
        # docutils would turn the class "mark" into an element, and take it off the node.
        self.body.append(self.starttag(node, "span", ""))

    def depart_inline(self, node: nodes.inline) -> None:
        self.body.append("</span>")

    def visit_reference(self, node: nodes.reference) -> None:
        self.body.append(f'<a href="{escape(address)}">' if (address := self.address(node)) else "<span>")

    def depart_reference(self, node: nodes.reference) -> None:
        self.body.append("</a>" if self.address(node) else "</span>")

    def visit_literal(self, node: nodes.literal) -> None:
        self.body.append(f"<code>{escape(node.astext())}</code>")
        raise nodes.SkipNode

    def visit_literal_block(self, node: nodes.literal_block) -> None:
        self.body.append(f'<pre lang="{node.get("language", "")}">{escape(node.astext())}</pre>')
        raise nodes.SkipNode

    def visit_image(self, node: nodes.image) -> None:
        file = self.book / node["uri"]
        self.body.append(_picture(file.read_bytes(), mimetypes.guess_type(file)[0], node.get("alt", "")))
        raise nodes.SkipNode


class _Markdown(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        # Jupyter takes out mathematics before it reads the Markdown.
        return str(super().escape(text, parent_tags)).replace("$", r"\\$")  # type: ignore[misc]

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return str(el)

    def convert_svg(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Jupyter drops inline SVG, but shows one that is an image's source."""
        named = el if el.has_attr("aria-label") else el.find_parent(attrs={"aria-label": True})
        size = "" if el.has_attr("width") else f' height="{_CARD_HEIGHT}"'
        return (
            _picture(str(el).encode(), "image/svg+xml", str(named["aria-label"]) if named else "", size) + " "
        )

    def convert_summary(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"<summary>{escape(el.get_text(), quote=False)}</summary>\n\n"

    def convert_details(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n<details>{text.strip()}\n\n</details>\n\n"


def _picture(content: bytes, mime: str | None, alt: str, size: str = "") -> str:
    """Not an attachment, since JupyterLab shows no attached SVG."""
    return f'<img alt="{escape(alt)}"{size} src="data:{mime};base64,{b64encode(content).decode()}"/>'


_CONVERTER = _Markdown(bullets="-", escape_misc=True, code_language_callback=lambda pre: pre["lang"])


def escaped(text: str) -> str:
    return _CONVERTER.escape(text, set())


def markdown(book: Path, address: Address, *parts: nodes.Node) -> str:
    html = _Html(book, address)
    for part in parts:
        part.walkabout(html)
    # As XML, so that SVG keeps the case of its names.
    soup = BeautifulSoup(f"<div>{''.join(html.body)}</div>", "xml")
    for element in soup.select(_LEFT_OUT):
        element.decompose()
    for element in soup.select(".source > code + code"):
        element.insert_before(" in ")
    for selector, (name, before, after) in _PLAIN.items():
        for element in soup.select(selector):
            element.name = name
            element.insert(0, before)
            element.append(after)
    return str(_CONVERTER.convert_soup(soup)).strip()
