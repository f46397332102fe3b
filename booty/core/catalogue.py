"""Reads the gettext catalogue. The .po file is read as it is, so no compiled copy can go stale."""

import json
from functools import cache
from pathlib import Path

LOCALE = Path(__file__).parent.parent / "locale"


@cache
def catalogue(language: str) -> dict[str, str]:
    """English templates and their translations."""
    if language == "en":
        return {}
    entries: list[str] = []
    for line in (LOCALE / language / "LC_MESSAGES" / "booty.po").read_text(encoding="utf-8").splitlines():
        if line.startswith(("msgid ", "msgstr ")):
            entries.append(json.loads(line.partition(" ")[2]))
        elif line.startswith('"'):
            entries[-1] += json.loads(line)
    return {
        source: target
        for source, target in zip(entries[::2], entries[1::2], strict=True)
        if source and target
    }
