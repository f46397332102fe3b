"""Ring's part of the book."""

from booty.content.book import Book
from booty.ring.book import annotated, contrasts, examples, keywords, lessons, puzzles, reference, series
from booty.ring.cards import is_joker

BOOK = Book(
    examples=examples.EXAMPLES,
    off_the_board=("ring.deal", "ring.hand", "ring.call", "ring.reveal"),
    contrasts=contrasts.CONTRASTS,
    lessons=lessons.LESSONS,
    puzzles=puzzles.PUZZLES,
    annotated=annotated.ANNOTATED,
    keywords=keywords.KEYWORDS,
    reference=reference.reference,
    suit=lambda card: "J" if is_joker(card) else card[0],
    tables=series.TABLES,
)
