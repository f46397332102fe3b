"""Actions that take a game out of the explorer or bring one in: positions, pictures, records and links."""

import base64
import re
from functools import partial
from typing import Any

from booty.core import notation
from booty.core.errors import BadInput, ImpossiblePosition
from booty.core.game import Game, Variant
from booty.core.i18n import listed, say
from booty.core.validation import Inspection
from booty.explorer.editor import Editor
from booty.explorer.game_ui import ui_of
from booty.explorer.notes import Note
from booty.explorer.session import Session
from booty.explorer.state import Event, ExplorerState
from booty.formats.link import PREFIX, damaged, read_link, write_link
from booty.formats.record import read_with_warnings, write_record
from booty.games import game_called


def link_to(model: ExplorerState) -> str:
    content = model.session.to_json()
    if model.editor:
        content["draft"] = model.game.spelled(model.editor.draft)
    return write_link(content)


def _editor_for(game: Game, line: str, variant: Variant) -> Editor:
    options, given = notation.read_line(line, game.name, game.clauses)
    return ui_of(game).editor(game.read(Inspection(), given, game.own_rules(variant).with_options(options)))


def open_link(model: ExplorerState, link: str) -> None:
    content = read_link(link)
    try:
        session = model.opened(partial(Session.from_json, content))
        game = session.state.game
        editor = _editor_for(game, content["draft"], session.state.rules) if "draft" in content else None
    except BadInput:
        raise
    except (ValueError, TypeError, LookupError, AttributeError):
        raise damaged() from None
    model.begin(session)
    if editor:
        model.editor, model.mode = editor, "edit"


def open_page(model: ExplorerState, event: Event) -> None:
    """What the page's address and the browser's storage held when it loaded."""
    found: dict[str, Any] = event.value
    try:
        if found.get("scores"):
            model.score_sheet.restore(found["scores"])
    finally:
        if found.get("link"):
            untouched = len(model.session.tree.steps) == 1
            open_link(model, found["link"])
            model.earlier_session = None if untouched else model.earlier_session


def paste(model: ExplorerState, event: Event) -> None:
    text = event.text.strip()
    if not text:
        raise BadInput(say("Paste a position, a record or a link into the box first."))
    if re.search(r"booty\s+record|start\s*:", text, re.IGNORECASE):
        _open_record(model, event.text)
    elif PREFIX in text:
        open_link(model, text)
    else:
        _paste_position(model, text)


def _paste_position(model: ExplorerState, line: str) -> None:
    game = game_called(notation.game_named_in(line))
    try:
        model.begin(model.session.with_game(model.opened(partial(game.parse, line))))
    except ImpossiblePosition as error:
        if game is not model.game:
            raise
        model.editor, model.mode = model.opened(partial(_editor_for, game, line)), "edit"
        # The editor lists the faults that it holds. What it could not read at all is said here.
        unread = [listed(fault, ": ") for fault in error.faults if fault not in model.editor.faults()]
        model.feedback.note = Note(
            (say("That position cannot exist, so it is open for mending."), *unread), "no"
        )


def load_file(model: ExplorerState, event: Event) -> None:
    _open_record(model, base64.b64decode(event.text))


def _open_record(model: ExplorerState, content: str | bytes) -> None:
    record, warnings = model.opened(partial(read_with_warnings, content))
    model.begin(Session.from_record(record))
    if warnings:
        model.feedback.note = Note(tuple(warnings))


def _export(model: ExplorerState, kind: str, text: str, name: str = "") -> None:
    model.feedback.export = {"kind": kind, "text": text, "name": name}
    if not model.hands_open and kind not in ("svg", "png"):
        model.feedback.note = Note(
            (say("Take care: this holds every hidden card, and shows them to whoever opens it."),), "no"
        )


def copy_position(model: ExplorerState, event: Event) -> None:
    _export(model, "text", model.game.spelled(model.editor.draft) if model.editor else str(model.state))


def copy_link(model: ExplorerState, event: Event) -> None:
    _export(model, "link", link_to(model))


def save_record(model: ExplorerState, event: Event) -> None:
    record = write_record(model.session.to_record())
    _export(model, "file", record, f"{model.game.name}-record.txt")


def save_picture(model: ExplorerState, event: Event) -> None:
    kind = "png" if event.value == "png" else "svg"
    position = model.editor.draft if model.editor else model.visible
    picture = model.ui.board.picture(position, model.language, details=model.details)
    _export(model, kind, picture.svg(model.language, 1200), f"{model.game.name}.{kind}")


ACTIONS = (open_page, paste, load_file, copy_position, copy_link, save_record, save_picture)
