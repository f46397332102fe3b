"""Directives that set rules, rulings, examples and options."""

import inspect
from collections.abc import Iterator
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from booty.core.i18n import Phrase, capitalised, listed, say
from booty.core.parsing import spelled_value
from booty.core.rulebook import RULES, RULES_VERSION, Kind, Rule, Statement
from booty.explorer import diagrams
from booty.explorer.examples import EXAMPLES, Example
from booty.games import GAMES
from booty.publish.book.contrasts import CONTRASTS
from booty.publish.book.domain import book_of, link, ruling_anchor
from booty.publish.book.markup import BookDirective, Tag, tag
from booty.publish.book.sheets import SHEETS, Sheet
from booty.publish.renderer import diagram_node
from booty.ring.names import SEAT_NAMES

KINDS: dict[Kind, tuple[Phrase, Phrase]] = {
    "designer": (say("Designer's rule"), say("The designer's sheet says so.")),
    "ruling": (say("Ruling"), say("The sheet is silent or unclear, and this is our reading.")),
    "stand-in": (say("Stand-in"), say("The answer was in the lost pictures, and this is our replacement.")),
}
# These rules are about hands, the pile or collections, so their examples lay all of those open.
_OFF_THE_BOARD = {
    *("ring.deal", "ring.hand", "ring.call", "ring.reveal"),
    *("battle.deal", "battle.hand", "battle.draw", "battle.over", "battle.score"),
}


class _Setter(BookDirective):
    def statement(self, statement: Statement, *more: nodes.Node) -> Tag:
        badge = self.line("span", "badge", KINDS[statement.kind][0])
        return tag(
            "p", f"statement {statement.kind}", badge, nodes.Text(" "), self.words(statement.phrase), *more
        )

    def board(self, example: Example) -> nodes.Node:
        setup = diagrams.diagram(example.position, *example.moves, show=example.show).setup
        return diagram_node(setup | {"all_hands": example.rule in _OFF_THE_BOARD})

    def folded(
        self, classes: str, label: Phrase, title: Phrase, *body: nodes.Node, unfolded: bool = False
    ) -> Tag:
        summary = tag("summary", "", self.line("span", "label", label), nodes.Text(" "), self.words(title))
        return tag("details", f"fold {classes}", summary, *body, **({"open": ""} if unfolded else {}))

    def example(self, example: Example, *, unfolded: bool) -> Tag:
        if example.is_counter_example:
            kind = "counter-example"
            label = say("Not allowed, in the designer's example") if example.designer else say("Not allowed")
        else:
            kind, label = "example", say("The designer's example") if example.designer else say("Example")
        return self.folded(kind, label, example.title, self.board(example), unfolded=unfolded)


class SetRule(_Setter):
    """A rule in full: its number, wording, examples and code."""

    def run(self) -> list[nodes.Node]:
        book, rule_id = book_of(self.env), self.arguments[0]
        repeated = any(
            entry.name == rule_id and entry.page == self.env.docname for entry in book.entries("rule")
        )
        book.enter("rule", rule_id, self.lineno)
        if repeated or rule_id not in RULES:
            return []  # The domain reports it.
        rule = RULES[rule_id]
        number = nodes.Text(str(self.env.new_serialno("rule") + 1))
        section = self.section(
            rule.anchor,
            "rule",
            nodes.inline("", "", number, classes=["number"]),
            nodes.Text(" "),
            self.words(rule.title),
        )
        section.extend([*self._wording(rule), *self._examples(rule), self._code(rule), self._citation(rule)])
        return [section]

    def _wording(self, rule: Rule) -> Iterator[Tag]:
        for statement in rule.wording:
            why = [nodes.Text(" "), tag("span", "why", link("ruling", rule.id, self.words(say("Why?"))))]
            yield self.statement(statement, *([] if statement.kind == "designer" else why))

    def _examples(self, rule: Rule) -> Iterator[Tag]:
        names = [name for name, example in EXAMPLES.items() if example.rule == rule.id]
        for name in names:
            fold = self.example(EXAMPLES[name], unfolded=name == names[0])
            fold["html"]["data-example"] = name
            yield fold
        for sheet in SHEETS.get(rule.id, ()):
            yield self.folded("example", say("Example"), sheet.title, self._standings(sheet))

    def _standings(self, sheet: Sheet) -> Tag:
        heads = (say("Place"), say("Player"), say("Wins"), say("Bonus points"), say("Fault points"))
        rows = [tag("tr", "", *(self.line("th", "", head) for head in heads))]
        for place, seat, *points in sheet.standings:
            cells = [listed([str(place)]), SEAT_NAMES[seat], *(listed([str(n)]) for n in points)]
            rows.append(tag("tr", "", *(self.line("td", "", cell) for cell in cells)))
        return tag("table", "docutils", *rows)

    def _code(self, rule: Rule) -> Tag:
        source = inspect.getsource(rule.function)
        path = rule.function.__module__.replace(".", "/") + ".py"
        code = nodes.literal_block(
            source, source, language="python", classes=["no-search"], translatable=False
        )
        where = tag("p", "source", tag("code", "", nodes.Text(path)))
        return self.folded("code", say("Code"), say("The function that enforces this rule"), where, code)

    def _citation(self, rule: Rule) -> Tag:
        # A plain link, which the page's script turns into one that also copies itself.
        attributes = {"href": f"#{rule.anchor}", "data-copied": say("Link copied").text(self.language)}
        copy = tag("a", "copy-link", self.words(say("Copy link")), **attributes)
        return tag("p", "citation", tag("code", "", nodes.Text(rule.id)), nodes.Text(" "), copy)


class SetRuling(_Setter):
    """Why a rule has a ruling or a stand-in. The first paragraph says what was open, and the rest why."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        book_of(self.env).enter("ruling", self.arguments[0], self.lineno)
        if self.arguments[0] not in RULES:
            return []  # The domain reports it.
        rule = RULES[self.arguments[0]]
        ours = [statement for statement in rule.wording if statement.kind != "designer"]
        content = self.parse_content_to_nodes()
        if not ours:
            raise self.error(f"{rule.id} has no ruling or stand-in")
        if len(content) < 2:
            raise self.error("say what was open in one paragraph, and why we chose as we did in the next")
        section = self.section(ruling_anchor(rule), "reasoning", self.words(rule.title))
        section.extend(
            [
                tag("p", "citation", link("rule", rule.id)),
                *(self.statement(statement) for statement in rule.wording if statement not in ours),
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

    def run(self) -> list[nodes.Node]:
        return [self.example(self.named("example", EXAMPLES), unfolded="open" in self.options)]


class BothWays(_Setter):
    """One position under two values of an option, and the way to the lab's measurements."""

    option_spec: ClassVar[OptionSpec] = {"open": directives.flag, "unmeasured": directives.flag}

    def run(self) -> list[nodes.Node]:
        name, readings = self.arguments[0], self.named("option", CONTRASTS)
        book_of(self.env).enter("option", name, self.lineno)
        defaults = next(game.rules() for game in GAMES.values() if name in game.rules.declared())
        option = defaults.declared()[name]
        choices = {spelled_value(value): label for value, label in option.choices.items()}
        sides = []
        for value, example in readings:
            head = [tag("code", "", nodes.Text(f"{name}={value}"))]
            if value == spelled_value(defaults.to_json()[name]):
                head.insert(0, self.line("span", "badge", say("Standard")))
            if value in choices:
                head.insert(0, self.line("strong", "", capitalised(choices[value])))
            caption = tag("figcaption", "", tag("p", "reading", *head), self.line("p", "", example.title))
            sides.append(tag("figure", "", caption, self.board(example)))
        pair = tag("div", "pair", *sides)
        both = self.folded("both-ways", say("Both ways"), option.label, pair, unfolded="open" in self.options)
        return [both] if "unmeasured" in self.options else [both, self._lab_link(name)]

    def _lab_link(self, name: str) -> nodes.Node:
        lab = addnodes.pending_xref(
            "",
            nodes.inline("", "", self.words(say("How much does it matter? See the lab."))),
            refdomain="std",
            reftype="ref",
            reftarget="lab-" + name.replace("_", "-"),
            refexplicit=True,
            refwarn=True,
        )
        self.set_source_info(lab)
        return tag("p", "lab", nodes.inline("", "", lab))


class Legend(_Setter):
    """The three kinds of statement, and the version of the rules."""

    required_arguments = 0

    def run(self) -> list[nodes.Node]:
        kinds = [self.statement(Statement(kind, meaning)) for kind, (_, meaning) in KINDS.items()]
        version = self.line("p", "version", say("Rules version {number}", number=RULES_VERSION))
        return [tag("div", "legend-of-kinds", *kinds, version)]


def setup(app: Sphinx) -> None:
    app.add_directive("rule", SetRule)
    app.add_directive("ruling", SetRuling)
    app.add_directive("example", ShowExample)
    app.add_directive("both-ways", BothWays)
    app.add_directive("kinds", Legend)
