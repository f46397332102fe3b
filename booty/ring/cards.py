"""Ring's cards. A card is its spelling: `R7` is red 7, and `RG` the red and green joker."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

from booty.core.i18n import say
from booty.core.input.parsing import pick

COLOURS = ("R", "G", "B", "Y")
# All that a deck may have. The usual one stops at 7.
VALUE = {f"{colour}{value}": value for colour in COLOURS for value in range(1, 10)}
JOKERS = tuple(first + second for first, second in combinations_with_replacement(COLOURS, 2))
USUAL_NUMBERS = {card: value for card, value in VALUE.items() if value <= 7}
COLOUR = {card: card[0] for card in VALUE}
# The order in which a hand is held.
ORDER = {card: n for n, card in enumerate((*VALUE, *JOKERS))}

_SPELLINGS = {joker[::-1]: joker for joker in JOKERS} | {card: card for card in ORDER}


def is_joker(card: str) -> bool:
    return card not in VALUE


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=ORDER.__getitem__))


def read_card(spelling: object) -> str:
    return _SPELLINGS[pick(spelling, _SPELLINGS, say("a Ring card such as R7 or RG"))]


def read_colour(spelling: object) -> str:
    return pick(spelling, COLOURS, say("a colour"))
