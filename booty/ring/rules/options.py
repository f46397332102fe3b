"""Ring's rule options. A new one goes last, as positions and records spell them in this order."""

from dataclasses import dataclass

from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.options import choice
from booty.core.rulebook import GameRules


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
