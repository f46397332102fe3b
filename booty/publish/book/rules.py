"""Directives that set rules, rulings, examples and options."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from booty.content.book import book_of
from booty.content.in_force import overturned, restated, wording
from booty.core.game import Game
from booty.core.i18n import Phrase, say
from booty.core.kinds import GAPS, KIND_NAMES, Kind
from booty.core.presentation import PRESENTED
from booty.core.rulebook import RULES_VERSION, Rule, Statement
from booty.games import all_games, all_rules
from booty.publish.book.domain import contents_of, link, ruling_anchor
from booty.publish.book.folds import FoldingDirective
from booty.publish.book.markup import Tag, tag
from booty.publish.book.wording import set_out
from booty.publish.build import site_rules
from booty.publish.sphinx.boards import example_node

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
        return [self.rule_section(rule_id)]

    def rule_section(self, rule_id: str) -> nodes.section:
        rule, usual = self.rules.rulebook()[rule_id], all_rules().get(rule_id)
        number = nodes.inline("", str(self.env.new_serialno("rule") + 1), classes=["number"])
        section = self.section(rule.anchor, "rule", number, nodes.Text(" "), self.words(rule.title))
        section += [*self._wording(rule), *self.examples_of(rule)]
        if usual:
            section += self.code(rule, list(usual.methods.values()))
        if own := [each for each in rule.methods.values() if not usual or each not in usual.methods.values()]:
            section += self.code(rule, own, say("The code of the house rule"))
        section += self.citation(rule)
        return section

    def _wording(self, rule: Rule) -> Iterator[Tag]:
        marked = book_of(self.game).terms.get(rule.id)
        terms = marked.text(self.language).split("*")[1::2] if marked else []
        usual = all_rules()[rule.id].wording if rule.id in all_rules() else ()

        def told(statement: Statement) -> Tag:
            paragraph = self.statement(statement, terms)
            if statement.kind in GAPS:
                why = tag("span", "why", link("ruling", rule.id, self.words(say("Why?"))))
                paragraph.extend([nodes.Text(" "), why])
            if statement.kind == "house" and statement not in usual:
                paragraph["classes"].append("in-force")
            return paragraph

        def folded(title: Phrase, statements: Iterable[Statement]) -> Iterator[Tag]:
            if paragraphs := [*map(told, statements)]:
                yield tag("details", "fold options", self.line("summary", "", title), *paragraphs)

        now = wording(self.rules, rule.id)
        yield from (told(statement) for statement in now if statement.is_basic)
        yield from folded(say("Options and special cases"), (each for each in now if not each.is_basic))
        # A changed rule may be worded as a change. Of the usual deck, a reader needs to know nothing.
        if rule.id in restated(self.rules) and not rule.id.endswith(".deck"):
            yield from folded(say("The usual wording"), (each for each in usual if each.is_basic))


class AddedRules(SetRule):
    """The restrictions of the site's variant, numbered on from the game's own rules."""

    def build(self) -> list[nodes.Node]:
        added = [rule.id for rule in self.rules.restrictions if rule.is_restriction]
        for rule_id in added:
            contents_of(self.env).enter("rule", rule_id, self.lineno)
        return [*map(self.rule_section, added)]


class SetRuling(_Setter):
    """Why a rule has a ruling or a stand-in. The first paragraph says what was open, and the rest why."""

    has_content = True

    def build(self) -> list[nodes.Node]:
        if self.arguments[0] not in all_rules():
            contents_of(self.env).enter("ruling", self.arguments[0], self.lineno)
            return []  # The domain reports it.
        rule, content = all_rules()[self.arguments[0]], self.parse_content_to_nodes()
        statements = wording(self.rules, rule.id)
        ours = [statement for statement in statements if statement.kind in GAPS]
        if not (ours or self.config.booty_edition):
            raise self.error(f"{rule.id} has no ruling or stand-in")
        if len(content) < 2:
            raise self.error("say what was open in one paragraph, and why we chose as we did in the next")
        why = [self.line("p", "step", say("Why")), *content[1:]]
        if rule.id in {*restated(self.rules), *overturned(self.rules)} - {*PRESENTED.confirmed}:
            contents_of(self.env).enter("left out", f"our reasons for {rule.id}", self.lineno)
            why = []
        if not ours:
            return []
        contents_of(self.env).enter("ruling", rule.id, self.lineno)
        section = self.section(ruling_anchor(rule), "reasoning", self.words(rule.title))
        section.extend(
            [
                tag("p", "citation", link("rule", rule.id)),
                *(self.statement(statement) for statement in statements if statement.kind == "designer"),
                self.line("p", "step", say("What was open")),
                content[0],
                self.line("p", "step", say("What we chose")),
                *map(self.statement, ours),
                *why,
            ]
        )
        return [section]


class ShowExample(_Setter):
    option_spec: ClassVar[OptionSpec] = {"open": directives.flag}

    def build(self) -> list[nodes.Node]:
        example = self.named("example", book_of(self.game).examples)
        if not example or example.is_replacement:
            return []
        return [self.example(example, unfolded="open" in self.options)]


class BothWays(_Setter):
    """One position under two values of an option, and the way to the lab's measurements."""

    option_spec: ClassVar[OptionSpec] = {"open": directives.flag}

    def build(self) -> list[nodes.Node]:
        games = {name: game for game in all_games() for name in book_of(game).contrasts}
        game = self.named("option", games)
        return self.both_ways(game, self.arguments[0]) if game else []

    def both_ways(self, game: Game, name: str) -> list[nodes.Node]:
        contents_of(self.env).enter("option", name, self.lineno)
        defaults, readings = site_rules.rules_of(self.config)[game.name], book_of(game).contrasts[name]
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
            sides.append(tag("figure", "", caption, example_node(example)))
        pair = tag("div", "pair", *sides)
        both = self.folded("both-ways", say("Both ways"), option.label, pair, unfolded="open" in self.options)
        if defaults.differences():  # The lab measured other rules.
            return [both]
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


class OpenQuestions(_Setter):
    def build(self) -> list[nodes.Node]:
        asked = (each for each in book_of(self.game).questions if each.rule not in PRESENTED.confirmed)
        return [tag("ol", "", *(self.line("li", "", question.phrase) for question in asked))]


def setup(app: Sphinx) -> None:
    app.add_directive("open-questions", OpenQuestions)
    app.add_directive("rule", SetRule)
    app.add_directive("added-rules", AddedRules)
    app.add_directive("ruling", SetRuling)
    app.add_directive("example", ShowExample)
    app.add_directive("both-ways", BothWays)
    app.add_directive("other-options", OtherOptions)
    app.connect("doctree-resolved", _drop_dead_lab_links)
    app.add_directive("kinds", Legend)
