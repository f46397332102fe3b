"""Gives the search page the rules themselves, so that it can answer with a rule and not only a page."""

import json
from typing import Any

from sphinx.application import Sphinx

from booty.core.rulebook import RULES
from booty.core.words import say
from booty.games import GAMES
from booty.publish.book.domain import book_of
from booty.publish.book.keywords import KEYWORDS


def _add_rules(app: Sphinx, page: str, _template: str, _context: dict[str, Any], _doctree: object) -> None:
    if page != "search":
        return
    language, rules = app.config.language, []
    for rule in RULES.values():
        if (place := book_of(app.env).place("rule", rule.id)) and rule.id in KEYWORDS:
            game = GAMES[rule.id.partition(".")[0]].title
            name = say("{game}, rule {number}: {title}", game=game, number=place[1], title=rule.title)
            rules.append(
                {
                    "id": rule.id,
                    "url": f"{app.builder.get_relative_uri(page, place[0])}#{rule.anchor}",
                    "name": name.text(language),
                    "keywords": KEYWORDS[rule.id].text(language).split(","),
                    "wording": [statement.phrase.text(language) for statement in rule.wording],
                }
            )
    data = json.dumps({"heading": say("Rules").text(language), "rules": rules}, ensure_ascii=False)
    app.add_js_file(None, body=data.replace("<", "\\u003c"), type="application/json", id="booty-rules")
    app.add_js_file("find-rule.js", loading_method="defer")


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_rules)
