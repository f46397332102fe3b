"""Actions that take a game out of the explorer or bring one in: positions, pictures, records and links."""

import base64
import re
from typing import Any

from booty.core import notation
from booty.core.errors import BadInput, ImpossiblePosition
from booty.core.game import Game
from booty.core.words import listed, say
from booty.explorer.desk import Action, Desk, Event
from booty.explorer.editor import Editor
from booty.explorer.kits import KITS
from booty.explorer.notes import Note
from booty.explorer.session import Session
from booty.formats.link import PREFIX, damaged, read_link, write_link
from booty.formats.record import read_with_warnings, write_record
from booty.games import game_called


def link_to(desk: Desk) -> str:
    content = desk.session.to_json()
    if desk.editor:
        content["draft"] = _draft_line(desk.editor)
    return write_link(content)


def _draft_line(editor: Editor) -> str:
    head = notation.head(editor.game.name, editor.rules, defaults=True)
    draft = editor.position().to_json()
    return f"{head}; {notation.write_clauses(draft, editor.game.clauses)}"


def _editor_for(game: Game, line: str) -> Editor:
    options, given = notation.read_line(line, game.name, game.clauses)
    rules = game.rules.parse(options)
    position = game.inspect(given, rules)[0]
    turn = given.get("turn")
    return KITS[game.name].editor(
        rules, position.to_json() | ({"turn": turn} if turn in position.seats else {})
    )


def open_link(desk: Desk, link: str) -> None:
    content = read_link(link)
    try:
        session = Session.from_json(content)
        editor = _editor_for(session.state.game, content["draft"]) if "draft" in content else None
    except BadInput:
        raise
    except (ValueError, TypeError, LookupError, AttributeError):
        raise damaged() from None
    desk.begin(session)
    if editor:
        desk.editor, desk.mode = editor, "edit"


def open_page(desk: Desk, event: Event) -> None:
    """What the page's address and the browser's storage held when it loaded."""
    found: dict[str, Any] = event.value
    try:
        if found.get("scores"):
            desk.tally.restore(found["scores"])
    finally:
        if found.get("link"):
            untouched = len(desk.session.lines.steps) == 1
            open_link(desk, found["link"])
            desk.earlier_session = None if untouched else desk.earlier_session


def paste(desk: Desk, event: Event) -> None:
    text = event.text.strip()
    if not text:
        raise BadInput(say("Paste a position, a record or a link into the box first."))
    if re.search(r"booty\s+record|start\s*:", text, re.IGNORECASE):
        _open_record(desk, event.text)
    elif PREFIX in text:
        open_link(desk, text)
    else:
        _paste_position(desk, text)


def _paste_position(desk: Desk, line: str) -> None:
    game = game_called(notation.game_named_in(line))
    try:
        desk.begin(desk.session.with_game(game.parse(line)))
    except ImpossiblePosition as error:
        if game is not desk.game:
            raise
        desk.editor, desk.mode = _editor_for(game, line), "edit"
        # The editor lists the faults that it holds. What it could not read at all is said here.
        unread = [listed(fault, ": ") for fault in error.faults if fault not in desk.editor.inspect()[1]]
        desk.moment.note = Note(
            (say("That position cannot exist, so it is open for mending."), *unread), "no"
        )


def load_file(desk: Desk, event: Event) -> None:
    _open_record(desk, base64.b64decode(event.text))


def _open_record(desk: Desk, content: str | bytes) -> None:
    record, warnings = read_with_warnings(content)
    desk.begin(Session.from_record(record))
    if warnings:
        desk.moment.note = Note(tuple(warnings))


def _deliver(desk: Desk, kind: str, text: str, name: str = "") -> None:
    desk.moment.delivery = {"kind": kind, "text": text, "name": name}
    if not desk.hands_open and kind not in ("svg", "png"):
        desk.moment.note = Note(
            (say("Take care: this holds every hidden card, and shows them to whoever opens it."),), "no"
        )


def copy_position(desk: Desk, event: Event) -> None:
    _deliver(desk, "text", _draft_line(desk.editor) if desk.editor else str(desk.state))


def copy_link(desk: Desk, event: Event) -> None:
    _deliver(desk, "link", link_to(desk))


def save_record(desk: Desk, event: Event) -> None:
    record = write_record(desk.session.to_record())
    _deliver(desk, "file", record, f"{desk.game.name}-record.txt")


def save_picture(desk: Desk, event: Event) -> None:
    kind = "png" if event.value == "png" else "svg"
    position = desk.editor.position() if desk.editor else desk.visible
    picture = desk.kit.board.picture(position, desk.language, details=desk.details)
    _deliver(desk, kind, picture.svg(desk.language, 1200), f"{desk.game.name}.{kind}")


ACTIONS: dict[str, Action] = {
    "open": open_page,
    "paste": paste,
    "load-file": load_file,
    "copy-position": copy_position,
    "copy-link": copy_link,
    "save-record": save_record,
    "save-picture": save_picture,
}
