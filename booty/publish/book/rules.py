"""Directives that set rules, rulings, examples and options."""

from collections.abc import Iterator
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from booty.content.book import book_of
from booty.core.game import Game
from booty.core.i18n import Phrase, say
from booty.core.rulebook import GAPS, KIND_NAMES, RULES_VERSION, Kind, Rule, Statement
from booty.core.types import Method
from booty.games import all_games, all_rules
from booty.publish.book.domain import contents_of, link, ruling_anchor
from booty.publish.book.folds import FoldingDirective
from booty.publish.book.house_rules import in_force_by_kind
from booty.publish.book.markup import Tag, tag
from booty.publish.book.wording import set_out

_MEANINGS: dict[Kind, Phrase] = {
    "designer": say("The designer's sheet says so."),
    "ruling": say("The sheet is silent or unclear, and this is our reading."),
    "stand-in": say("The answer was in the lost pictures, and this is our replacement."),
    "house": say("Our own addition. It is off unless you agree on it."),
}


class _Setter(FoldingDirective):
    def statement(self, statement: Statement, terms: list[str] | None = None) -> Tag:
        badge = self.line("span", "badge", KIND_NAMES[statement.kind])
        text = set_out(statement.phrase.text(self.language), terms or [])
        return tag("p", f"statement {statement.kind}", badge, *text)


class SetRule(_Setter):
    """A rule in full: its number, wording, examples and code."""

    def build(self) -> list[nodes.Node]:
        book, rule_id = contents_of(self.env), self.arguments[0]
        repeated = any(
            entry.name == rule_id and entry.page == self.env.docname for entry in book.entries("rule")
        )
        book.enter("rule", rule_id, self.lineno)
        if repeated or rule_id not in all_rules():
            return []  # The domain reports it.
        rule, played = all_rules()[rule_id], self.rules.rulebook()[rule_id]
        changed = [method for name, method in played.methods.items() if method is not rule.methods[name]]
        parts = [*self._wording(rule), *self.examples_of(rule), self.code(rule, list(rule.methods.values()))]
        return [self.rule_section(rule, parts, changed)]

    def rule_section(self, rule: Rule, parts: list[Tag], house_code: list[Method]) -> nodes.section:
        number = nodes.Text(str(self.env.new_serialno("rule") + 1))
        section = self.section(
            rule.anchor,
            "rule",
            nodes.inline("", "", number, classes=["number"]),
            nodes.Text(" "),
            self.words(rule.title),
        )
        in_force = [
            tag(
                "p",
                "statement house in-force",
                self.line("span", "badge", badge),
                nodes.Text(" "),
                self.words(line.phrase),
            )
            for badge, lines in in_force_by_kind(self.rules)
            for line in lines
            if line.rule == rule.id
        ]
        code = [self.code(rule, house_code, say("The code of the house rule"))] if house_code else []
        section.extend([*in_force, *parts, *code, self.citation(rule)])
        return section

    def _wording(self, rule: Rule) -> Iterator[Tag]:
        marked = book_of(self.game).terms.get(rule.id)
        terms = marked.text(self.language).split("*")[1::2] if marked else []

        def told(statement: Statement) -> Tag:
            paragraph = self.statement(statement, terms)
            if statement.kind in GAPS:
                why = tag("span", "why", link("ruling", rule.id, self.words(say("Why?"))))
                paragraph.extend([nodes.Text(" "), why])
            return paragraph

        yield from (told(statement) for statement in rule.wording if statement.is_basic)
        if rest := [told(statement) for statement in rule.wording if not statement.is_basic]:
            yield tag(
                "details", "fold options", self.line("summary", "", say("Options and special cases")), *rest
            )


class AddedRules(SetRule):
    """The restrictions of the site's variant, numbered on from the game's own rules."""

    def build(self) -> list[nodes.Node]:
        added = [rule for rule in self.rules.restrictions if rule.is_restriction]
        for rule in added:
            contents_of(self.env).enter("rule", rule.id, self.lineno)
        return [self.rule_section(rule, [], [rule.function]) for rule in added]


class SetRuling(_Setter):
    """Why a rule has a ruling or a stand-in. The first paragraph says what was open, and the rest why."""

    has_content = True

    def build(self) -> list[nodes.Node]:
        contents_of(self.env).enter("ruling", self.arguments[0], self.lineno)
        if self.arguments[0] not in all_rules():
            return []  # The domain reports it.
        rule = all_rules()[self.arguments[0]]
        ours = [statement for statement in rule.wording if statement.kind in GAPS]
        content = self.parse_content_to_nodes()
        if not ours:
            raise self.error(f"{rule.id} has no ruling or stand-in")
        if len(content) < 2:
            raise self.error("say what was open in one paragraph, and why we chose as we did in the next")
        section = self.section(ruling_anchor(rule), "reasoning", self.words(rule.title))
        section.extend(
            [
                tag("p", "citation", link("rule", rule.id)),
                *(self.statement(statement) for statement in rule.wording if statement.kind == "designer"),
                self.line("p", "step", say("What was open")),
                content[0],
                self.line("p", "step", say("What we chose")),
                *map(self.statement, ours),
                self.line("p", "step", say("Why")),
                *content[1:],
            ]
        )
        return [section]


class ShowExample(_Setter):
    option_spec: ClassVar[OptionSpec] = {"open": directives.flag}

    def build(self) -> list[nodes.Node]:
        return [
            self.example(self.named("example", book_of(self.game).examples), unfolded="open" in self.options)
        ]


class BothWays(_Setter):
    """One position under two values of an option, and the way to the lab's measurements."""

    option_spec: ClassVar[OptionSpec] = {"open": directives.flag}

    def build(self) -> list[nodes.Node]:
        games = {name: game for game in all_games() for name in book_of(game).contrasts}
        return self.both_ways(self.named("option", games), self.arguments[0])

    def both_ways(self, game: Game, name: str) -> list[nodes.Node]:
        contents_of(self.env).enter("option", name, self.lineno)
        defaults, readings = game.rules(), book_of(game).contrasts[name]
        option = defaults.declared()[name]
        sides = []
        for _, example in readings:
            chosen = getattr(example.state().rules, name)
            # A list of cards would show in notation, and the example's title tells the difference.
            head = [] if isinstance(chosen, tuple) else [self.line("strong", "", option.wording(chosen))]
            if chosen == getattr(defaults, name):
                head.append(self.line("span", "badge", say("Standard")))
            elif option.house:
                head.append(self.line("span", "badge house", KIND_NAMES["house"]))
            caption = tag("figcaption", "", tag("p", "reading", *head), self.line("p", "", example.title))
            sides.append(tag("figure", "", caption, self.board(example)))
        pair = tag("div", "pair", *sides)
        both = self.folded("both-ways", say("Both ways"), option.label, pair, unfolded="open" in self.options)
        label = "lab-" + name.replace("_", "-")
        link_text = nodes.inline("", "", self.words(say("How much does it matter? See the lab.")))
        lab = addnodes.pending_xref(
            "", link_text, refdomain="std", reftype="ref", reftarget=label, refexplicit=True
        )
        return [both, tag("p", "lab", nodes.inline("", "", lab))]


class OtherOptions(BothWays):
    """Each of a game's options that the page has not shown by now, so that a new one needs no prose."""

    def build(self) -> list[nodes.Node]:
        shown = {
            entry.name for entry in contents_of(self.env).entries("option") if entry.page == self.env.docname
        }
        sections: list[nodes.Node] = []
        for name, option in self.game.rules.declared().items():
            if name not in shown and name in book_of(self.game).contrasts:
                section = self.section(
                    f"{self.game.name}-option-{name.replace('_', '-')}", "", self.words(option.label)
                )
                section.extend(
                    [tag("p", "citation", link("rule", option.rule)), *self.both_ways(self.game, name)]
                )
                sections.append(section)
        return sections


def _drop_dead_lab_links(_app: Sphinx, doctree: nodes.document, _page: str) -> None:
    """An option that the lab has not measured has no section there."""
    for line in list(doctree.findall(Tag)):
        if "lab" in line["classes"] and not line.next_node(nodes.reference):
            line.parent.remove(line)


class Legend(_Setter):
    """The four kinds of statement, and the version of the rules."""

    required_arguments = 0

    def build(self) -> list[nodes.Node]:
        kinds = [self.statement(Statement(kind, meaning)) for kind, meaning in _MEANINGS.items()]
        version = self.line("p", "version", say("Rules version {number}", number=RULES_VERSION))
        return [tag("div", "legend-of-kinds", *kinds, version)]


def setup(app: Sphinx) -> None:
    app.add_directive("rule", SetRule)
    app.add_directive("added-rules", AddedRules)
    app.add_directive("ruling", SetRuling)
    app.add_directive("example", ShowExample)
    app.add_directive("both-ways", BothWays)
    app.add_directive("other-options", OtherOptions)
    app.connect("doctree-resolved", _drop_dead_lab_links)
    app.add_directive("kinds", Legend)
