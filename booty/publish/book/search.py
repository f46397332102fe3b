"""Gives the search page the rules themselves, so that it can answer with a rule and not only a page."""

import json
from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from booty.content.book import book_of
from booty.core.i18n import say
from booty.games import all_rules, game_called
from booty.publish import house
from booty.publish.book.domain import contents_of
from booty.publish.book.markup import BookDirective, raw


def _ask_box(page: str, language: str) -> str:
    phrases = say("Find a rule"), say("tie, can't play, joker…"), say("Find")
    label, hint, go = (escape(phrase.text(language)) for phrase in phrases)
    field = f'<input type="search" name="q" aria-label="{label}" placeholder="{hint}" required>'
    return (
        f'<form class="ask" action="{"../" * page.count("/")}search.html">{field}<button>{go}</button></form>'
    )


class AskBox(BookDirective):
    required_arguments = 0

    def build(self) -> list[nodes.Node]:
        return [raw(_ask_box(self.env.docname, self.language))]


def _add_rules(app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: object) -> None:
    if page != "search":
        return
    language, rules = app.config.language, []
    context["ask_title"] = say("Find a rule").text(language)
    # On a phone the theme's own box is shut away in the menu.
    context["ask_box"] = _ask_box(page, language)
    for rule in all_rules().values():
        game = game_called(rule.id.partition(".")[0])
        played = house.rules_of(app.config)[game.name].differences()
        in_force = [say("House rule: {wording}", wording=told) for id, told in played if id == rule.id]
        keywords = book_of(game).keywords
        if (place := contents_of(app.env).place("rule", rule.id)) and rule.id in keywords:
            name = say("{game}, rule {number}: {title}", game=game.title, number=place[1], title=rule.title)
            rules.append(
                {
                    "id": rule.id,
                    "url": f"{app.builder.get_relative_uri(page, place[0])}#{rule.anchor}",
                    "name": name.text(language),
                    "keywords": keywords[rule.id].text(language).split(","),
                    "wording": [
                        each.text(language)
                        for each in (*in_force, *(phrase for _, phrase, _ in rule.wording))
                    ],
                }
            )
    data = json.dumps({"heading": say("Rules").text(language), "rules": rules}, ensure_ascii=False)
    app.add_js_file(None, body=data.replace("<", "\\u003c"), type="application/json", id="booty-rules")
    app.add_js_file("find-rule.js", loading_method="defer")


def _drop_highlighter(
    _app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: object
) -> None:
    """After a search, Sphinx marks the words on the page found. It would break on a board's text."""
    if page != "search":
        scripts = context["script_files"]
        scripts[:] = [file for file in scripts if not str(file.filename).endswith("sphinx_highlight.js")]


def setup(app: Sphinx) -> None:
    app.add_directive("ask", AskBox)
    app.connect("html-page-context", _add_rules)
    app.connect("html-page-context", _drop_highlighter)
