"""The Ring matches that a seat might be in: whole states that agree with all that it knows."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from booty.core.state import GameState
from booty.ring import referee
from booty.ring.board import ROUND_FROM, SEATS
from booty.ring.cards import in_order, is_joker
from booty.ring.constrained_deal import ConstrainedDeal
from booty.ring.moves import DISCARD
from booty.ring.position import Position
from booty.ring.rules import Rules
from booty.ring.view import View

_DEALS_TO_COMPARE = 40


class _Place(NamedTuple):
    """Room for unseen cards: in a seat's hand or, with no seat, out of play."""

    seat: str | None
    size: int
    # Whether it takes only jokers or only numbers. None if it takes both.
    jokers: bool | None = None


def sampler(view: View) -> Callable[[Random], GameState]:
    """A function that draws one such state, all being equally likely."""
    known, call = view.position, view.position.call
    barred, unseen = _barred_cards(view), view.unseen

    def dealer_for(places: list[_Place], barred: dict[str | None, set[str]]) -> ConstrainedDeal[int]:
        places_of = {
            index: [
                n
                for n, place in enumerate(places)
                if place.jokers in (None, is_joker(card)) and card not in barred.get(place.seat, ())
            ]
            for index, card in enumerate(unseen)
        }
        return ConstrainedDeal(places_of, [place.size for place in places])

    # A composed position can look freshly dealt and yet break the dealing options.
    for places, bars in (_places_as_dealt(view), barred), (_places(view), barred), (_places(view), {}):
        if places and (dealer := dealer_for(places, bars)).ways:
            break

    def sample(rng: Random) -> GameState:
        hands = dict(zip(SEATS, known.hands, strict=True))
        for place, cards in zip(places, dealer.deal(rng), strict=True):
            if place.seat:
                hands[place.seat] += tuple([unseen[index] for index in cards])
        settled = call
        if call and not call.revealed:
            settled = call._replace(partner=next((s for s in SEATS if call.card in hands[s]), None))
        return known.as_a(known.rules.game.state, hands=tuple(hands.values()), call=settled)

    return sample


def _places(view: View) -> list[_Place]:
    sizes = zip(SEATS, view.hand_sizes, strict=True)
    hands = [_Place(seat, size) for seat, size in sizes if seat != view.seat]
    return [*hands, _Place(None, len(view.unseen) - sum(place.size for place in hands))]


def _jokers_dealt(rules: Rules, starter: str) -> tuple[dict[str, tuple[str, ...]], bool, bool]:
    """A deal, and whether every deal is like it in the jokers of all hands together, and of each hand."""
    deals = [rules.dealt_hands(starter, Random(seed)) for seed in range(_DEALS_TO_COMPARE)]
    jokers = {tuple(sum(map(is_joker, deal[seat])) for seat in SEATS) for deal in deals}
    return deals[0], len(set(map(sum, jokers))) == 1, len(jokers) == 1


def _places_as_dealt(view: View) -> list[_Place]:
    """The places, with what the way of dealing says of jokers. Empty if it says nothing."""
    start, rules = view.start, view.position.rules
    if start.turn is None or any(start.fields):
        return []
    chosen = 0 if start.colours_settled else sum(map(bool, start.colours))
    example, same_in_all, same_in_each = rules.cache[_jokers_dealt](ROUND_FROM[start.turn][-chosen])
    if not same_in_all:
        return []
    used = {seat: _cards_used(view, seat) for seat in SEATS}
    if any(len(example[s]) != size + len(used[s]) for s, size in zip(SEATS, view.hand_sizes, strict=True)):
        return []

    def by_kind(seat: str | None, cards: tuple[str, ...], gone: list[str]) -> list[_Place]:
        jokers = sum(map(is_joker, cards)) - sum(map(is_joker, gone))
        return [_Place(seat, len(cards) - len(gone) - jokers, False), _Place(seat, jokers, True)]

    hands = _places(view)[:-1]
    if same_in_each:
        others = [seat for seat in SEATS if seat != view.seat]
        hands = [place for seat in others for place in by_kind(seat, example[seat], used[seat])]
    return [*hands, *by_kind(None, rules.deck(), [card for hand in example.values() for card in hand])]


def _cards_used(view: View, seat: str) -> list[str]:
    return [
        move.card for mover, move in view.history if mover == seat and move.kind not in ("choose", "call")
    ]


def _barred_cards(view: View) -> dict[str | None, set[str]]:
    """The unseen cards that each seat cannot hold, and under None those that cannot be out of play."""
    barred: dict[str | None, set[str]] = {holder: set() for holder in (*SEATS, None)}
    call = view.position.call
    partner = call.partner if call else None
    if call and call.card in view.unseen:
        possible = [
            holder for holder in barred if holder != call.caller and _fits_as_partner(view, holder)
        ] or [call.partner]
        for holder, cards in barred.items():
            if holder not in possible:
                cards.add(call.card)
        partner = possible[0]

    # A house rule may look at a whole hand, and then a discard says nothing of any one card.
    is_telling = not any(map(view.rules.changes_to, ("ring.hand", "ring.discard")))
    if is_telling and any(move.kind == "discard" for _, move in view.history):
        for position, (seat, move) in zip(_replay(view, partner), view.history, strict=False):
            if move.kind == "discard":
                barred[seat].update(c for c in view.unseen if _forbids_discard(position, move.card, c))
    return barred


def _forbids_discard(position: Position, discarded: str, other: str) -> bool:
    hand = in_order([discarded, other])
    hands = tuple(hand if seat == position.turn else () for seat in SEATS)
    return referee.broken_rule(position.changed(hands=hands), DISCARD[discarded]) is not None


def _fits_as_partner(view: View, partner: str | None) -> bool:
    """Whether the sweeps so far would have done what they did, with this partner."""
    positions, now = _replay(view, partner), view.position
    end = positions[-1]
    same_points = (end.bonus, end.spent, end.knockout) == (now.bonus, now.spent, now.knockout)
    return same_points and len(positions) > len(view.history)


def _replay(view: View, partner: str | None) -> list[Position]:
    """The history's positions, had this seat been the partner. It stops at a knockout."""
    call, position = view.position.call, view.start
    positions = [position]
    for seat, move in view.history:
        if position.knockout:
            break
        # The referee is shown just the card that was used: the rest of the hands do not affect the ring.
        hands = tuple((move.card,) if other == seat and move.card else () for other in SEATS)
        positions[-1] = position = position.changed(hands=hands, turn=seat)
        if call and position.call:
            position = position.changed(call=position.call._replace(partner=partner))
        position = referee.after(position, move)
        positions.append(position)
    return positions
