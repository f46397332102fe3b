"""What Ring's pages take from the rules in force, and the questions that they ask the designer."""

from booty.content.book import Question
from booty.core.i18n import Phrase, in_words, listed, say
from booty.ring.book.reference import hand_size
from booty.ring.rules import Rules

QUESTIONS = (
    Question(say("Which colours were on the ten jokers?"), "ring.deck", "cards"),
    Question(say("Which way does a number stick out?"), "ring.reach", "ring.reach"),
    Question(
        say("Is a swept colour spent for the whole match, or only while the sweep stands?"),
        "ring.lockout",
        "lockout",
    ),
    Question(say("May you discard while another card in your hand fits?"), "ring.discard", "discard"),
    Question(
        say("Who wins when the totals are equal, or all four fields differ?"),
        "ring.dominance",
        "ring.dominance",
    ),
    Question(say("What are bonus and fault points worth in a series?"), "ring.series", "ring.series"),
    Question(say("What happens when the called card was set aside at the deal?"), "ring.call", "ring.call"),
    Question(say("Who are you? We would like to put your name on your game.")),
)


def values(rules: Rules) -> dict[str, Phrase]:
    return {"cards": listed([str(len(rules.deck()))]), "hand": in_words(hand_size(rules))}
