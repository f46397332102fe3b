"""Tells readers where an edition differs, and offers the house rule that a game needs."""

from typing import Any
from urllib.parse import quote

from docutils import nodes
from sphinx.application import Sphinx

from booty.core.i18n import Phrase, say
from booty.explorer.game_ui import ui_of
from booty.explorer.play.new_game import against_bots
from booty.publish.book.domain import link
from booty.publish.book.markup import BookDirective, tag
from booty.publish.build import site_rules


def _add_notice(app: Sphinx, doctree: nodes.document) -> None:
    """The front page and the rules say where an edition differs. The wording stands at each rule."""
    page, language = app.env.docname, app.config.language
    edition, items = site_rules.edition_of(app.config), []

    def words(phrase: Phrase) -> nodes.Text:
        return nodes.Text(phrase.text(language))

    for game, rules in site_rules.rules_of(app.config).items():
        if page not in ("index", f"docs/{game}/rules"):
            continue
        title = f"{words(rules.game.title)}, " * (page == "index")
        changed = {line.rule for line in rules.differences()}
        items += [
            tag("li", "", nodes.Text(title), link("rule", each))
            for each in rules.rulebook()
            if each in changed
        ]
        if page != "index" and (file := edition.file_for(game)):
            address = "../" * (page.count("/") + (language != "en")) + site_rules.FOLDER + quote(file.name)
            items.append(
                tag("li", "", tag("a", "", words(say("Download their code")), href=address, download=""))
            )
    if items:
        head = tag("p", "badge", words(say("Where this edition differs")))
        chapter: Any = doctree.next_node(nodes.section)
        chapter.insert(1, tag("div", "in-force-notice", head, tag("ul", "", *items)))


class Suggest(BookDirective):
    """Why a game is better with one of its house rules, and a link that starts such a game."""

    def build(self) -> list[nodes.Node]:
        suggestion = ui_of(self.game).suggestion
        if not suggestion:
            raise self.error(f"{self.game.name} has no house rule to suggest")
        if self.rules.differences():  # It was measured under the usual rules.
            return []
        address = "explorer.html" + against_bots(self.rules.with_json({suggestion.option: True}))
        go = tag("p", "go", tag("a", "", self.words(suggestion.offer), href=address))
        return [tag("div", "suggestion", self.line("p", "", suggestion.why), go)]


def setup(app: Sphinx) -> None:
    app.setup_extension("booty.publish.build.site_rules")
    app.add_directive("suggestion", Suggest)
    app.connect("doctree-read", _add_notice)
