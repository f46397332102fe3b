"""All that a game gives the book. Each game's `book` package has one `BOOK`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple

from booty.analysis.puzzles import Puzzle
from booty.content.annotated import AnnotatedGame
from booty.content.example import Example, Reading
from booty.content.lesson import Lesson
from booty.core.game import Game
from booty.core.i18n import Phrase
from booty.core.kinds import KIND_NAMES, Kind, whose
from booty.core.presentation import PRESENTED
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
    points = (Point(rule, phrase, *kind) for rule, phrase, *kind in lines if phrase)
    return Block(title, tuple(point._replace(kind=whose(point.rule, point.kind)) for point in points))


class Table(NamedTuple, Generic[RulesT]):
    """An example that is a table, not a board."""

    rule: str
    title: Phrase
    heads: tuple[Phrase, ...]
    rows: list[tuple[Phrase | int, ...]]
    # The rows as some rules give them.
    worked_out: Callable[[RulesT], list[tuple[Phrase | int, ...]]]


class Question(NamedTuple):
    """One for the designer. It is asked until its rule is confirmed."""

    phrase: Phrase
    rule: str = ""
    # What answers it in an edition: an option, or the rule's id where there is none.
    setting: str = ""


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
    questions: tuple[Question, ...]
    # The counts and colours that the prose takes from the rules in force, by name.
    values: Callable[[RulesT], dict[str, Phrase]]
    # The options that those values follow, each with the rules whose wording states its usual value.
    # Any other option makes the prose about its rule false.
    followed: Mapping[str, tuple[str, ...]]
    # The colours that another deck's may stand in for. Those that a position gives to players cannot.
    card_colours: tuple[str, ...] = ()
    # In an edition, the board that takes the place of a page's own cell.
    opening: Example | None = None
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
    """The game's book, as the edition that is presented has it."""
    book: Book = game.part("book").BOOK
    return book._replace(**PRESENTED.books.get(game.name, {}))
