"""Actions that take a game out of the explorer or bring one in: positions, pictures, records and links."""

import base64
import json
import re
from functools import partial

from booty.core.errors import BadInput, ImpossiblePosition
from booty.core.game import Variant
from booty.core.i18n import listed, say
from booty.core.input import limits, notation
from booty.explorer.item import Item
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.seating import PASS_AND_PLAY
from booty.explorer.play.session import Session
from booty.explorer.play.sight import sight
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup.any_card import verdict_on
from booty.explorer.setup.draft import Draft, editor_for
from booty.explorer.shelf.storage import FILE_MARK, Entry
from booty.explorer.shelf.stored_items import linked_items
from booty.explorer.state import Event, ExplorerState
from booty.explorer.view.notes import Note
from booty.formats.link import PREFIX, read_link, write_link
from booty.formats.record import read_with_warnings, write_record
from booty.games import game_called, under_any

_HOLDS_SECRETS = say("Take care: this holds every hidden card, and can show them to whoever opens it.")
_SEEN_ONLY = say("This link opens the position as a set-up, with the hidden cards face down.")
_NEEDS_ITS_RULE = say(
    "This is played under a house rule whose code does not travel with it, "
    "so it opens only where that rule is."
)


def shelve(model: ExplorerState, items: list[Item]) -> Entry:
    """Puts a link's items on the shelf, and gives the last. A set-up leads back to the game before it."""
    origin = ""
    for item in items:
        if origin and isinstance(item, Draft):
            item.origin = origin
        origin = (entry := model.shelf.add(item.game.name, item.kind, item.stored())).id
    return entry


def open_link(model: ExplorerState, link: str) -> None:
    model.resume(shelve(model, linked_items(link, model.variants)))


def paste(model: ExplorerState, event: Event) -> None:
    text = event.text.strip()
    if not text:
        raise BadInput(say("Paste a position, a record or a link into the box first."))
    if _is_shelf(text):
        _open_shelf(model, text)
    elif PREFIX in text and not re.search(r"booty\s+record\s+\d", text, re.IGNORECASE):
        open_link(model, text)
    elif re.search(r"booty\s+record|start\s*:", text, re.IGNORECASE):
        _open_record(model, event.text)
    else:
        under_any(model.variants, partial(_open_position, model, text))


def _open_position(model: ExplorerState, line: str, variant: Variant) -> None:
    game = game_called(notation.game_named_in(line))
    try:
        model.begin(Session(MoveTree(game.parse(line, variant))))
    except ImpossiblePosition as error:
        model.begin(Draft(editor := editor_for(line, game.own_rules(variant))))
        # The editor lists the faults that it holds. What it could not read at all is said here.
        unread = [listed(fault, ": ") for fault in error.faults if fault not in editor.faults()]
        mend = say("That position cannot exist, so it is open for mending.")
        model.feedback.note = Note((mend, *unread), "no")


def load_file(model: ExplorerState, event: Event) -> None:
    content = base64.b64decode(event.text)
    if text := shelf_in(content):
        _open_shelf(model, text)
    else:
        _open_record(model, content)


def shelf_in(content: bytes) -> str | None:
    """The text of a file, if it is an export of the shelf."""
    if not _is_shelf(text := content.decode(json.detect_encoding(content), errors="replace")):
        return None
    if len(content) > limits.SHELF_BYTES:
        raise BadInput(say("The file is larger than {limit} bytes.", limit=limits.SHELF_BYTES))
    return text


def _is_shelf(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{") and f'"{FILE_MARK}"' in text


def _open_shelf(model: ExplorerState, text: str) -> None:
    entries = model.shelf.take_in(text.lstrip("\ufeff"))
    if len(entries) == 1:
        model.resume(entries[0])
    else:
        model.page = "shelf"
        lines = [say("Loaded from the file: {count}.", count=len(entries))]
        if unread := sum(bool(entry.fault) for entry in entries):
            lines.append(say("Of those, {count} cannot be opened.", count=unread))
        model.feedback.note = Note(tuple(lines), "no" if unread else "yes")


def _open_record(model: ExplorerState, content: str | bytes) -> None:
    record, warnings = under_any(model.variants, partial(read_with_warnings, content))
    model.begin(Session.from_record(record))
    if model.session.seating.viewer == PASS_AND_PLAY:
        warnings.append(
            say(
                "The game is not over, so the hands are hidden. Players and bots, in the menu, can open them."
            )
        )
    if warnings:
        model.feedback.note = Note(tuple(warnings))


def _export(model: ExplorerState, kind: str, text: str, name: str = "") -> None:
    model.feedback.export = {"kind": kind, "text": text, "name": name}


def _share(model: ExplorerState, kind: str, text: str, name: str = "") -> None:
    """Exports what is on the table, and says what its sharer should know."""
    _export(model, kind, text, name)
    secrets = isinstance(model.item, Session) and model.item.has_hidden_cards
    lines = [_HOLDS_SECRETS] * secrets + [_NEEDS_ITS_RULE] * bool(model.rules.variant())
    model.feedback.note = Note(tuple(lines)) if lines else None


def copy_position(model: ExplorerState, event: Event) -> None:
    item = model.item
    _share(
        model,
        "text",
        model.game.spelled(item.editor.draft if isinstance(item, Draft) else model.session.state),
    )


def copy_link(model: ExplorerState, event: Event) -> None:
    """Unless the whole game is asked for, one with hidden cards goes as a set-up of what may be seen."""
    item = model.item
    if isinstance(item, Session) and item.has_hidden_cards and event.value != "whole":
        _export(model, "link", write_link(Draft.of(item).shared()))
        model.feedback.note = Note((_SEEN_ONLY, *[_NEEDS_ITS_RULE] * bool(model.rules.variant())))
    else:
        _share(
            model, "link", write_link(item.shared() if isinstance(item, Draft) else model.session.to_json())
        )


def copy_code(model: ExplorerState, event: Event) -> None:
    """The event's text is the move whose verdict was on show when the menu was opened, if any."""
    from booty.formats import as_code

    if isinstance(item := model.item, Draft):
        # Judged as the cell will judge it, which is without the face-down cards.
        verdict = verdict_on(model.ui.editor(item.editor.draft), item.asked) if item.asked else None
        code = as_code.for_set_up(item.editor.draft, verdict)
        if verdict is None and not (item.editor.face_down or item.editor.faults()):
            code = as_code.for_game(model.game.state_from(item.editor.draft), "", None)
    else:
        code = as_code.for_game(model.session.state, event.text, model.session.viewer)
    _share(model, "text", code)


def save_record(model: ExplorerState, event: Event) -> None:
    record = model.session.to_record(model.session.tree.line()[-1])
    _share(model, "file", write_record(record), f"{model.game.name}-record.txt")


def save_picture(model: ExplorerState, event: Event) -> None:
    kind = "png" if event.value == "png" else "svg"
    position = model.item.editor.draft if isinstance(model.item, Draft) else sight(model.session).position
    picture = model.ui.board.picture(model.html, position, details=model.details)
    _export(model, kind, picture.svg(model.language, 1200), f"{model.game.name}.{kind}")


def export(model: ExplorerState, event: Event) -> None:
    """One item of the shelf, or all of them, with nothing left out."""
    entries = [entry for entry in model.shelf.entries() if event.value in (None, entry.id)]
    name = f"booty-{entries[0].id}" if len(entries) == 1 else "booty-games"
    _export(model, "file", model.shelf.exported(entries), f"{name}.json")
    if any(map(_names_a_variant, entries)):
        model.feedback.note = Note((_NEEDS_ITS_RULE,))


def _names_a_variant(entry: Entry) -> bool:
    """Searches the stored text, since opening each game of a full shelf would take long."""
    try:
        if entry.kind == ScoreSheet.kind:
            return bool(json.loads(entry.text).get("variant"))
        content = read_link(entry.text, limits.FILE_BYTES)
        return " variant=" in (content.get("start") or content["draft"])
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return False


ACTIONS = (paste, load_file, copy_position, copy_link, copy_code, save_record, save_picture, export)
