"""Tells readers which house rules are in force on a site, and offers the one that a game needs."""

from typing import Any
from urllib.parse import quote

from docutils import nodes
from sphinx.application import Sphinx

from booty.core.i18n import Phrase, listed, say
from booty.core.rulebook import GameRules, Line
from booty.explorer.game_ui import ui_of
from booty.explorer.play.new_game import against_bots
from booty.publish.book.domain import link
from booty.publish.book.markup import BookDirective, Tag, tag
from booty.publish.build import site_rules

# These say it in their own way, or follow the rules in force and have no room for a notice.
_WITHOUT_NOTICE = ("explorer", "scores", "workbench", "reference", "cards")
_FOR_BOTH_GAMES = ("index", "docs/print", "docs/glossary")
_REST = {
    "rules": say("Each is marked at its rule, below."),
    "index": say("Games and score sheets start with them. Lessons and puzzles go by the designer's rules."),
    "print": say("The PDFs follow them."),
}
_AS_DESIGNED = say("The rest of this page goes by the designer's rules.")


def in_force_by_kind(rules: GameRules) -> list[tuple[Phrase, list[Line]]]:
    house_rules = rules.house_rules()
    others = [line for line in rules.differences() if line not in house_rules]
    return [(say("House rule in force"), house_rules), (say("Agreed at this table"), others)]


def _add_notice(app: Sphinx, doctree: nodes.document) -> None:
    page, language = app.env.docname, app.config.language
    folder, _, name = page.rpartition("/")
    games = [
        rules
        for game, rules in site_rules.rules_of(app.config).items()
        if rules.differences()
        and (page in _FOR_BOTH_GAMES or (folder == f"docs/{game}" and name not in _WITHOUT_NOTICE))
    ]
    if not games:
        return

    def line(element: str, classes: str, phrase: Phrase, **attributes: str) -> Tag:
        return tag(element, classes, nodes.Text(phrase.text(language)), **attributes)

    items = [
        tag(
            "li",
            "",
            line("span", "", listed([rules.game.title, told], ": ") if page in _FOR_BOTH_GAMES else told),
            link("number", rule_id),
        )
        for rules in games
        for rule_id, told in rules.differences()
    ]
    rest = line("p", "rest", _REST.get(name, _AS_DESIGNED))
    if name == "rules" and (file := site_rules.edition_of(app.config).file_for(games[0].game.name)):
        address = "../" * (page.count("/") + (language != "en")) + site_rules.FOLDER + quote(file.name)
        rest += [nodes.Text(" "), line("a", "", say("Download their code"), href=address, download="")]
    title = line("p", "badge", say("House rules in force here"))
    chapter: Any = doctree.next_node(nodes.section)
    chapter.insert(1, tag("div", "in-force-notice", title, tag("ul", "", *items), rest))


class Suggest(BookDirective):
    """Why a game is better with one of its house rules, and a link that starts such a game."""

    def build(self) -> list[nodes.Node]:
        suggestion = ui_of(self.game).suggestion
        if not suggestion:
            raise self.error(f"{self.game.name} has no house rule to suggest")
        if getattr(self.rules, suggestion.option):
            return []
        address = "explorer.html" + against_bots(self.rules.with_json({suggestion.option: True}))
        go = tag("p", "go", tag("a", "", self.words(suggestion.offer), href=address))
        return [tag("div", "suggestion", self.line("p", "", suggestion.why), go)]


def setup(app: Sphinx) -> None:
    app.setup_extension("booty.publish.build.site_rules")
    app.add_directive("suggestion", Suggest)
    app.connect("doctree-read", _add_notice)
