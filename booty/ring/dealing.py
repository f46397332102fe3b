"""How a Ring match is dealt."""

from random import Random

from booty.core.chance import shuffled
from booty.core.i18n import say
from booty.core.rulebook import rule
from booty.ring.board import ROUND_FROM
from booty.ring.cards import deck, in_order, is_joker
from booty.ring.options import Rules


@rule("ring.deal", say("Dealing"))
def dealt_hands(rules: Rules, starter: str, rng: Random) -> dict[str, tuple[str, ...]]:
    """Put two random cards away without looking, and deal out the rest: nine each, or eight without the
    sevens. Agree first whether those two are any two cards, two jokers, or a number and a joker. You may
    also shuffle numbers and jokers apart and deal the numbers first; then the two cannot be just any two.

    Ruling: The starter gets the first card, and the jokers go on from the seat where the numbers ran out.
    So if a number was put away, the last seat has a joker in place of a number.

    >>> rules = Rules(shuffle="separate", set_aside="one-each")
    >>> {seat: sum(map(is_joker, hand)) for seat, hand in dealt_hands(rules, "E", Random(1)).items()}
    {'E': 2, 'N': 2, 'W': 2, 'S': 3}
    """
    cards = shuffled(deck(rules), rng)
    if rules.set_aside == "any":
        stack = cards[2:]
    else:
        numbers = [card for card in cards if not is_joker(card)]
        jokers = [card for card in cards if is_joker(card)]
        stack = numbers + jokers[2:] if rules.set_aside == "jokers" else numbers[1:] + jokers[1:]
        if rules.shuffle == "together":
            stack = shuffled(stack, rng)
    return {seat: in_order(stack[n::4]) for n, seat in enumerate(ROUND_FROM[starter])}
