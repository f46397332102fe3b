"""Ring's rule options. A new one goes last, as positions and records spell them in this order."""

from collections import Counter
from dataclasses import dataclass

from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.input.parsing import placed
from booty.core.options import card_list, choice, read_deck
from booty.core.rulebook import GameRules
from booty.ring.cards import is_joker, read_card
from booty.ring.names import card_name


def _deck(cards: object) -> tuple[str, ...] | None:
    return None if cards is None else read_deck(cards, read_card)


def check_copies(card: str, copies: int) -> None:
    if copies > 1 and not is_joker(card):
        raise BadInput(
            say("{card:cap} is there more than once, but only jokers may be.", card=card_name(card))
        )


def check_deck(rules: "Options") -> None:
    """Refuses a deck that cannot be dealt, whether the option `cards` or a variant has made it."""
    with placed("cards" if rules.cards else "deck"):
        deck = read_deck(rules.deck(), read_card)
        for card, copies in Counter(rules.cards or deck).items():
            check_copies(card, copies)
        if rules.changes_to("ring.deal"):
            return
        if len(deck) % 4 != 2 or len(deck) == 2:
            raise BadInput(
                say(
                    "With two set aside, {count} cards cannot be dealt evenly to four players.",
                    count=len(deck),
                )
            )
        jokers = sum(map(is_joker, deck))
        if not {"any": True, "jokers": jokers >= 2, "one-each": 0 < jokers < len(deck)}[rules.set_aside]:
            raise BadInput(say("The deck lacks the cards that {option} takes out.", option="set_aside"))


@dataclass(frozen=True, kw_only=True)
class Options(GameRules):
    """The options in force. The first value of each is the default."""

    mode: str = choice(
        "ring.choose",
        say("Sides"),
        {"free": say("all against all"), "teams": say("fixed teams"), "secret": say("secret partner")},
    )
    partners: str = choice(
        "ring.teams",
        say("South's partner in fixed teams"),
        {"SN": say("North"), "SE": say("East"), "SW": say("West")},
    )
    sevens: bool = choice("ring.deck", say("Sevens"), {True: say("in the deck"), False: say("left out")})
    set_aside: str = choice(
        "ring.deal",
        say("Cards set aside"),
        {"any": say("any two"), "jokers": say("two jokers"), "one-each": say("a number and a joker")},
    )
    shuffle: str = choice(
        "ring.deal",
        say("Shuffling"),
        {"together": say("all cards together"), "separate": say("numbers and jokers apart")},
    )
    jokers: str = choice(
        "ring.joker-match",
        say("Jokers go"),
        {"anywhere": say("on any colours"), "matching": say("where one half matches")},
    )
    discard: str = choice(
        "ring.discard",
        say("Discarding"),
        {"stuck": say("only when no card fits"), "any-unplayable": say("any card that does not fit")},
    )
    lockout: str = choice(
        "ring.lockout",
        say("A swept colour is spent"),
        {"match": say("for the rest of the match"), "none": say("never")},
    )
    equal_beats: bool = choice(
        "ring.beat",
        say("An equal number"),
        {False: say("is not enough"), True: say("takes the field")},
        house=lambda _: say("A number that equals a field's strength is enough to cover it."),
    )
    cards: tuple[str, ...] | None = card_list("ring.deck", say("Another deck"), None, _deck)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.shuffle == "separate" and self.set_aside == "any":
            raise BadInput(
                say(
                    "With numbers and jokers shuffled apart, say which pile loses cards: "
                    "{option} must be {first} or {second}.",
                    option="set_aside",
                    first="jokers",
                    second="one-each",
                )
            )
        if self.cards:
            check_deck(self)
