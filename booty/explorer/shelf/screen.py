"""Your games: all that is on the shelf."""

import time
from functools import lru_cache
from typing import cast

from booty.core.art import FLOOR, INK, PAPER, Box, Face, rect
from booty.core.errors import BadInput
from booty.core.i18n import Phrase, all_of, listed, say
from booty.core.input import limits
from booty.core.rulebook import GameRules
from booty.explorer.game_ui import ui_of
from booty.explorer.item import Item
from booty.explorer.play.new_game import AGAINST_BOTS, WAYS
from booty.explorer.play.session import Session
from booty.explorer.play.sight import sight
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup.draft import Draft
from booty.explorer.shelf.storage import Entry
from booty.explorer.shelf.stored_items import stored_item
from booty.explorer.state import ExplorerState
from booty.explorer.view import notes
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.explorer.view.options import rules_in_force

_LINES = "".join(f"M24 {y}h52" for y in (34, 46, 58, 70))
_SHEET = Face(
    100,
    100,
    rect(Box(0, 0, 100, 100), FLOOR, 4)
    + rect(Box(16, 12, 68, 76), PAPER, 5)
    + f'<path d="{_LINES}M44 22v58" stroke="{INK}" stroke-width="2"/>',
)


def your_games(model: ExplorerState) -> Html:
    html, kept = model.html_for(None), model.shelf.entries()
    gone = [entry for entry, _ in model.deleted.values()]
    entries = sorted([*kept, *gone], key=lambda entry: (entry.saved, entry.key), reverse=True)
    rows = (_row(model, entry, deleted=entry in gone) for entry in entries[: model.listed])
    where = say(
        "These are kept in this browser only. Safari forgets a site after seven days without a visit, unless "
        "it is on the Home Screen. Export what you would hate to lose."
    )
    if model.book_url is None:
        where = say("These are kept until the kernel stops. Export what you would hate to lose.")
    return html.join(
        html.tag("ul.bx-shelf", rows, data_key="shelf")
        if entries
        else html.tag("p", say("Nothing is here yet.")),
        len(entries) > model.listed and html.button(say("Show more"), "list-more"),
        html.tag("p.bx-help", where),
        html.row(
            html.button(say("Export all"), "export", disabled=not kept),
            html.button(say("Load a game"), "page", "load"),
        ),
    )


def _row(model: ExplorerState, entry: Entry, *, deleted: bool) -> Html:
    html = model.html_for(None)
    try:
        item = _opened(entry._replace(key="", title=""), tuple(model.variants))
        picture, (name, state) = _picture(item, model.html_for(item)), _described(item)
    except BadInput as error:
        item, picture, name, state = None, Html(), say("Cannot be opened"), error.phrase
    when = entry.saved and time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.saved / 1000))
    named = model.html_for(item)
    label = named.tag(
        "span",
        named.tag("b", entry.title or name),
        named.tag("span", state),
        item and item.rules.differences() and named.tag("small", rules_in_force(item.rules)),
        named.tag("small", when or None),
    )
    thumbnail = html.tag("span.bx-thumbnail", picture, aria_hidden=True)
    if deleted:
        buttons = [html.tag("span.bx-help", say("Deleted.")), html.button(say("Undo"), "undelete", entry.key)]
    elif entry.id == model.renaming:
        more = {"maxlength": limits.NAME_CHARACTERS, "data_live": True, "data_focus": True}
        buttons = [
            html.input(say("Title"), "title", entry.id, entry.title, **more),
            html.button(say("Done"), "rename", data_key="done"),
        ]
    else:
        buttons = [
            html.button(say("Rename"), "rename", entry.id, disabled=bool(entry.fault)),
            html.button(say("Export"), "export", entry.id),
            html.button(say("Delete"), "delete", entry.key),
        ]
    current = model.entry is not None and model.entry.key == entry.key
    opener = html.button(
        (thumbnail, label),
        "resume",
        entry.id,
        ".bx-opener",
        disabled=deleted or item is None,
        aria_current=current,
    )
    return html.tag("li", opener, html.row(buttons), data_key=entry.id, data_deleted=deleted)


@lru_cache(maxsize=64)
def _opened(entry: Entry, variants: tuple[GameRules, ...]) -> Item:
    return stored_item(entry, variants)


@lru_cache(maxsize=64)
def _picture(item: Item, html: HtmlBuilder) -> Html:
    if isinstance(item, ScoreSheet):
        return Html(_SHEET.svg())
    position = sight(item).position if isinstance(item, Session) else cast(Draft, item).editor.draft
    return html.picture(ui_of(item.game).board.picture(html, position, details=False))


def _described(item: Item) -> tuple[Phrase, Phrase]:
    """A name for an item that has been given none, and how it stands."""

    def name(what: Phrase, names: dict[str, str]) -> Phrase:
        people = [name for name in names.values() if name]
        return listed([item.game.title, what, *([all_of(people)] if people else ())], " · ")

    if isinstance(item, ScoreSheet):
        return name(say("Score sheet"), item.names), item.verdict().lines[0]
    if isinstance(item, Draft):
        return name(say("Set-up"), {}), say("Cards entered: {count}.", count=len(item.editor.cards_used()))
    session = cast(Session, item)
    state, series = session.state, ui_of(item.game).series
    if state.turn is not None:
        standing = say(
            "Move {number}: {seat} is to move.",
            number=session.tree.here.depth + 1,
            seat=item.game.seat_name(state.turn),
        )
    elif series and session.series is not None and not session.matches_left:
        standing = series.winners(session.rules, session.results)
    else:
        standing = notes.winners(state)
    one_view = WAYS[AGAINST_BOTS] if session.seating.bots else say("One player's view")
    way = session.match_title or WAYS.get(session.seating.viewer, one_view)
    return name(way, session.seating.names), standing
