"""The games of Battle that a player might be in: whole states that agree with all that they know."""

from collections.abc import Callable
from random import Random

from booty.battle import referee
from booty.battle.moves import Move
from booty.battle.position import Position
from booty.battle.view import View
from booty.core.chance import shuffled
from booty.core.state import GameState
from booty.core.tuples import replaced


def sampler(view: View) -> Callable[[Random], GameState]:
    """A function that draws one such state."""
    unseen, known = view.unseen, view.position
    marked = [(player, barred) for player, hand in _barred_cards(view).items() for barred in hand if barred]
    marked.sort(key=lambda each: -len(each[1]))

    def sample(rng: Random) -> GameState:
        hands, cards = [list(hand) for hand in known.hands], shuffled(unseen, rng)
        for player, barred in marked:
            # If earlier draws have used up all that fit, any card is dealt below.
            if card := next((card for card in cards if card not in barred), None):
                cards.remove(card)
                hands[player].append(card)
        if marked:  # The cards that were passed over are now bunched at the top.
            cards = shuffled(cards, rng)
        for hand, size in zip(hands, view.hand_sizes, strict=True):
            hand += [cards.pop() for _ in range(size - len(hand))]
        dealt = tuple(tuple(sorted(hand)) for hand in hands)
        return known.as_a(known.rules.game.state, hands=dealt, pile=tuple(cards[: view.pile_size]))

    return sample


def _barred_cards(view: View) -> dict[int, list[set[str]]]:
    """For each card in the other hands, oldest first, what it cannot be.

    Under must-hit, a miss shows that no card in that hand could hit. A variant's own rules may look at
    anything, so under those nothing is assumed.
    """
    if view.rules.variant() or not view.position.rules.must_hit:
        return {}
    hands = {n: [set[str]()] * size for n, size in enumerate(view.hand_sizes) if n != view.seat}
    position, deck = view.start, set(view.rules.deck())
    for player, move in view.history:
        position = _holding(position, player, move.card)
        if hand := hands.get(player):
            # The played card is taken for the oldest that it can be, which assumes the least of the rest.
            hand.remove(next((barred for barred in hand if move.card not in barred), hand[-1]))
            barred = _cards_that_forbid(position, move, deck)
            hands[player] = [*(each | barred for each in hand), set()]
        position = referee.after(position, move)
    return hands


def _cards_that_forbid(position: Position, move: Move, cards: set[str]) -> set[str]:
    def view_with(*more: str) -> View:
        held = _holding(position, position.mover, move.card, *more)
        return View(position.mover, held, held.log, tuple(map(len, held.hands)), restricted=False)

    if position.rules.hits_a_card(view_with(), move):
        return set()
    return {card for card in cards if view_with(card).broken_restriction(move)}


def _holding(position: Position, player: int, *cards: str) -> Position:
    no_cards = ((),) * len(position.hands)
    return position.changed(hands=replaced(no_cards, player, tuple(sorted(cards))), turn=player)
