"""Battle's part of the book."""

from pathlib import Path

from booty.battle.book import gains, lessons, prose, reference
from booty.battle.cards import USUAL_COLOURS, is_joker
from booty.content.book import Book
from booty.content.files import read_files
from booty.core.i18n import say

BOOK = Book(
    **read_files(Path(__file__).parent),
    off_the_board=("battle.deal", "battle.hand", "battle.draw", "battle.over", "battle.score"),
    lessons=lessons.LESSONS,
    reference=reference.reference,
    suit=lambda card: "J" if is_joker(card) else card[0],
    gains=gains.gains,
    terms={
        "battle.deck": say("*single mark* *double mark* *jokers*"),
        "battle.deal": say("*draw pile* *supply*"),
        "battle.adjacent": say("*neighbours*"),
        "battle.hit": say("*hits*"),
        "battle.capture": say("*capture* *collection*"),
        "battle.recoil": say("*recoil*"),
        "battle.return-fire": say("*return fire*"),
        "battle.score": say("*set* *row*"),
    },
    questions=prose.QUESTIONS,
    values=prose.values,
    followed=prose.FOLLOWED,
    card_colours=USUAL_COLOURS,
    puzzle_terms=(say("A shared win is not enough."),),
)
