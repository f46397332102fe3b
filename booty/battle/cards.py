"""Battle's cards. A card is its spelling: own colour, single mark, double mark. A joker's colour is `J`."""

from collections.abc import Iterable
from itertools import permutations, product

from booty.core.i18n import say
from booty.core.input.parsing import pick

USUAL_COLOURS = ("R", "G", "B", "Y", "P")
# All that a deck may use.
COLOURS = (*USUAL_COLOURS, "O", "K", "N", "T", "M")
WHITE = "W"
PLAYER_COUNTS = range(2, 7)
MARKERS_IN_THE_BOX = 20
# Those of the usual deck.
COLOURED_CARDS = tuple(map("".join, permutations(USUAL_COLOURS, 3)))
POSSIBLE_JOKERS = frozenset(f"J{single}{double}" for single, double in product((*COLOURS, WHITE), repeat=2))
_CARDS = dict.fromkeys((*map("".join, permutations(COLOURS, 3)), *sorted(POSSIBLE_JOKERS)))


def is_joker(card: str) -> bool:
    return card in POSSIBLE_JOKERS


def suits_of(cards: Iterable[str]) -> list[str]:
    """The cards' own colours, and then J if there is a joker among them."""
    own = {card[0] for card in cards}
    return [suit for suit in (*COLOURS, "J") if suit in own]


def read_card(spelling: object) -> str:
    if type(spelling) is str and spelling in _CARDS:
        return spelling
    return pick(
        spelling, _CARDS, say("a Battle card: three different colours such as BGR, or a joker such as JWR")
    )
