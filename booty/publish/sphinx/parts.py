"""Keeps pages light: what a reader does not need at once goes into files beside the page, its parts.

A page's first board is sent whole. The others are stills, which host.js makes playable as they come near.
Folded code is sent as plain text, and book.js fetches its colours.
"""

import hashlib
import json
import re
from collections import defaultdict
from html import escape
from pathlib import Path

from bs4 import BeautifulSoup, Tag
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from booty.core.types import JsonObject
from booty.formats.files import write_whole
from booty.formats.pictures import as_address
from booty.publish.build.runtime import FRONT_END
from booty.publish.sphinx.boards import Diagram, drawn

# sw.js knows this name too.
FOLDER = "_parts"
# A board's picture, its description, and the two layers that show the last move and the one that is tried.
_BOARD = re.compile(
    r'(?P<opening><div class="bx-board"[^>]*>)(?P<picture><svg [^>]*aria-label="(?P<words>[^"]*)".*?)</svg>'
    r'(?P<layers><svg class="bx-motion"[^>]*>(?P<last>.*?)</svg><svg[^>]*>(?P<tried>.*?)</svg>)',
    re.DOTALL,
)
_CARD_PICTURE = re.compile(r'href="[./]*(_static/cards/[^"]+)"')
_LAYER_STYLE = re.compile(r"^\.bx-(?:held|ghost) \{.*\}$", re.MULTILINE)


def write_parts(app: Sphinx, tree: nodes.document, page: str) -> None:
    if not isinstance(app.builder, StandaloneHTMLBuilder):
        return
    folder, pictures = Path(app.outdir, page).parent, Path(app.config.booty_edition).parent
    # A section's boards travel together, so the folded ones are there before anybody unfolds them.
    sections: dict[nodes.Element, list[Diagram]] = defaultdict(list)
    for number, board in enumerate(tree.findall(Diagram)):
        board["markup"] = drawn(board, page, app.config)
        if board["markup"] and (number or _is_folded(board)):
            sections[next((up for up in _around(board) if isinstance(up, nodes.section)), tree)].append(board)
    for boards in sections.values():
        stills = [_still(board["markup"], folder, pictures, folded=_is_folded(board)) for board in boards]
        part = _write(
            folder,
            json.dumps([rest for _, rest in stills], ensure_ascii=False, separators=(",", ":")),
            "json",
        )
        for number, (board, (root, _)) in enumerate(zip(boards, stills, strict=True)):
            root["data-part"] = f"{part}#{number}"
            board["markup"] = str(root.parent)
    for code in [block for block in tree.findall(nodes.literal_block) if _is_folded(block)]:
        text = code.astext()
        part = _write(folder, app.builder.highlighter.highlight_block(text, code.get("language", "")), "txt")
        plain = f'<div class="highlight"><pre>{escape(text, quote=False)}</pre></div>'
        html = f'<div class="highlight-python notranslate" data-coloured="{part}">{plain}</div>'
        code.parent.replace(code, nodes.raw("", html, format="html"))


def _still(markup: str, folder: Path, pictures: Path, *, folded: bool) -> tuple[Tag, JsonObject]:
    """A board to look at, and the rest that it needs to be played. In sight, it has its full size already."""

    def embedded(address: re.Match[str]) -> str:
        """An SVG that is shown as an image may load no other file."""
        return f'href="{as_address(pictures.joinpath(address[1]).read_bytes())}"'

    def picture(board: re.Match[str]) -> str:
        svg, after = board["picture"], ">" + board["layers"]
        if folded:
            style = "".join(_LAYER_STYLE.findall((FRONT_END / "explorer.css").read_text(encoding="utf-8")))
            svg, after = f"{svg}<style>{style}</style>{board['last']}{board['tried']}", ' loading="lazy">'
        file = _write(folder, _CARD_PICTURE.sub(embedded, svg) + "</svg>", "svg")
        return f'{board["opening"]}<img src="{file}" alt="{board["words"]}"{after}'

    page = BeautifulSoup(_BOARD.sub(picture, markup), "html.parser")
    [root], [start], [frame] = map(page.select, (".booty-explorer", "script", ".bx-frame"))
    rest = {"config": root.attrs.pop("data-config"), "start": json.loads(start.extract().get_text())}
    if folded:
        rest["frame"] = markup.partition('role="none">')[2].rpartition("</fieldset>")[0]
        # It is mostly seen without scripts, and then the picture, the cards' names and the verdict will do.
        hands = frame.select(".bx-seats > li:has(.bx-cards)") or frame.select(".bx-turn")
        told = [*frame.select(".bx-prompt, .bx-facts"), *hands]
        cards = page.new_tag("p", string="\n".join(filter(None, map(_in_words, told))))
        still = page.new_tag("div", attrs={"class": "booty-still"})
        still.extend([*frame.select(".bx-board > img"), cards, *frame.select(".bx-note")])
        frame.clear()
        frame.append(still)
    return root, rest


def _in_words(part: Tag) -> str:
    cards = ", ".join(str(card["aria-label"]) for card in part.select(".bx-card, .bx-mini"))
    owner = part.find("b")
    return f"{owner.get_text()}: {cards}" if owner and cards else part.get_text(" ", strip=True)


def _write(folder: Path, text: str, ending: str) -> str:
    """A part is named for its contents, so no cache can mix two editions."""
    content = text.encode()
    name = f"{FOLDER}/{hashlib.sha256(content).hexdigest()[:16]}.{ending}"
    if not (folder / name).is_file():
        write_whole(folder / name, content)
    return name


def _around(node: nodes.Element) -> list[nodes.Element]:
    return [] if node.parent is None else [node.parent, *_around(node.parent)]


def _is_folded(node: nodes.Element) -> bool:
    return any(up.get("tag") == "details" and "open" not in up["html"] for up in _around(node))
