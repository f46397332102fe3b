"""All that a game gives the book. Each game's `book` package has one `BOOK`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple

from booty.analysis.puzzles import Puzzle
from booty.content.annotated import AnnotatedGame
from booty.content.example import Example, Reading
from booty.content.lesson import Lesson
from booty.core.game import Game
from booty.core.i18n import Phrase, say
from booty.core.rulebook import KIND_NAMES, GameRules, Kind
from booty.core.types import MoveT, RulesT, StateT


class Point(NamedTuple):
    """A line of a quick reference, and whose rule it tells."""

    rule: str
    phrase: Phrase
    kind: Kind = "designer"

    @property
    def marked(self) -> Phrase:
        """For paper, where there are no badges."""
        return (
            self.phrase
            if self.kind == "designer"
            else Phrase("{line} [{kind}]", (("line", self.phrase), ("kind", KIND_NAMES[self.kind])))
        )


class Block(NamedTuple):
    title: Phrase
    lines: tuple[Point, ...]


def block(title: Phrase, *lines: tuple[str, Phrase | None] | tuple[str, Phrase | None, Kind]) -> Block:
    return Block(title, tuple(Point(rule, phrase, *kind) for rule, phrase, *kind in lines if phrase))


class Table(NamedTuple, Generic[RulesT]):
    """An example that is a table, not a board."""

    rule: str
    title: Phrase
    heads: tuple[Phrase, ...]
    rows: list[tuple[Phrase | int, ...]]
    # The rows as some rules give them.
    worked_out: Callable[[RulesT], list[tuple[Phrase | int, ...]]]


class Book(NamedTuple, Generic[RulesT, StateT, MoveT]):
    # Under a rule the examples stand in this order, and the first is unfolded.
    examples: dict[str, Example]
    # The rules that are about hands, the pile or collections. Their examples lay all of those open.
    off_the_board: tuple[str, ...]
    # For each option, a position on which its values differ.
    contrasts: dict[str, tuple[Reading, ...]]
    lessons: dict[str, Lesson]
    puzzles: dict[str, Puzzle]
    annotated: AnnotatedGame
    # For each rule, what players might type to find it.
    keywords: dict[str, Phrase]
    # The game on one page, worded for the options in force.
    reference: Callable[[RulesT], tuple[Block, ...]]
    # The letter of a card's colour, or J for a joker.
    suit: Callable[[str], str]
    # What a move in a state gains, told briefly for the answer to a puzzle.
    gains: Callable[[StateT, MoveT], Iterable[Phrase]]
    # By rule, the words that its wording defines. Each stands between asterisks, just as it is written there.
    terms: dict[str, Phrase]
    tables: Sequence[Table[RulesT]] = ()
    # What every puzzle's challenge adds.
    puzzle_terms: tuple[Phrase, ...] = ()

    @property
    def tasks(self) -> Mapping[str, Lesson | Puzzle]:
        return {**self.lessons, **self.puzzles}

    def phrases(self) -> Iterator[Phrase]:
        """The sentences that come from its files."""
        yield from (example.title for example in self.examples.values())
        yield from (reading.example.title for readings in self.contrasts.values() for reading in readings)
        for puzzle in self.puzzles.values():
            yield from (puzzle.title, puzzle.idea, puzzle.lesson)
        yield from (self.annotated.opening, *(note.comment for note in self.annotated.notes.values()))
        yield from self.keywords.values()


def book_of(game: Game) -> Book:
    book: Book = game.part("book").BOOK
    return book


def reference_lines(rules: GameRules) -> list[Block]:
    """The game's own summary. A rule that a subclass has changed is told in the subclass's words."""
    blocks, told = [], set[Phrase]()
    for title, lines in book_of(rules.game).reference(rules):
        kept = []
        for line in lines:
            changes = rules.rulebook()[line.rule].changes
            new = [say("House rule: {wording}", wording=each) for each in changes if each not in told]
            kept += [Point(line.rule, phrase) for phrase in new] if changes else [line]
            told.update(changes)
        blocks.append(Block(title, tuple(kept)))
    return blocks


def quick_reference(rules: GameRules) -> list[Block]:
    house = Block(say("House rules"), tuple(Point(*line) for line in rules.house_rules()))
    agreed = Block(say("Agreed at this table"), tuple(Point(*line) for line in rules.other_choices()))
    return [each for each in (house, *reference_lines(rules), agreed) if each.lines]
