"""The one menu, and the pages that it leads to. They lie over the table, or beside its board."""

from collections.abc import Callable

from booty.content.book import book_of
from booty.core.i18n import Phrase, capitalised, listed, say
from booty.core.input import limits
from booty.explorer import show_me
from booty.explorer.game_ui import ui_of
from booty.explorer.item import Item
from booty.explorer.play import screen as play
from booty.explorer.play.move_list import comment_box, move_list, step_buttons
from booty.explorer.play.new_game import WAYS
from booty.explorer.play.seating import OPEN, PASS_AND_PLAY, bot_names
from booty.explorer.play.seats import collections, places
from booty.explorer.play.session import Session
from booty.explorer.play.start_screen import new_game
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup import screen as edit
from booty.explorer.setup.draft import Draft
from booty.explorer.shelf.screen import your_games
from booty.explorer.state import ExplorerState
from booty.explorer.view import notes, stage
from booty.explorer.view.markup import Html
from booty.explorer.view.options import option_fields

_ANYWHERE = ("menu", "new", "shelf", "load", "show")


def pages_for(item: Item | None) -> tuple[str, ...]:
    if isinstance(item, Session):
        return (
            *_ANYWHERE,
            *(() if item.series is None else ("series",)),
            *(("collections",) if ui_of(item.game).collection else ()),
            *(("review",) if item.finished else ()),
            "moves",
            "players",
            "options",
            "share",
        )
    return (*_ANYWHERE, "examples", "options", "share") if isinstance(item, Draft) else _ANYWHERE


def screen(model: ExplorerState) -> stage.Screen:
    html, item, page = model.html, model.item, model.page
    title, body = _PAGES[page]
    footer: object = None
    note, board = model.feedback.note, None
    if page == "new":
        title = listed([model.game.title, title], " · ")
        footer = (
            html.button(say("Your games"), "page", "shelf"),
            html.button(say("Start"), "start", kind=".bx-primary"),
        )
    elif page == "moves":
        footer = step_buttons(model, say("Back"), say("Next"))
    elif page == "show":
        footer, note = show_me.footer(model), note or show_me.note(model)
    close = (item or page != "new") and html.button(say("Close"), "page", None, ".bx-close")
    if page == "review":
        from booty.explorer.review import screen as review

        board, footer, note = review.board(model), review.footer(model), note or review.note(model)
    elif page not in ("new", "shelf", "load") and not isinstance(item, ScoreSheet | None):
        board = play.board(model)[0] if isinstance(item, Session) else edit.board(model)
    side = (
        html.tag("div.bx-heading", html.tag("h2", title, tabindex=-1), close, data_key=f"heading-{page}"),
        html.tag("div.bx-body", body(model), data_key=f"body-{page}"),
        page == "moves" and comment_box(model),
        stage.status(model, note),
        footer and html.tag("div.bx-tools", footer, data_key="footer"),
    )
    return stage.Screen(stage.frame(html, board, side))


def _menu(model: ExplorerState) -> Html:
    html, item = model.html, model.item

    def page(name: str) -> Html:
        return html.button(_PAGES[name][0], "page", name)

    general = [
        page("new"),
        page("shelf"),
        page("load"),
        html.button(say("Keep score"), "keep-score"),
        page("show"),
    ]
    own = [page(name) for name in pages_for(item) if name not in _ANYWHERE]
    questions = [html.button(say("Who wins if it ends now?"), "who-wins")]
    if label := model.ui.board.details:
        questions.append(html.button(label, "details", aria_pressed=model.details))
    if isinstance(item, Session):
        questions += [
            html.button(say("Try any card"), "mode", "try"),
            html.button(say("Set up from here"), "mode", "edit"),
        ]
    elif isinstance(item, Draft):
        own += [html.button(say("Clear"), "clear"), html.button(say("Random deal"), "random-draft")]
        if origin := model.shelf.find(item.origin):
            own.append(html.button(say("Back to the game"), "resume", origin.id))
    else:
        return html.tag("div.bx-entries", general)
    return html.join(
        html.tag("div.bx-entries", general),
        html.group(
            say("This game") if isinstance(item, Session) else say("This set-up"),
            html.tag("div.bx-entries", own),
        ),
        html.group(say("This position"), html.tag("div.bx-entries", questions)),
    )


def _review(model: ExplorerState) -> Html:
    from booty.explorer.review import screen as review  # It brings the bots, which are slow to load.

    return review.body(model)


def _series(model: ExplorerState) -> Html:
    html, session, series = model.html, model.session, model.ui.series
    first = len(session.series or ()) - len(session.earlier) + 1
    replays = (
        html.button(say("Replay match {number}", number=first + n), "replay-match", n)
        for n in range(len(session.earlier))
    )
    sheet = series and series.render(html, session.rules, session.results)
    return html.join(html.tag("b", session.match_title), sheet, html.row(replays))


def _players(model: ExplorerState) -> Html:
    html, seating, seats = model.html, model.session.seating, model.session.state.seats
    views = {way: WAYS[way] for way in (OPEN, PASS_AND_PLAY)}
    views |= {str(seat): say("Only {seat}'s cards", seat=model.game.seat_name(seat)) for seat in seats}
    if asked := model.feedback.asked_viewer:
        question = say(
            "Leave pass and play? Whoever holds this device will then see cards that are hidden now."
        )
        return html.join(
            html.tag("p", question, role="alert"),
            html.button(say("Keep them hidden"), "page", "players", ".bx-primary"),
            html.button(say("Leave: {view}", view=views[asked]), "confirm-viewer", asked),
        )
    bots = bot_names([*model.own_bots, *seating.bots.values()])
    kinds = {"": say("A person")} | {bot: listed([say("Bot"), name], ": ") for bot, name in bots.items()}
    rows = (
        html.tag(
            "div.bx-pair",
            html.name_box(who, "name", key, seating.names.get(key, "")),
            model.html_for(None).select(
                say("{seat} is played by", seat=who), "seat-bot", key, kinds, seating.bots.get(key, "")
            ),
        )
        for key, who in ((str(seat), model.game.seat_name(seat)) for seat in seats)
    )
    shown = say("What is shown")
    return html.join(
        places(model, cards=True),
        html.group(shown, html.choices(shown, "viewer", views, seating.viewer)),
        rows,
    )


def _options(model: ExplorerState) -> Html:
    html, rules = model.html, model.rules
    copied = say(
        "A change goes on from this position in a copy of the game. The game so far stays in Your games."
    )
    return html.join(
        isinstance(model.item, Session) and html.tag("p.bx-help", copied),
        rules.variant() and notes.on_house_rules(rules).render(html),
        option_fields(html, rules, rules.declared()),
    )


def _examples(model: ExplorerState) -> Html:
    examples = book_of(model.game).examples.items()
    return model.html.join(
        model.html_for(None).button(capitalised(each.title), "preset", key, ".bx-move")
        for key, each in examples
    )


def _share(model: ExplorerState) -> Html:
    html, item = model.html, model.item
    hides, has_links = isinstance(item, Session) and item.has_hidden_cards, html.book_url is not None
    seen = [
        has_links and html.button(say("Copy link"), "copy-link"),
        *(
            html.button(say("Save {kind}", kind=kind.upper()), "save-picture", kind)
            for kind in ("svg", "png")
        ),
    ]
    whole = [
        has_links and hides and html.button(say("Link to the whole game"), "copy-link", "whole"),
        html.button(say("Copy position"), "copy-position"),
        isinstance(item, Session) and html.button(say("Save record"), "save-record"),
        html.button(say("Copy as code"), "copy-code"),
    ]
    # The front end puts text here when it cannot reach the clipboard.
    box = html.tag("textarea", rows=3, readonly=True, aria_label=say("Text to copy"), data_key="box")
    if not hides:
        return html.join(html.tag("div.bx-entries", seen, whole), box)
    return html.join(
        html.group(say("Without the hidden cards"), html.tag("div.bx-entries", seen)),
        html.group(say("With every hidden card"), html.tag("div.bx-entries", whole)),
        box,
    )


def _load(model: ExplorerState) -> Html:
    html = model.html
    upload = html.tag(
        "input", type="file", accept=".txt,.json", data_do="load-file", data_most=limits.SHELF_BYTES
    )
    box = html.tag("textarea", rows=4, spellcheck="false", autocapitalize="off")
    return html.join(
        html.tag(
            "label.bx-field", html.tag("span", say("A position, a record or a link")), box, data_key="box"
        ),
        html.button(say("Load from the box"), "paste", kind=".bx-primary"),
        html.tag(
            "label.bx-field", html.tag("span", say("Load a record or exported games from a file")), upload
        ),
    )


_PAGES: dict[str, tuple[Phrase, Callable[[ExplorerState], Html]]] = {
    "menu": (say("Menu"), _menu),
    "new": (say("New game"), new_game),
    "shelf": (say("Your games"), your_games),
    "load": (say("Load a game"), _load),
    "series": (say("The series"), _series),
    "collections": (say("Collections"), collections),
    "show": (show_me.TITLE, show_me.body),
    "review": (say("Review"), _review),
    "moves": (say("Moves and comments"), move_list),
    "players": (say("Players and bots"), _players),
    "options": (say("Rule options"), _options),
    "examples": (say("Examples"), _examples),
    "share": (say("Share and save"), _share),
}
