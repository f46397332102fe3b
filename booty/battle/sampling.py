"""The games of Battle that a player might be in: whole states that agree with all that they know."""

from collections.abc import Callable
from random import Random
from typing import Any

from booty.battle import referee
from booty.battle.moves import Move
from booty.battle.position import Position
from booty.battle.view import View
from booty.core.chance import shuffled
from booty.core.constrained_deal import ConstrainedDeal
from booty.core.tuples import replaced


def sampler(view: View) -> Callable[[Random], Any]:
    """A function that draws one such state."""
    unseen, known = view.unseen, view.position
    marked = [(player, barred) for player, hand in _barred_cards(view).items() for barred in hand if barred]
    # Each card of which something is known is a place, and all the others are one more.
    places_of = {
        n: [*(place for place, (_, barred) in enumerate(marked) if card not in barred), len(marked)]
        for n, card in enumerate(unseen)
    }
    dealer = ConstrainedDeal(places_of, [1] * len(marked) + [len(unseen) - len(marked)]) if marked else None

    def sample(rng: Random) -> Any:
        hands, rest = [list(hand) for hand in known.hands], unseen
        # A house rule may look at a whole hand, and then tell less than it seems to.
        if dealer and dealer.ways:
            *placed, others = dealer.deal(rng)
            for (player, _), [n] in zip(marked, placed, strict=True):
                hands[player].append(unseen[n])
            rest = tuple(unseen[n] for n in others)
        cards = shuffled(rest, rng)
        for hand, size in zip(hands, view.hand_sizes, strict=True):
            hand += [cards.pop() for _ in range(size - len(hand))]
        dealt = tuple(tuple(sorted(hand)) for hand in hands)
        return known.rules.game.state(*known._replace(hands=dealt, pile=tuple(cards[: view.pile_size])))

    return sample


def _barred_cards(view: View) -> dict[int, list[set[str]]]:
    """For each card in the other hands, oldest first, what it cannot be.

    A move that breaks a restriction, such as having to hit, shows that no card in that hand could keep it.
    """
    if not view.position.rules.restrictions:
        return {}
    hands = {n: [set[str]()] * size for n, size in enumerate(view.hand_sizes) if n != view.seat}
    position, deck = view.start, set(view.position.rules.deck())
    for player, move in view.history:
        if hand := hands.get(player):
            # The played card is taken for the oldest that it can be, which assumes the least of the rest.
            hand.remove(next((barred for barred in hand if move.card not in barred), hand[-1]))
            barred = _cards_that_forbid(position, player, move, deck)
            hands[player] = [*(each | barred for each in hand), set()]
        position = referee.after(_holding(position, player, move.card), move)
    return hands


def _cards_that_forbid(position: Position, player: int, move: Move, deck: set[str]) -> set[str]:
    def view_with(*cards: str) -> View:
        held = _holding(position, player, move.card, *cards)
        return View(player, held, tuple(map(len, held.hands)), restricted=False)

    if all(each.function(position.rules, view_with(), move) for each in position.rules.restrictions):
        return set()
    return {card for card in deck if view_with(card).broken_restriction(move)}


def _holding(position: Position, player: int, *cards: str) -> Position:
    no_cards = ((),) * len(position.hands)
    return position._replace(hands=replaced(no_cards, player, tuple(sorted(cards))), turn=player)
