"""Whose a sentence about a rule is: the designer's, ours, or a house rule."""

from typing import Literal, NamedTuple

from booty.core.i18n import Phrase, listed, say
from booty.core.presentation import PRESENTED

Kind = Literal["designer", "ruling", "stand-in", "house"]
KIND_NAMES: dict[Kind, Phrase] = {
    "designer": say("Designer's rule"),
    "ruling": say("Ruling"),
    "stand-in": say("Stand-in"),
    "house": say("House rule"),
}
# The kinds that fill a gap in the designer's sheets.
GAPS = ("ruling", "stand-in")


def whose(rule_id: str, kind: Kind) -> Kind:
    """The kind of a sentence that is in force. Once its rule is confirmed, it is the designer's own."""
    return "designer" if rule_id in PRESENTED.confirmed else kind


class Line(NamedTuple):
    """A sentence about a rule."""

    rule: str
    phrase: Phrase

    @property
    def as_house_rule(self) -> Phrase:
        return listed([KIND_NAMES[whose(self.rule, "house")], self.phrase], ": ")
