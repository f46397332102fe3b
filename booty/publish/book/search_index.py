"""Gathers what the search can find: topics, each of which is one result.

A rule is a topic, together with the passages about it: questions, terms, rulings, variants and lessons.
Any other passage is a topic of its own.
"""

import re
from collections.abc import Iterator

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from booty.content.book import book_of
from booty.content.in_force import wording
from booty.core.i18n import say
from booty.core.kinds import KIND_NAMES
from booty.core.types import JsonObject
from booty.publish.book.domain import all_site_rules, contents_of
from booty.publish.build import site_rules
from booty.publish.sphinx.boards import ENGLISH_ONLY, game_of

Topic = JsonObject

_UNREAD = (nodes.section, nodes.title, nodes.topic, nodes.raw, nodes.Invisible, nodes.system_message)
# A ruling's statements are its rule's, and the rest are labels, boards, licences and a notebook's cells.
_UNREAD_CLASSES = {
    "statement",
    "step",
    "key",
    "fold",
    "lab",
    "in-force-notice",
    "glossary",
    "gallery",
    "cell",
    "no-search",
}
_CITED = "\0"
# "See rule 7." at the end of an answer says nothing that the result's own link does not.
_POINTER = re.compile(rf"(?:^|(?<=[.!?)]))\s*(?:[\w:]+\s+)?{_CITED}(?:[^.!?\0]{{0,6}}{_CITED})*\.?$")
# The links that only name a rule. The others are marks, such as "Ruling", which say whose a sentence is.
_NAMING = ("rule", "see", "number")


def topics(app: Sphinx) -> list[Topic]:
    rules = dict(_rules(app))
    others = []
    # The menu may have another name for a page, such as "Quick reference".
    menu = {
        app.builder.get_target_uri(page): [name]
        for toc in app.env.tocs.values()
        for tree in toc.findall(addnodes.toctree)
        for name, page in tree["entries"]
        if name
    }
    for page in sorted(app.env.found_docs):
        manual = page.startswith(ENGLISH_ONLY)
        if manual and app.config.language != "en":
            continue
        for passage, cited in _passages(app, page, rules):
            if cited and not manual:
                rules[cited]["passages"].append(passage)
            else:
                names = menu.get(passage["url"], [])
                others.append(passage | {"game": game_of(page), "manual": manual, "keywords": names})
    return [*rules.values(), *others]


def _rules(app: Sphinx) -> Iterator[tuple[str, Topic]]:
    language = app.config.language
    for name, played in site_rules.rules_of(app.config).items():
        book = book_of(played.game)
        for id, rule in played.rulebook().items():
            if not (place := contents_of(app.env).place("rule", id)):
                continue
            page, number = place
            heading = say(
                "{game}, rule {number}: {title}", game=played.game.title, number=number, title=rule.title
            )
            topic = {
                "rule": id,
                "game": name,
                "number": number,
                "url": f"{app.builder.get_target_uri(page)}#{rule.anchor}",
                "title": rule.title.text(language),
                "heading": heading.text(language),
                "keywords": book.keywords[id].text(language).split(",") if id in book.keywords else [],
                "lines": [
                    {"text": each.phrase.text(language)}
                    | ({} if each.kind == "designer" else {"badge": KIND_NAMES[each.kind].text(language)})
                    for each in wording(played, id)
                ],
                "examples": [each.title.text(language) for each in book.examples.values() if each.rule == id],
                "passages": [],
            }
            yield id, topic


def _passages(app: Sphinx, page: str, rules: dict[str, Topic]) -> Iterator[tuple[Topic, str | None]]:
    """Each section and glossary term of a page, with the rule that it belongs to."""
    doctree, anchors = (
        app.env.get_doctree(page),
        {rule.anchor for rule in all_site_rules(app.config).values()},
    )
    url, page_title = app.builder.get_target_uri(page), app.env.titles[page].astext()

    def passage(title: nodes.Node, body: list[nodes.Node], anchor: str) -> tuple[Topic, str | None]:
        blocks = list(_blocks(body))
        cited = [id for id in _citations(blocks) if id in rules]
        lines = [{"text": text} for block in blocks if (text := _sentences(block, rules))]
        found: Topic = {
            "title": _sentences(title, rules),
            "url": url + anchor,
            "page": page_title,
            "lines": lines,
        }
        if asks := page.endswith("/questions"):
            found["asks"] = True
        # A page's opening, or a summary of many rules, is about none of them.
        return found, cited[0] if cited and anchor and (asks or len(set(cited)) <= 2) else None

    for section in doctree.findall(nodes.section):
        if anchors.intersection(section["ids"]):
            continue
        anchor = f"#{section['ids'][0]}" if section.parent is not doctree and section["ids"] else ""
        found, cited = passage(section[0], section.children, anchor)
        if found["lines"] or not anchor or "puzzle" in section["classes"]:
            yield found, cited
        for terms in section.children:
            if isinstance(terms, nodes.definition_list) and "glossary" in terms["classes"]:
                for item in terms.findall(nodes.definition_list_item):
                    yield passage(item[0], item.children[1:], anchor)


def _blocks(body: list[nodes.Node]) -> Iterator[nodes.Element]:
    """The paragraphs, table rows and listings that are a section's own."""
    for node in body:
        if not isinstance(node, nodes.Element) or isinstance(node, _UNREAD):
            continue
        if _UNREAD_CLASSES.intersection(node["classes"]):
            continue
        if isinstance(node, (nodes.TextElement, nodes.row)) or node.get("tag") in ("p", "li"):
            yield node
        else:
            yield from _blocks(node.children)


def _citations(blocks: list[nodes.Element]) -> list[str]:
    links = [link for block in blocks for link in block.findall(addnodes.pending_xref)]
    ours = [link for link in links if link["refdomain"] == "book"]
    return [link["reftarget"] for link in [link for link in ours if link["reftype"] in _NAMING] or ours]


def _sentences(block: nodes.Node, rules: dict[str, Topic]) -> str:
    titles = []

    def text(node: nodes.Node) -> str:
        if isinstance(node, addnodes.pending_xref) and node["refdomain"] == "book":
            if node["reftype"] == "rule" and node["reftarget"] in rules:
                titles.append(rules[node["reftarget"]]["title"])
                return _CITED
            return "" if node["reftype"] in _NAMING else f"({node.astext()})"
        if isinstance(node, nodes.Text):
            return node.astext()
        if isinstance(node, nodes.raw) or (isinstance(node, nodes.inline) and "number" in node["classes"]):
            return ""
        return (" · " if isinstance(node, nodes.row) else "").join(map(text, node.children))

    unlinked = re.sub(r" ?\([ ,]*\)", "", " ".join(text(block).split()))
    words = _POINTER.sub("", unlinked)
    return re.sub(_CITED, lambda _: titles.pop(0), words)
