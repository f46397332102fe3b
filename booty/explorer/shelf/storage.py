"""All that a reader has kept: a copy of the browser's storage, and the changes to be made to it.

Nothing there is ever written over. A change is stored under a new key, and only then is the key that it
continues from removed. If two tabs continue from the same key, both their changes stay, as two items.
"""

from __future__ import annotations

import json
import os
import time
from typing import NamedTuple

from booty.core.errors import BadInput
from booty.core.i18n import Phrase, say
from booty.core.input import limits
from booty.formats.link import from_a_later_edition

SHELF_VERSION = 1
FILE_MARK = "booty shelf"
_ITEM = "item."
# Some way into the year 3000. Later times cannot be told as a date everywhere.
_LATEST = 2**45


class Entry(NamedTuple):
    key: str
    # It stays the same through all of an item's changes.
    id: str
    game: str = ""
    kind: str = ""
    text: str = ""
    title: str = ""
    # Milliseconds since 1970.
    saved: int = 0
    # Why it cannot be read. It is kept all the same.
    fault: Phrase | None = None


class Change(NamedTuple):
    """Store `text` under `key`, and once that has worked, remove `old`."""

    key: str | None
    text: str | None
    old: str | None


def _token() -> str:
    return os.urandom(6).hex()


def _read(key: str, stored: str) -> Entry:
    unread = Entry(
        key, key.removeprefix(_ITEM), text=stored, fault=say("This is damaged, and cannot be opened.")
    )
    try:
        content = json.loads(stored)
        if content["shelf"] > SHELF_VERSION:
            return unread._replace(fault=from_a_later_edition().phrase)
        entry = Entry(key, *(content[field] for field in Entry._fields[1:-1]))
    except (ValueError, TypeError, LookupError, RecursionError):
        return unread
    sound = (
        [*map(type, entry[:-1])] == [str] * 6 + [int] and 0 <= entry.saved < _LATEST and entry.id.isalnum()
    )
    return entry if sound else unread


class Shelf:
    def __init__(self) -> None:
        self.stored: dict[str, str] = {}
        self.changes: list[Change] = []
        self._entries: dict[str, Entry] = {}

    def update(self, found: dict[str, str | None]) -> None:
        """Takes in what storage now holds under some keys. None stands for a key that has gone."""
        for key, text in found.items():
            self.stored.pop(key, None)
            self._entries.pop(key, None)
            if text is not None:
                self.stored[key] = text
                if key.startswith(_ITEM):
                    self._entries[key] = _read(key, text)

    def write(self, key: str | None, text: str | None, old: str | None = None) -> None:
        self.changes.append(Change(key, text, old))
        self.update({each: value for each, value in ((old, None), (key, text)) if each})

    def entries(self) -> list[Entry]:
        """The latest first. Of two tabs' copies of one item, the older takes its key as its id."""
        found: dict[str, Entry] = {}
        for entry in sorted(self._entries.values(), key=lambda entry: (entry.saved, entry.key), reverse=True):
            own = entry.key.removeprefix(_ITEM) if entry.id in found else entry.id
            found[own] = entry._replace(id=own)
        return list(found.values())

    def find(self, name: object) -> Entry | None:
        """An entry by its id or its key."""
        return next((e for e in self.entries() if name in (e.id, e.key, e.key.removeprefix(_ITEM))), None)

    def add(self, game: str, kind: str, text: str) -> Entry:
        """A new entry, unless the very same is here already."""
        same = next((e for e in self.entries() if (e.game, e.kind, e.text) == (game, kind, text)), None)
        return self.replace(same or Entry("", _token(), game, kind, text))

    def replace(self, entry: Entry, *, as_latest: bool = True) -> Entry:
        """Stores an entry in place of the one under its key."""
        if as_latest:
            latest = max((each.saved for each in self._entries.values()), default=0)
            entry = entry._replace(saved=min(max(int(time.time() * 1000), latest + 1), _LATEST - 1))
        fields = dict(zip(Entry._fields[1:-1], entry[1:-1], strict=True))
        self.write(key := _ITEM + _token(), json.dumps({"shelf": SHELF_VERSION} | fields), entry.key or None)
        return entry._replace(key=key)

    def exported(self, entries: list[Entry]) -> str:
        return json.dumps(
            {FILE_MARK: SHELF_VERSION, "items": [self.stored[e.key] for e in entries]}, indent=1
        )

    def take_in(self, file: str) -> list[Entry]:
        """Adds what `exported` wrote, and gives its entries. Those that are here already are not doubled."""
        try:
            content = json.loads(file)
            if content[FILE_MARK] > SHELF_VERSION:
                raise from_a_later_edition()
            if not isinstance(items := content["items"], list):
                raise TypeError
            if len(items) > limits.SHELF_ITEMS:
                raise BadInput(say("The file has more than {limit} items.", limit=limits.SHELF_ITEMS))
            incoming = [(_read(_ITEM + _token(), stored + ""), stored) for stored in items]
        except BadInput:
            raise
        except (ValueError, TypeError, LookupError, RecursionError):
            raise BadInput(say("This file of games is damaged. Part of it may have been cut off.")) from None
        here = {(entry.kind, entry.text, entry.title): entry.key for entry in self.entries()}
        keys = set()
        for entry, stored in incoming:
            keys.add(key := here.setdefault((entry.kind, entry.text, entry.title), entry.key))
            if key == entry.key:
                self.write(key, stored)
        return [entry for entry in self.entries() if entry.key in keys]
