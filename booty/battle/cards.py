"""Battle's cards. A card is its spelling: own colour, single mark, double mark. A joker's colour is `J`."""

from itertools import permutations, product

from booty.core.i18n import say
from booty.core.input.parsing import pick

COLOURS = ("R", "G", "B", "Y", "P")
WHITE = "W"
PLAYER_COUNTS = range(2, 7)
MARKERS_IN_THE_BOX = 20
COLOURED_CARDS = tuple(map("".join, permutations(COLOURS, 3)))
POSSIBLE_JOKERS = frozenset(f"J{single}{double}" for single, double in product((*COLOURS, WHITE), repeat=2))
_CARDS = dict.fromkeys((*COLOURED_CARDS, *sorted(POSSIBLE_JOKERS)))


def is_joker(card: str) -> bool:
    return card in POSSIBLE_JOKERS


def read_card(spelling: object) -> str:
    if type(spelling) is str and spelling in _CARDS:
        return spelling
    return pick(
        spelling, _CARDS, say("a Battle card: three different colours such as BGR, or a joker such as JWR")
    )
