"""Finds the prose that retells a rule, and knows whether it was read against the rule's present wording."""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from booty.content.book import book_of
from booty.core.kinds import KIND_NAMES
from booty.core.rulebook import Rule
from booty.games import all_games, all_rules

# For each rule, the fingerprint of the wording that its retellings were last read against.
LEDGER = Path(__file__).with_name("reread.toml")
# The roles that cite a rule. Those named after a kind also mark the sentence before them as ours.
MARKS = tuple(kind for kind in KIND_NAMES if kind != "designer")
ROLES = ("rule", "see", "retells", *MARKS)

_CITATION = re.compile(rf"\{{({'|'.join(ROLES)})\}}`([^`]+)`")
_REASONS = re.compile(r"^:::\{ruling\} (\S+)")
_PASSAGE = re.compile(r"^:::\{ruling\}.*?^:::$|\S.*?(?=\n\n|\n- |\n\d\. |\Z)", re.MULTILINE | re.DOTALL)


class Retelling(NamedTuple):
    rule: str
    place: str
    text: str
    # The kind that it is marked as, if any.
    mark: str | None


def retellings(book: Path) -> Iterator[Retelling]:
    for page in sorted([*book.glob("index.md"), *book.glob("docs/**/*.md")]):
        text = page.read_text(encoding="utf-8")
        for passage in _PASSAGE.finditer(text):
            line = text.count("\n", 0, passage.start()) + 1
            place = f"{page.relative_to(book).as_posix()}:{line}"
            for rule in _REASONS.findall(passage[0]):
                yield Retelling(rule, place, passage[0], None)
            for role, rules in _CITATION.findall(passage[0]):
                for rule in rules.split():
                    yield Retelling(rule, place, passage[0], role if role in MARKS else None)
    for game in all_games():
        for name, task in book_of(game).tasks.items():
            yield Retelling(task.rule, f"the first hint of {name}", str(task.idea), None)
        for block in book_of(game).reference(game.rules()):
            for rule, phrase, kind in block.lines:
                yield Retelling(rule, f"booty/{game.name}/book/reference.py", str(phrase), kind)


def fingerprint(rule: Rule) -> str:
    wording = "\n".join(f"{each.kind}: {each.phrase}" for each in rule.wording)
    return sha256(wording.encode()).hexdigest()[:8]


def ledger() -> dict[str, str]:
    """A line that is damaged only means that its rule has to be reread."""
    return dict(re.findall(r'"(.+)" = "(\w+)"', LEDGER.read_text(encoding="utf-8", errors="replace")))


def faults(book: Path) -> Iterator[str]:
    read, rules = ledger(), all_rules()
    for each in retellings(book):
        if not (rule := rules.get(each.rule)):
            continue  # An unknown id is reported by the check of the book's contents.
        if read.get(rule.id) != fingerprint(rule):
            yield f"{each.place}: this retells {rule.id}, whose wording has changed. Run `make reread`."
        if each.mark and all(statement.kind != each.mark for statement in rule.wording):
            yield f"{each.place}: this is marked “{each.mark}”, but no part of {rule.id} is"
