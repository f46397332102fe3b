"""Brings the Hungarian catalogues into line with the English, and lists what is left to translate.

    python tools/translations.py

Fill in each empty `msgstr` and run it again. It exits with 1 while any is empty.
"""

import subprocess
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from booty.core.i18n import LOCALE
from booty.publish.build import sources
from booty.publish.checks.catalogues import Messages, engine_messages, translations
from booty.publish.sphinx.boards import ENGLISH_ONLY

_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # So that the same catalogue compiles to the same bytes.
FOLDER = LOCALE / "hu" / "LC_MESSAGES"
# Babel's own header would bring dates and blank credits.
HEADER = r"""# Booty Hunter in Hungarian. Model-translated from the English.
# docs/manual/changing-a-rule.md says how to change this file.
msgid ""
msgstr ""
"Language: hu\n"
"Language-Team: model-translated\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def book_messages(book: Path = sources.BOOK) -> Messages:
    with TemporaryDirectory() as folder:
        settings = {
            "exclude_patterns": ",".join(_left_out(book)),
            "gettext_location": 1,
            "nb_execution_mode": "off",
            # No cell is run, and links into the pages left out lead nowhere. `booty build` checks both.
            "suppress_warnings": "toc,myst.xref_missing,ref,myst-nb.lexer",
        }
        command = [sys.executable, "-m", "sphinx", "-q", "-b", "gettext", str(book), folder]
        command += [f"-D{name}={value}" for name, value in settings.items()]
        subprocess.run(command, env=sources.environment(), check=True)
        with Path(folder, "book.pot").open("rb") as file:
            template = read_po(file)
        return {
            message.id: Path(folder, message.locations[0][0]).resolve().relative_to(book.resolve()).as_posix()
            for message in template
            if message.id
        }


def _left_out(book: Path) -> Iterator[str]:
    yield from (entry.name for entry in sorted(book.iterdir()) if entry.name not in ("index.md", "docs"))
    yield from (folder.rstrip("/") for folder in ENGLISH_ONLY)


def catalogue_text(messages: Messages, known: dict[str, str]) -> str:
    entries = Catalog("hu")
    for message in messages:
        # Babel guesses format flags, and takes "100% of" for one.
        entries.add(message, known.get(message, "")).flags.clear()
    text = BytesIO()
    write_po(text, entries, width=None, omit_header=True)
    return HEADER + text.getvalue().decode().rstrip("\n") + "\n"


def compile_catalogue(file: Path) -> None:
    """The engine reads the compiled catalogue, with the standard library alone."""
    entries = Catalog(creation_date=_NO_DATE, revision_date=_NO_DATE)
    for english, translated in translations(file).items():
        entries.add(english, translated)
    with file.with_suffix(".mo").open("wb") as compiled:
        write_mo(compiled, entries)


def missing(messages: Messages, known: dict[str, str]) -> list[str]:
    return [message for message in messages if not known.get(message)]


def stale(messages: Messages, known: dict[str, str]) -> list[str]:
    return [message for message in known if message not in messages]


def update(file: Path, messages: Messages) -> bool:
    """Rewrites a catalogue, reports on it, and says whether it is complete."""
    known = translations(file)
    # The old Hungarian is printed because a reworded sentence seldom needs all of it changed.
    for message in stale(messages, known):
        print(f"Dropped: {message}\n         {known[message]}")
    wanted = missing(messages, known)
    for message in wanted:
        print(f"To translate ({messages[message]}): {message}")
    file.write_text(catalogue_text(messages, known), encoding="utf-8", newline="\n")
    print(f"{file.name}: {len(messages) - len(wanted)} of {len(messages)} translated")
    return not wanted


if __name__ == "__main__":
    complete = [update(FOLDER / "booty.po", engine_messages()), update(FOLDER / "book.po", book_messages())]
    compile_catalogue(FOLDER / "booty.po")
    sys.exit(0 if all(complete) else 1)
