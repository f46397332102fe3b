"""The frame of a one-line position: the game and its options, then clauses between semicolons.

A clause is named after a key of the position's JSON form, and is read into that form. So typed
positions meet the same validator as any other.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.input.parsing import bare, invalid, pick, placed, quoted, spelled_value, tidy, typed_value


class Clause(NamedTuple):
    read: Callable[[str], object]
    write: Callable[[Any], str]


def words_in(text: str) -> list[str]:
    return text.replace(",", " ").split()


VALUE = Clause(typed_value, spelled_value)
LIST = Clause(words_in, " ".join)


def game_named_in(line: object) -> str:
    if not isinstance(line, str):
        raise invalid(line, say("a one-line position"))
    return re.split("[ ;]", bare(line), maxsplit=1)[0]


def read_line(line: str, game: str, clauses: Mapping[str, Clause]) -> tuple[str, dict[str, object]]:
    """The options' text and the position's JSON form."""
    pick(game_named_in(line), [game], say("the name of this game"))
    options, _, rest = bare(line)[len(game) :].partition(";")
    return options, read_clauses(rest, clauses)


def read_clauses(text: str, clauses: Mapping[str, Clause]) -> dict[str, object]:
    position: dict[str, object] = {}
    for clause in filter(None, map(str.strip, tidy(text).split(";"))):
        word, _, rest = clause.partition(" ")
        key = pick(word.removesuffix(":"), clauses, say("a part of a position"))
        if key in position:
            raise BadInput(say("{name} is given twice.", name=quoted(key)))
        with placed(key):
            position[key] = clauses[key].read(rest)
    return position


def write_clauses(position: Mapping[str, object], clauses: Mapping[str, Clause]) -> str:
    present = [key for key in clauses if key == "turn" or position.get(key)]
    return "; ".join(f"{key} {clauses[key].write(position.get(key))}" for key in present)
