"""Actions that go somewhere: to a page, to an item on the shelf, or to what the browser's address names."""

import zlib
from dataclasses import replace

from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.types import JsonObject
from booty.explorer.menu import pages_for
from booty.explorer.play.new_game import choices_in
from booty.explorer.play.session import Session
from booty.explorer.play.start_actions import start_with
from booty.explorer.scores.actions import keep_score
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup.actions import mode
from booty.explorer.shelf.import_export import open_link, shelve
from booty.explorer.shelf.storage import Entry
from booty.explorer.shelf.stored_items import linked_items
from booty.explorer.state import LISTED_AT_FIRST, Event, ExplorerState, Outdated
from booty.formats.link import PREFIX
from booty.formats.record import checked_name

ITEM_PREFIX = "#item="
_YOUR_GAMES = "#your-games"
# In a history entry, this page stands for Try any card.
TRY = "try"


def page(model: ExplorerState, event: Event) -> None:
    if (wanted := event.value or "") and wanted not in pages_for(model.item):
        raise Outdated
    model.page = wanted or ("" if model.item else "new")
    model.listed, model.renaming = LISTED_AT_FIRST, ""


def list_more(model: ExplorerState, event: Event) -> None:
    model.listed += LISTED_AT_FIRST


def _entry(model: ExplorerState, name: object) -> Entry:
    if entry := model.shelf.find(name):
        return entry
    raise BadInput(say("That game is not in this browser. It was deleted, or is kept on another device."))


def resume(model: ExplorerState, event: Event) -> None:
    model.resume(_entry(model, event.value))


def rename(model: ExplorerState, event: Event) -> None:
    model.renaming = event.value or ""


def title(model: ExplorerState, event: Event) -> None:
    entry = _entry(model, event.value)
    renamed = model.shelf.replace(entry._replace(title=checked_name(event.text.strip())), as_latest=False)
    if model.entry and model.entry.key == entry.key:
        model.entry = renamed


def delete(model: ExplorerState, event: Event) -> None:
    if not (entry := model.shelf.find(event.value)):
        raise Outdated
    model.deleted[entry.key] = entry, model.shelf.stored[entry.key]
    model.shelf.write(None, None, entry.key)
    if model.entry and model.entry.key == entry.key:
        model.begin_blank(None)
        model.page = "shelf"


def undelete(model: ExplorerState, event: Event) -> None:
    if found := model.deleted.pop(event.value, None):
        model.shelf.write(event.value, found[1])


def visit(model: ExplorerState, event: Event) -> None:
    """The page was loaded, or its address has changed. `item` and `page` are what its history entry holds."""
    found: JsonObject = event.value
    model.shelf.update(found.get("stored", {}))
    _migrate(model, found.get("unscoped", {}))
    try:
        _go_to(
            model, found.get("fragment", ""), model.shelf.find(found.get("item")), first=found.get("first")
        )
    except BadInput:
        # If the address names an item that cannot be opened, no other item is shown in its place.
        model.begin_blank(model.blank_sheet() if model.setup.get("scores") else None)
        raise
    wanted = "shelf" if found.get("fragment") == _YOUR_GAMES else found.get("page")
    page(model, Event(wanted if wanted in pages_for(model.item) else model.page))
    if wanted == TRY and isinstance(model.item, Session):
        mode(model, Event(TRY))


def _go_to(model: ExplorerState, fragment: str, entry: Entry | None, *, first: object) -> None:
    if fragment.startswith(ITEM_PREFIX):
        entry = entry or _entry(model, fragment.removeprefix(ITEM_PREFIX))
    if entry and model.entry and entry.key == model.entry.key:
        model.page = ""
    elif entry:
        model.resume(entry)
    elif fragment.startswith(PREFIX):
        open_link(model, fragment)
    elif choices := choices_in(fragment, model.known_rules[0]):
        start_with(model, replace(choices, names=model.new_game.names))
    elif first and model.setup.get("scores"):
        keep_score(model, Event())
    elif first:
        own = (e for e in model.shelf.entries() if e.game == model.game.name and e.kind != ScoreSheet.kind)
        if latest := next(own, None):
            model.resume(latest)


def _migrate(model: ExplorerState, unscoped: dict[str, str]) -> None:
    """Copies what earlier editions stored, once. The originals stay, as another site may own them."""
    for key, text in unscoped.items():
        _, kind, game = key.split(".")
        if (done := f"migrated.{zlib.crc32(text.encode(errors='replace')):08x}") in model.shelf.stored:
            continue
        try:
            items = linked_items(text, ()) if kind == "game" else []
        except BadInput:
            items = []
        if items:
            shelve(model, items)
        else:
            model.shelf.add(game, kind, text)
        model.shelf.write(done, "")


ACTIONS = (page, list_more, resume, rename, title, delete, undelete, visit)
