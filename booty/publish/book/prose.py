"""Keeps the prose true in an edition. Its counts follow the rules, and what they make false is left out.

A passage runs up to the end of a sentence that cites a rule, or that `assumes` something of the game.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.transforms import SphinxTransform
from sphinx.util.docutils import SphinxRole

from booty.content.book import book_of
from booty.content.in_force import overturned
from booty.core.i18n import Phrase, say
from booty.core.presentation import PRESENTED
from booty.games import NAMES, game_called
from booty.publish.book.domain import contents_of, link
from booty.publish.build import site_rules
from booty.publish.sphinx.boards import ENGLISH_ONLY, Diagram, example_node, game_of, page_language

Passage = list[nodes.Node]
# On these pages a section is one answer with its board, so it stays or goes whole.
_BY_SECTION = ("questions", "variants")
# The labels of the headings over the rules that are off in the usual game. An edition may switch them on.
_BY_AGREEMENT = {"ring-by-agreement", "battle-house-rules"}
_NO_LAB = say("The lab's figures are for other rules than this edition's. Measure yours on the workbench.")


def _assumptions(config: Config) -> dict[str, bool]:
    """What a passage may assume, and whether it is so."""
    found = {}
    for game, rules in site_rules.rules_of(config).items():
        found[f"{game}.usual"] = not rules.differences()
        found[f"{game}.usual-deck"] = rules.deck() == rules.game.rules().deck()
        found[f"{game}.unrestricted"] = not rules.restrictions
        found[f"{game}.drawn"] = not {*rules.deck()} <= {*site_rules.edition_of(config).pictures}
    return found


def holds(config: Config, assumed: str) -> bool:
    return all(_assumptions(config)[each] for each in assumed.split())


class Assumes(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        game, _, assumed = self.text.partition(".")
        # Where restrictions make it false, they take its place.
        restrictions = site_rules.rules_of(self.config)[game].restrictions * (assumed == "unrestricted")
        return [
            nodes.inline(rests_on=[each.id for each in restrictions], holds=holds(self.config, self.text))
        ], []


class Value(SphinxRole):
    """A count or a colour of the rules in force, as in {value}`battle.hand`."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        game, _, name = self.text.partition(".")
        value = book_of(game_called(game)).values(site_rules.rules_of(self.config)[game])[name]
        return [nodes.Text(value.text(page_language(self.env.docname, self.config.language)))], []


class FollowEdition(SphinxTransform):
    # After the translation and the sections' labels, and before the lists of contents.
    default_priority = 300

    def apply(self, **_: object) -> None:
        page, game = self.env.docname, game_of(self.env.docname)
        if page.endswith("-lab") and game in PRESENTED.books:
            self._empty_the_lab()
        elif any(site_rules.edition_of(self.config)) and not page.startswith(ENGLISH_ONLY):
            self._follow(page, game or NAMES[0])
        for marker in list(self.document.findall(nodes.inline)):
            if "rests_on" in marker and not marker.children:
                marker.parent.remove(marker)

    def _follow(self, page: str, game: str) -> None:
        false = {rule for rules in site_rules.rules_of(self.config).values() for rule in overturned(rules)}
        chapter, *sections = self.document.findall(nodes.section)
        for section in sections if page.endswith(_BY_SECTION) else ():
            citations = (each for each in section.findall(nodes.inline) if "holds" not in each)
            cited = {rule for each in citations for rule in _rests_on(each)}
            if cited & false or not section.next_node(Diagram):
                self._note(section, section[0].astext())
                section.parent.remove(section)
        for paragraph in list(self.document.findall(nodes.paragraph)):
            if _is_false([paragraph], false):
                self._mend(paragraph, false)
        for section in sections:
            if game in PRESENTED.books and _BY_AGREEMENT.intersection(section["ids"]):
                section[0] = nodes.title("", self._text(say("Further rules")))
            if section in section.parent.children and not any(
                each.astext() or each.next_node(Diagram, include_self=True) for each in section[1:]
            ):
                section.parent.remove(section)
        if page == "index" and PRESENTED.title:
            chapter[0] = nodes.title("", PRESENTED.title)
        if opening := book_of(game_called(game)).opening:
            for cell in list(self.document.findall(nodes.container)):
                if cell.get("nb_element") == "cell_code":
                    cell.parent.replace(cell, example_node(opening))
            self._unlist_the_lab()

    def _mend(self, paragraph: nodes.paragraph, false: set[str]) -> None:
        """Leaves out its false passages, and points to their rules instead."""
        kept: list[nodes.Node] = []
        cited: set[str] = set()
        for passage in _passages(paragraph):
            if not _is_false(passage, false):
                kept += passage
                continue
            self._note(paragraph, "".join(node.astext() for node in passage if not _rests_on(node)))
            for rule in (each for node in passage for each in _rests_on(node) if each in false - cited):
                cited.add(rule)
                before, after = self._text(say("See {rule}.", rule="|")).split("|")
                kept += [nodes.Text(f" {before}"), link("rule", rule), nodes.Text(after)]
            # The space before the next sentence may have gone with the passage.
            kept.append(nodes.Text(" "))
        paragraph[:] = kept
        if not paragraph.astext().strip():
            paragraph.parent.remove(paragraph)

    def _empty_the_lab(self) -> None:
        chapter = next(self.document.findall(nodes.section))
        chapter[1:] = [nodes.paragraph("", self._text(_NO_LAB))]
        self._note(chapter, "all of its figures")

    def _unlist_the_lab(self) -> None:
        for tree in self.document.findall(addnodes.toctree):
            tree["entries"] = [entry for entry in tree["entries"] if not entry[1].endswith("-lab")]
        for reference in list(self.document.findall(addnodes.pending_xref)):
            if reference["reftarget"].endswith("-lab"):
                item = reference.parent.parent
                item.parent.remove(item)

    def _text(self, phrase: Phrase) -> str:
        return phrase.text(page_language(self.env.docname, self.config.language))

    def _note(self, node: nodes.Element, text: str) -> None:
        contents_of(self.env).enter("left out", " ".join(text.replace(" ()", "").split()), node.line or 0)


def _rests_on(node: nodes.Node) -> list[str]:
    return node.get("rests_on", []) if isinstance(node, nodes.Element) else []


def _is_false(passage: Passage, false: set[str]) -> bool:
    markers = (marker for node in passage for marker in node.findall(nodes.inline))
    return any(false.intersection(_rests_on(each)) or not each.get("holds", True) for each in markers)


def _passages(paragraph: nodes.paragraph) -> list[Passage]:
    """Sentences after the last citation belong to its passage."""
    passages: list[Passage] = [[]]
    has_ended = has_cited = False
    for node in _parted(paragraph):
        if isinstance(node, nodes.inline) and "rests_on" in node:
            has_cited = True
        elif text := node.astext().strip():
            if has_ended and has_cited:
                passages.append([])
                has_cited = False
            has_ended = text[-1] in ".!?"
        passages[-1].append(node)
    return passages if has_cited else [*passages[:-2], [*passages[-2], *passages[-1]]]


def _parted(paragraph: nodes.paragraph) -> Iterator[nodes.Node]:
    """Its children, with the text cut after each sentence."""
    for child in paragraph.children:
        is_text = isinstance(child, nodes.Text)
        yield from map(nodes.Text, re.split(r"(?<=[.!?])(?=\s)", str(child))) if is_text else [child]


def _list_left_out(app: Sphinx, _error: Exception | None) -> None:
    if app.config.booty_edition and app.builder.format == "html":
        # A mere "See rule 7." has only been replaced by another.
        entries = (each for each in contents_of(app.env).entries("left out") if each.name != "See .")
        lines = "".join(f"{each.page}: {each.name}\n" for each in entries)
        Path(app.outdir).with_name(site_rules.LEFT_OUT).write_text(lines, encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.add_role("assumes", Assumes())
    app.add_role("value", Value())
    app.add_transform(FollowEdition)
    app.connect("build-finished", _list_left_out)
