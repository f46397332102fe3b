"""Ring's cards. A card is its spelling: `R7` is red 7, and `RG` the red and green joker."""

from functools import cache
from itertools import combinations_with_replacement

from booty.core.i18n import say
from booty.core.parsing import pick
from booty.core.rulebook import rule
from booty.ring.options import Rules

COLOURS = ("R", "G", "B", "Y")
VALUE = {f"{colour}{value}": value for colour in COLOURS for value in range(1, 8)}
JOKERS = tuple(first + second for first, second in combinations_with_replacement(COLOURS, 2))
COLOUR = {card: card[0] for card in VALUE}
# The order in which a hand is held.
ORDER = {card: n for n, card in enumerate((*VALUE, *JOKERS))}

_SPELLINGS = {joker[::-1]: joker for joker in JOKERS} | {card: card for card in ORDER}


@rule("ring.deck", say("The deck"))
def deck(rules: Rules) -> tuple[str, ...]:
    """Ring is played with 38 cards and a marker for each colour. Red, green, blue and yellow each run
    from 1 to 7, and ten jokers look like dominoes, with a colour on each half. For a shorter match,
    leave out the four sevens.

    Stand-in: Every pair of colours makes one joker, which gives six mixed jokers and four doubles.

    >>> len(deck(Rules())), len(deck(Rules(sevens=False)))
    (38, 34)
    >>> deck(Rules())[-10:]
    ('RR', 'RG', 'RB', 'RY', 'GG', 'GB', 'GY', 'BB', 'BY', 'YY')
    """
    return _numbers_up_to(7 if rules.sevens else 6) + JOKERS


@cache
def _numbers_up_to(highest: int) -> tuple[str, ...]:
    return tuple(card for card, value in VALUE.items() if value <= highest)


def is_joker(card: str) -> bool:
    return card not in VALUE


def in_order(cards: list[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=ORDER.__getitem__))


def read_card(spelling: object) -> str:
    return _SPELLINGS[pick(spelling, _SPELLINGS, say("a Ring card such as R7 or RG"))]


def read_colour(spelling: object) -> str:
    return pick(spelling, COLOURS, say("a colour"))
