"""Keeps track of where each rule stands, links to it, and knows what the pages lack."""

from collections.abc import Iterator, Set
from typing import Any, ClassVar, NamedTuple, cast

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.config import Config
from sphinx.domains import Domain
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxRole
from sphinx.util.nodes import make_refnode

from booty.content.book import book_of
from booty.core.i18n import say
from booty.core.kinds import GAPS, KIND_NAMES, Kind
from booty.core.presentation import PRESENTED
from booty.core.rulebook import Rule
from booty.games import all_games
from booty.publish.build import site_rules
from booty.publish.checks import retellings
from booty.publish.sphinx.boards import page_language


class Entry(NamedTuple):
    """Something that a page sets or cites."""

    kind: str
    name: str
    page: str
    line: int

    @property
    def at(self) -> str:
        return f"{self.page}:{self.line}"


class Contents(Domain):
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
        rules = all_site_rules(env.config)
        if target not in rules or not (place := self.place("ruling" if typ == "ruling" else "rule", target)):
            return None
        rule, (page, number) = rules[target], place
        if typ == "ruling":
            return make_refnode(builder, fromdocname, page, ruling_anchor(rule), contnode)
        language = page_language(fromdocname, env.config.language)
        cited = say("Rule {number}: {title}", number=number, title=rule.title).text(language)
        short = {"number": str(number), "see": say("rule {number}", number=number).text(language)}
        text = contnode if typ == "house" else nodes.Text(short.get(typ, cited))
        link = make_refnode(builder, fromdocname, page, rule.anchor, text, None if typ == "rule" else cited)
        link["classes"].append(f"cite-{typ}")
        return link

    def resolve_any_xref(self, *_: object, **__: object) -> list[tuple[str, nodes.reference]]:
        # Each rule's anchor is also an ordinary label, which serves plain Markdown links.
        return []

    def faults(self) -> Iterator[str]:
        for kind in ("rule", "ruling", "citation"):
            for entry in self.entries(kind):
                if entry.name not in all_site_rules(self.env.config):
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
    for game in all_games():
        for rule in game.rules.rulebook().values():
            yield f"docs/{game.name}/rules", "rule", rule.id
            if any(statement.kind in GAPS for statement in rule.wording):
                yield f"docs/{game.name}/rulings", "ruling", rule.id
        yield from ((f"docs/{game.name}/variants", "option", option) for option in game.rules.declared())
        yield from ((f"docs/{game.name}/learn", "lesson", lesson) for lesson in book_of(game).lessons)


def all_site_rules(config: Config) -> dict[str, Rule]:
    """Every rule of both games as this site has it, with those that its variant adds."""
    return {
        id: rule for rules in site_rules.rules_of(config).values() for id, rule in rules.rulebook().items()
    }


def contents_of(env: BuildEnvironment) -> Contents:
    return cast(Contents, env.domains["book"])


def ruling_anchor(rule: Rule) -> str:
    return f"ruling-{rule.anchor}"


def link(kind: str, rule_id: str, *text: nodes.Node) -> nodes.inline:
    """A link to a rule by number and title ("rule") or by number ("number", "see"), or to its "ruling"."""
    content = nodes.inline("", "", *(text or [nodes.Text(rule_id)]))
    pending = addnodes.pending_xref("", content, refdomain="book", reftype=kind, reftarget=rule_id)
    # Sphinx's writer takes a link outside running text for a picture.
    return nodes.inline("", "", pending)


def mark(kind: Kind, rule_id: str, language: str) -> nodes.inline:
    """A badge for a sentence that is ours. It leads to our reasons, or to the house rule."""
    badge = link("ruling" if kind in GAPS else "house", rule_id, nodes.Text(KIND_NAMES[kind].text(language)))
    badge["classes"] += ["mark", kind]
    return badge


class CiteRule(SphinxRole):
    """See `booty.publish.checks.retellings`. Only `retells`, which shows nothing, takes several rules."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        cited = self.text.split() if self.name == "retells" else [self.text]
        for rule_id in cited:
            contents_of(self.env).enter("citation", rule_id, self.lineno)
        if self.name == "retells" or (self.name in GAPS and self.text in PRESENTED.confirmed):
            node = nodes.inline()
        elif self.name in retellings.MARKS:
            node = mark(self.name, self.text, page_language(self.env.docname, self.config.language))
        else:
            node = link(self.name, self.text)
        node["rests_on"] = cited
        return [node], []


def setup(app: Sphinx) -> None:
    app.add_domain(Contents)
    for role in retellings.ROLES:
        app.add_role(role, CiteRule())
