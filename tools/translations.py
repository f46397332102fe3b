"""Brings the Hungarian catalogues into line with the English, and lists what is left to translate.

    python tools/translations.py

Fill in each empty `msgstr` and run it again. It exits with 1 while any is empty.
"""

import subprocess
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

import booty.games  # noqa: F401  The games enter their rules as they are imported.
from booty.core.catalogue import LOCALE
from booty.core.rulebook import RULES
from booty.publish import sources
from booty.publish.renderer import ENGLISH_ONLY

FOLDER = LOCALE / "hu" / "LC_MESSAGES"
# Babel's own header would bring dates and blank credits.
HEADER = r"""# Booty Hunter in Hungarian. Model-translated from the English.
# docs/manual/translating.md says how to change this file.
msgid ""
msgstr ""
"Language: hu\n"
"Language-Team: model-translated\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""

# Each English message, in the order of the source, and the file or rule that it first stands in.
Messages = dict[str, str]


def engine_messages(package: Path = sources.PACKAGE) -> Messages:
    found: Messages = {}
    for file in sources.files_in(package):
        if file.suffix == ".py" and b"say(" in file.read_bytes():
            for _, message, *_ in extract_from_file("python", file, keywords={"say": None}):
                found.setdefault(message, file.relative_to(package.parent).as_posix())
    for rule in RULES.values():
        for statement in rule.wording:
            found.setdefault(statement.phrase.template, rule.id)
    return found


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


def translations(file: Path) -> dict[str, str]:
    """What a catalogue holds. A fuzzy entry counts as untranslated."""
    with file.open("rb") as stream:
        entries = read_po(stream, abort_invalid=True)
    return {entry.id: "" if entry.fuzzy else entry.string for entry in entries if entry.id}


def catalogue_text(messages: Messages, known: dict[str, str]) -> str:
    entries = Catalog("hu")
    for message in messages:
        # Babel guesses format flags, and takes "100% of" for one.
        entries.add(message, known.get(message, "")).flags.clear()
    text = BytesIO()
    write_po(text, entries, width=None, omit_header=True)
    return HEADER + text.getvalue().decode().rstrip("\n") + "\n"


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
    sys.exit(0 if all(complete) else 1)
