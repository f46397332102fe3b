"""Battle's part of the book."""

from booty.battle.book import annotated, contrasts, examples, keywords, lessons, puzzles, reference
from booty.battle.cards import is_joker
from booty.content.book import Book
from booty.core.i18n import say

BOOK = Book(
    examples=examples.EXAMPLES,
    off_the_board=("battle.deal", "battle.hand", "battle.draw", "battle.over", "battle.score"),
    contrasts=contrasts.CONTRASTS,
    lessons=lessons.LESSONS,
    puzzles=puzzles.PUZZLES,
    annotated=annotated.ANNOTATED,
    keywords=keywords.KEYWORDS,
    reference=reference.reference,
    suit=lambda card: "J" if is_joker(card) else card[0],
    puzzle_terms=(say("A shared win is not enough."),),
)
