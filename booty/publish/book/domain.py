"""Keeps track of where each rule stands, links to it, and fails a build whose book has drifted."""

from collections.abc import Iterator, Set
from typing import Any, ClassVar, NamedTuple, cast

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.domains import Domain
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxRole
from sphinx.util.nodes import make_refnode

from booty.core.i18n import say
from booty.core.rulebook import RULES, Rule
from booty.explorer.lessons import COURSE
from booty.games import GAMES
from booty.publish.book import checks
from booty.publish.renderer import page_language

_LOG = logging.getLogger(__name__)


class Entry(NamedTuple):
    """Something that a page sets or cites."""

    kind: str
    name: str
    page: str
    line: int

    @property
    def at(self) -> str:
        return f"{self.page}:{self.line}"


class Book(Domain):
    name = "book"
    label = "Rulebook"
    initial_data: ClassVar[dict[str, Any]] = {"entries": []}

    def enter(self, kind: str, name: str, line: int) -> None:
        self.data["entries"].append(Entry(kind, name, self.env.docname, line))

    def entries(self, kind: str) -> list[Entry]:
        return [entry for entry in self.data["entries"] if entry.kind == kind]

    def place(self, kind: str, name: str) -> tuple[str, int] | None:
        """The page that something stands on, and its number among its kind there."""
        entries = self.entries(kind)
        for entry in entries:
            if entry.name == name:
                return entry.page, [other for other in entries if other.page == entry.page].index(entry) + 1
        return None

    def clear_doc(self, docname: str) -> None:
        self.data["entries"] = [entry for entry in self.data["entries"] if entry.page != docname]

    def merge_domaindata(self, docnames: Set[str], otherdata: dict[str, Any]) -> None:
        self.data["entries"] += [entry for entry in otherdata["entries"] if entry.page in docnames]

    def resolve_xref(
        self,
        env: BuildEnvironment,
        fromdocname: str,
        builder: Builder,
        typ: str,
        target: str,
        node: addnodes.pending_xref,
        contnode: nodes.Element,
    ) -> nodes.reference | None:
        if target not in RULES or not (place := self.place("ruling" if typ == "ruling" else "rule", target)):
            return None
        rule, (page, number) = RULES[target], place
        if typ == "ruling":
            return make_refnode(builder, fromdocname, page, ruling_anchor(rule), contnode)
        language = page_language(fromdocname, env.config.language)
        cited = say("Rule {number}: {title}", number=number, title=rule.title).text(language)
        if typ == "number":
            link = make_refnode(builder, fromdocname, page, rule.anchor, nodes.Text(str(number)), cited)
        else:
            link = make_refnode(builder, fromdocname, page, rule.anchor, nodes.Text(cited))
        link["classes"].append(f"cite-{typ}")
        return link

    def resolve_any_xref(self, *_: Any, **__: Any) -> list[tuple[str, nodes.reference]]:
        # Each rule's anchor is also an ordinary label, which serves plain Markdown links.
        return []

    def faults(self) -> Iterator[str]:
        for kind in ("rule", "ruling", "citation"):
            for entry in self.entries(kind):
                if entry.name not in RULES:
                    yield f"{entry.at}: there is no rule {entry.name}"
        for kind in ("rule", "ruling", "lesson"):
            first: dict[str, Entry] = {}
            for entry in self.entries(kind):
                if (seen := first.setdefault(entry.name, entry)) is not entry:
                    yield f"{entry.at}: {kind} {entry.name} is already at {seen.at}"
        for page, kind, name in _required():
            # A preview of a few pages answers only for those. The whole book's contents list them all.
            if page in self.env.found_docs and not self.place(kind, name):
                yield f"{page}: {kind} {name} is missing from the book"


def _required() -> Iterator[tuple[str, str, str]]:
    for rule in RULES.values():
        game = rule.id.partition(".")[0]
        yield f"docs/{game}/rules", "rule", rule.id
        if any(statement.kind != "designer" for statement in rule.wording):
            yield f"docs/{game}/rulings", "ruling", rule.id
    for name, each in GAMES.items():
        yield from ((f"docs/{name}/variants", "option", option) for option in each.rules.declared())
    yield from ((f"docs/{lesson.partition('-')[0]}/learn", "lesson", lesson) for lesson in COURSE)


def book_of(env: BuildEnvironment) -> Book:
    return cast(Book, env.domains["book"])


def ruling_anchor(rule: Rule) -> str:
    return f"ruling-{rule.anchor}"


def link(kind: str, rule_id: str, *text: nodes.Node) -> nodes.inline:
    """A link to a rule by its number and title ("rule") or its number ("number"), or to its "ruling"."""
    content = nodes.inline("", "", *(text or [nodes.Text(rule_id)]))
    pending = addnodes.pending_xref("", content, refdomain="book", reftype=kind, reftarget=rule_id)
    # Sphinx's writer takes a link outside running text for a picture.
    return nodes.inline("", "", pending)


class CiteRule(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        book_of(self.env).enter("citation", self.text, self.lineno)
        return [link("rule", self.text)], []


def _fail(app: Sphinx, faults: list[str]) -> None:
    for fault in faults:
        _LOG.error(fault)
        app.statuscode = 1


def setup(app: Sphinx) -> None:
    app.add_domain(Book)
    app.add_role("rule", CiteRule())
    # Both run on every build, even one that finds no page changed.
    app.connect("builder-inited", lambda app: _fail(app, checks.faults()))
    app.connect("env-updated", lambda app, env: _fail(app, list(book_of(env).faults())))
