"""The clauses of a one-line Ring position.

ring mode=teams; fields NW:R SW:R; numbers W/NW:R6; hands S:G5,RG E:B2; turn S; colours S:G E:B N:Y W:R
"""

import re
from collections.abc import Callable

from booty.core.i18n import say
from booty.core.input.notation import LIST, VALUE, Clause, words_in
from booty.core.input.parsing import invalid, map_from, spelled_value, typed_value
from booty.core.types import JsonObject


def _pairs(read: Callable[[str], object]) -> Clause:
    def read_pairs(text: str) -> dict[str, object]:
        # Each name ends in a colon, and its value runs up to the next name.
        stray, *parts = re.split(r"(?:^|[ ,])([^ :,]+):", re.sub(" ?([:/]) ?", r"\1", text))
        if stray:
            raise invalid(stray, say("written as name:value"))
        return map_from(
            [(name, read(value.strip(" ,"))) for name, value in zip(parts[::2], parts[1::2], strict=True)]
        )

    return Clause(read_pairs, lambda pairs: " ".join(f"{key}:{spelled_value(pairs[key])}" for key in pairs))


def _write_call(call: JsonObject) -> str:
    return _VALUES.write({key: value for key, value in call.items() if value})


_VALUES = _pairs(typed_value)

CLAUSES = {
    "fields": _VALUES,
    "numbers": _VALUES,
    "hands": _pairs(words_in),
    "turn": VALUE,
    "colours": _VALUES,
    "call": Clause(_VALUES.read, _write_call),
    "spent": LIST,
    "bonus": _VALUES,
    "faults": _VALUES,
    "knockout": VALUE,
}
