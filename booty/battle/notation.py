"""The clauses of a one-line Battle position. A star is a hit marker, and a dash an empty list.

battle return_fire=true; table RGY@0,0** JWG@1,0; hands BGR JWR / PYG; pile YRB; captured - / GRB; turn 0
"""

import re

from booty.core.i18n import say
from booty.core.input.notation import LIST, VALUE, Clause, words_in
from booty.core.input.parsing import invalid, map_from
from booty.core.types import JsonObject


def _read_table(text: str) -> dict[str, object]:
    cells = []
    for word in re.sub(r" (?=\*)", "", re.sub(r" ?([@,]) ?(?=-?[0-9])", r"\1", text)).split():
        found = re.fullmatch(r"([^@]+)@([^*]+?)(\**),?", word)
        if not found:
            raise invalid(word, say("a card on a cell, such as RGY@0,0**"))
        cells.append((found[2], {"card": found[1], "hits": len(found[3])}))
    return map_from(cells)


def _write_table(table: JsonObject) -> str:
    return " ".join(f"{laid['card']}@{cell}{'*' * laid['hits']}" for cell, laid in table.items())


_BY_PLAYER = Clause(
    lambda text: [[] if cards.strip() == "-" else words_in(cards) for cards in text.split("/")],
    lambda lists: " / ".join(" ".join(cards) or "-" for cards in lists),
)

CLAUSES = {
    "table": Clause(_read_table, _write_table),
    "hands": _BY_PLAYER,
    "pile": LIST,
    "captured": _BY_PLAYER,
    "turn": VALUE,
}
