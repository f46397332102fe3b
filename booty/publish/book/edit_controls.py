"""The words and controls that a page needs once the reader edits a rule. Its scripts take them from here."""

import json

from docutils import nodes
from sphinx.application import Sphinx

from booty.core.i18n import say
from booty.core.input.notation import game_named_in
from booty.core.rulebook import GameRules
from booty.core.state import Setup
from booty.explorer.play.new_game import against_bots
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.games import game_called
from booty.publish.build import site_rules
from booty.publish.sphinx import PageContext
from booty.publish.sphinx.boards import ENGLISH_ONLY, Diagram

_WORDS = {
    "invitation": say(
        "Change the code and run it, and the boards will follow. Verdicts quote whatever you reword in its "
        "docstring. Your edits stay in this browser."
    ),
    "running": say("Judging the examples again…"),
    "changed": say("Your rule is in force. Examples that have changed: {count}", count="#"),
    "none": say("Your rule is in force. None of the examples on this page has changed."),
    "same": say("This code plays just as the designer's rule does."),
    "stopped": say("Stopped."),
    "unchanged": say("The rules are as they were."),
    "unsaved": say("This browser will not keep it once you leave the page."),
    "failed": say("The rules engine did not load."),
    "unheeded": say("The boards cannot follow it."),
}
_IN_FORCE = say("House rule in force")
_RESTORE = say("Put the designer's rule back")


def _add_kit(app: Sphinx, page: str, _template: str, context: PageContext, tree: object) -> None:
    if page.startswith(ENGLISH_ONLY) or not isinstance(tree, nodes.document):
        return
    setups: list[Setup] = [board["setup"] for board in tree.findall(Diagram)]
    names = [each.get("game") or game_named_in(each["position"]) for each in setups if "record" not in each]
    if not names:
        return
    game, html = game_called(names[0]), HtmlBuilder(app.config.language)
    folder = f"{'../' * page.count('/')}docs/{game.name}/"
    follows = not any("task" in setup for setup in setups)
    if not follows:
        scope = say("Lessons and puzzles do not follow it.")
    elif "game" in setups[0]:
        scope = None
    else:
        scope = say("The boards follow it, but the text does not.")
    titles = {rule.id: html.text(rule.title) for rule in game.rules.rulebook().values()}
    kit = html.tag(
        "template",
        _banner(html, folder, scope, site_rules.rules_of(app.config)[game.name]),
        _tools(html),
        id="booty-editing",
        data_game=game.name,
        data_follows=follows and "true",
        data_rules_page=f"{folder}rules.html",
        data_titles=json.dumps(titles, ensure_ascii=False),
        data_words=json.dumps({key: html.text(phrase) for key, phrase in _WORDS.items()}, ensure_ascii=False),
    )
    # It comes first, since a board may start while the rest of the page is arriving.
    context["body"] = kit + context["body"]


def _banner(html: HtmlBuilder, folder: str, scope: object, rules: GameRules) -> Html:
    names = html.tag("span", data_names=True)
    past = html.tag("span.edit-past", say("It holds for this game, but not for new ones."))
    ways = (
        html.tag("a", say("Play it"), href=f"{folder}explorer.html{against_bots(rules)}", data_first=True),
        html.tag("a", say("Measure it"), href=f"{folder}workbench.html"),
        html.tag("button", say("Download it"), type="button", data_download=True),
        html.tag("button", _RESTORE, type="button", data_restore=True),
    )
    return html.tag(
        "div.edit-banner",
        html.tag("p", html.tag("b.badge", _IN_FORCE, ":"), " ", names, ". ", scope, past),
        html.tag("p", role="alert"),
        _output(html),
        html.tag("div.edit-ways", ways),
        role="region",
        aria_label=_IN_FORCE,
    )


def _output(html: HtmlBuilder) -> Html:
    return html.tag("pre.edit-output", tabindex=0, role="log", aria_label=say("What the code printed"))


def _tools(html: HtmlBuilder) -> Html:
    first = (html.tag("button", label, type="button", data_first=True) for label in (say("Edit"), say("Run")))
    others = say("Stop"), _RESTORE, say("Bring back what I typed")
    buttons = html.tag("div.edit-ways", first, (html.tag("button", label, type="button") for label in others))
    return html.join(
        html.tag("div.edit-code"),
        html.tag(
            "div.edit-tools",
            buttons,
            html.tag("p", role="status"),
            _output(html),
            html.tag("ul"),
            html.tag("div.edit-found"),
        ),
        html.tag("li", html.tag("button", type="button")),
        html.tag("span.edit-changed", say("Changed")),
        html.tag("p.statement.house.in-force.edit-wording", html.tag("span.badge", _IN_FORCE), " "),
    )


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_kit)
