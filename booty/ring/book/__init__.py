"""Ring's part of the book."""

from pathlib import Path

from booty.content.book import Book
from booty.content.files import read_files
from booty.core.i18n import say
from booty.ring.book import gains, lessons, prose, reference, series
from booty.ring.cards import is_joker

BOOK = Book(
    **read_files(Path(__file__).parent),
    off_the_board=("ring.deal", "ring.hand", "ring.call", "ring.reveal"),
    lessons=lessons.LESSONS,
    reference=reference.reference,
    suit=lambda card: "J" if is_joker(card) else card[0],
    gains=gains.gains,
    terms={
        "ring.deck": say("*fields* *number cards* *jokers*"),
        "ring.choose": say("*starter*"),
        "ring.strength": say("*region* *strength* *dormant*"),
        "ring.discard": say("*discard* *fault point*"),
        "ring.call": say("*secret partner* *call*"),
        "ring.sweep": say("*sweep*"),
        "ring.bonus": say("*bonus point*"),
        "ring.lockout": say("*spent*"),
        "ring.dominance": say("*draw*"),
        "ring.series": say("*series*"),
    },
    questions=prose.QUESTIONS,
    values=prose.values,
    followed={"cards": ("ring.deck",)},
    tables=series.TABLES,
)
