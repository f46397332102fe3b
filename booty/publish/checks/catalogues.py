"""Checks that the engine's catalogue translates all of its sentences."""

from collections.abc import Iterator
from pathlib import Path

from babel.messages.extract import extract_from_file
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po

from booty.content.book import book_of
from booty.games import all_games, all_rules
from booty.publish.build import sources

# Each English message, in the order of the source, and the file or rule that it first stands in.
Messages = dict[str, str]


def engine_messages(package: Path = sources.PACKAGE) -> Messages:
    found: Messages = {}
    for file in sources.files_in(package):
        if file.suffix == ".py" and b"say(" in file.read_bytes():
            for _, message, *_ in extract_from_file("python", file, keywords={"say": None}):
                found.setdefault(str(message), file.relative_to(package.parent).as_posix())
    for game in all_games():
        for phrase in book_of(game).phrases():
            found.setdefault(phrase.template, f"booty/{game.name}/book")
    for rule in all_rules().values():
        for statement in rule.wording:
            found.setdefault(statement.phrase.template, rule.id)
    return found


def translations(file: Path) -> dict[str, str]:
    """What a catalogue holds, compiled or not. A fuzzy entry counts as untranslated."""
    with file.open("rb") as stream:
        entries = read_mo(stream) if file.suffix == ".mo" else read_po(stream, abort_invalid=True)
    return {str(entry.id): "" if entry.fuzzy else str(entry.string) for entry in entries if entry.id}


def faults(language: str) -> Iterator[str]:
    source = sources.book_catalogue(language).with_name("booty.po")
    known = {english: translated for english, translated in translations(source).items() if translated}
    for message, place in engine_messages().items():
        if message not in known:
            yield f"{place}: there is no translation into {language} of: {message}"
    if translations(source.with_suffix(".mo")) != known:
        yield f"booty.mo of {language} is older than its booty.po. Run `make translations`."
