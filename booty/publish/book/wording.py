"""Sets a rule's wording for the page: in short runs of sentences, with the terms that it defines in bold."""

import re
from collections.abc import Iterator

from docutils import nodes

from booty.publish.book.markup import tag

_MOST_WORDS = 30


def runs(text: str) -> list[str]:
    """Whole sentences, joined for as long as they stay short together."""
    found = [""]
    # In Hungarian a full stop also follows an ordinal number.
    for sentence in re.split(r"(?<=\.) (?=[A-ZÁÉÍÓÖŐÚÜŰ])", text):
        if found[-1] and len(f"{found[-1]} {sentence}".split()) > _MOST_WORDS:
            found.append("")
        found[-1] = f"{found[-1]} {sentence}".strip()
    return found


def set_out(text: str, terms: list[str]) -> Iterator[nodes.Node]:
    """Each term is bold once, and is then taken off the list."""
    for number, run in enumerate(runs(text)):
        parts: list[nodes.Node] = [nodes.Text(" ")]
        while terms and (found := re.search(rf"\b({'|'.join(map(re.escape, terms))})\b", run)):
            parts += nodes.Text(run[: found.start()]), tag("dfn", "", nodes.Text(found[1]))
            run = run[found.end() :]
            terms.remove(found[1])
        parts.append(nodes.Text(run))
        yield from [tag("span", "run", *parts)] if number else parts
