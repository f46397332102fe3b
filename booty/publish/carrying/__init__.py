"""Carries a game's book over to an edition's rules and deck."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from booty.content.book import Book
from booty.core.rulebook import GameRules
from booty.core.types import JsonObject
from booty.publish.carrying import examples, tasks, whole_game

_Item = TypeVar("_Item")


def carried(rules: GameRules) -> tuple[JsonObject, list[str]]:
    """The parts of the book that change, by their names, and what had to be left out."""
    book: Book = rules.game.part("book").BOOK
    left_out: list[str] = []

    def each(
        kind: str, items: Mapping[str, _Item], carry: Callable[[_Item, GameRules], object]
    ) -> JsonObject:
        results = {name: carry(item, rules) for name, item in items.items()}
        left_out.extend(f"{rules.game.title}: the {kind} {name}" for name in results if not results[name])
        return {name: result for name, result in results.items() if result}

    parts: JsonObject = {
        "examples": examples.for_every_rule(each("example", book.examples, examples.carried), rules),
        "contrasts": each("pair of boards for", book.contrasts, examples.carried_contrast),
        "lessons": each("lesson", book.lessons, tasks.carried_lesson),
        "puzzles": each("puzzle", book.puzzles, tasks.carried_puzzle),
        "annotated": whole_game.carried(book.annotated, rules),
        "opening": whole_game.opening(rules),
    }
    if parts["annotated"] is not book.annotated:
        left_out.append(f"{rules.game.title}: the comments on a whole game, which bots now play")
    if any(table.worked_out(rules) != table.rows for table in book.tables):
        parts["tables"] = ()
        left_out.append(f"{rules.game.title}: the worked score sheets")
    return parts, left_out
