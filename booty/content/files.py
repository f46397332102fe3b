"""Reads the TOML files in a game's `book` folder."""

import re
import tomllib
from pathlib import Path

from booty.analysis.puzzles import Puzzle
from booty.content.annotated import AnnotatedGame, Note
from booty.content.example import Example, Reading
from booty.core.errors import refusal
from booty.core.i18n import Phrase
from booty.core.types import JsonObject


def read_files(folder: Path) -> JsonObject:
    """The parts of a `Book` that are data, by their names."""
    game, parts = folder.parent.name, JsonObject()
    for name, read in _READERS.items():
        file = folder / f"{name}.toml"
        try:
            parts |= read(game, tomllib.loads(file.read_text(encoding="utf-8-sig")), parts)
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise refusal(f"{file} cannot be read: {error}") from error
    return parts


def _worded(keys: JsonObject) -> JsonObject:
    return keys | {key: Phrase(keys[key]) for key in ("title", "idea", "lesson", "opening") if key in keys}


def _examples(game: str, rules: JsonObject, _: object) -> JsonObject:
    entries = ((rule, name, keys) for rule, named in rules.items() for name, keys in named.items())
    return {
        "examples": {
            f"{game}-{name}": Example(f"{game}.{rule}", **_worded(keys)) for rule, name, keys in entries
        }
    }


def _options(game: str, options: JsonObject, parts: JsonObject) -> JsonObject:
    def reading(option: str, value: str) -> Reading:
        keys = {key: shared for key, shared in options[option].items() if not isinstance(shared, dict)}
        keys = _worded(keys | options[option][value])
        like = parts["examples"][keys.pop("like")]._asdict() if "like" in keys else {"rule": ""}
        example = Example(**like | keys)
        head, _, rest = re.sub(rf" {option}=[^ ;]+", "", example.position).partition(";")
        return Reading(value, example._replace(position=f"{head} {option}={value};{rest}"))

    values = {
        option: [key for key in keys if isinstance(keys[key], dict)] for option, keys in options.items()
    }
    return {
        "contrasts": {option: tuple(reading(option, value) for value in values[option]) for option in options}
    }


def _puzzles(game: str, content: JsonObject, _: object) -> JsonObject:
    return {
        "puzzles": {
            f"{game}-puzzle-{n}": Puzzle(**_worded(keys)) for n, keys in enumerate(content["puzzle"], 1)
        }
    }


def _annotated(game: str, keys: JsonObject, _: object) -> JsonObject:
    notes = {int(n): Note(move, effects, Phrase(text)) for n, (move, effects, text) in keys["notes"].items()}
    keys = _worded(keys | {"notes": notes, "moves": " ".join(keys["moves"].split())})
    return {"annotated": AnnotatedGame(game, **keys)}


def _search(game: str, words: JsonObject, _: object) -> JsonObject:
    return {"keywords": {f"{game}.{rule}": Phrase(text) for rule, text in words.items()}}


_READERS = {
    "examples": _examples,
    "options": _options,
    "puzzles": _puzzles,
    "annotated": _annotated,
    "search": _search,
}
