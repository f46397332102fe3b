"""Applies the rules in their order: which moves are legal, why one is not, and what it leads to."""

from functools import cache, lru_cache
from typing import TypeVar

from booty.ring import rules, scoring, sides
from booty.ring.board import FIELDS, NEXT_SEAT, SEATS, SLOT_AT, Field, Fields
from booty.ring.cards import COLOURS, VALUE
from booty.ring.moves import CALL, CHOOSE, DISCARD, JOKER_MOVES, NUMBER_ON, Move
from booty.ring.position import Call, Position

_Position = TypeVar("_Position", bound=Position)
_Item = TypeVar("_Item")

_IN_REACH = {seat: tuple(field for field in FIELDS if rules.reaches(seat, field)) for seat in SEATS}


def legal_moves(position: Position) -> tuple[Move, ...]:
    seat = position.turn
    if seat is None:
        return ()
    hand = position.hands[SEATS.index(seat)]
    if not sides.colours_settled(position):
        if position.rules.mode == "secret":
            return tuple(
                move for called, move in CALL.items() if sides.may_call(position.rules, hand, *called)
            )
        return tuple(CHOOSE[colour] for colour in sides.colours_on_offer(position))
    moves = placements(position, seat, hand)
    # One placement is enough to rule out every discard under the default reading.
    if not moves or position.rules.discard != "stuck":
        placeable = {move.card for move in moves}
        moves += [
            DISCARD[card] for card in hand if rules.may_discard(position.rules.discard, card, placeable)
        ]
    return tuple(moves)


def placements(position: Position, seat: str, hand: tuple[str, ...]) -> list[Move]:
    fields, numbers = position.fields, position.numbers
    left, right = _IN_REACH[seat]
    on_left = _numbers_that_beat(left, fields[left], rules.strength(fields, numbers, left))
    on_right = _numbers_that_beat(right, fields[right], rules.strength(fields, numbers, right))
    moves: list[Move] = []
    for card in hand:
        if card in on_left:
            moves.append(on_left[card])
        if card in on_right:
            moves.append(on_right[card])
        if card in JOKER_MOVES:
            moves += _joker_placements(card, seat, position.rules.jokers, fields)
    return moves


@cache
def _numbers_that_beat(field: Field, colour: str | None, strength: int) -> dict[str, Move]:
    return {card: NUMBER_ON[field][card] for card in VALUE if rules.beats(card, colour, strength)}


@lru_cache(maxsize=32_768)
def _joker_placements(joker: str, seat: str, jokers: str, fields: Fields) -> tuple[Move, ...]:
    return tuple(
        move
        for move in JOKER_MOVES[joker]
        if rules.joker_reaches(seat, move.fields) and rules.joker_matches(jokers, fields, move)
    )


def broken_rule(position: Position, move: Move) -> str | None:
    """The first rule that the move breaks, or None if it is legal."""
    seat = position.turn
    if seat is None:
        return "ring.over"
    kind, card, covered, colours = move
    hand = position.hands[SEATS.index(seat)]
    if kind == "choose":
        return None if colours in sides.colours_on_offer(position) else "ring.choose"
    if kind == "call":
        calling = position.rules.mode == "secret" and position.call is None
        return None if calling and sides.may_call(position.rules, hand, colours, card) else "ring.call"
    if not sides.colours_settled(position):
        return "ring.call" if position.rules.mode == "secret" else "ring.choose"
    if not rules.holds(hand, card):
        return "ring.hand"
    if kind == "number":
        field, fields = covered[0], position.fields
        if not rules.reaches(seat, field):
            return "ring.reach"
        strength = rules.strength(fields, position.numbers, field)
        return None if rules.beats(card, fields[field], strength) else "ring.beat"
    if kind == "joker":
        if not rules.joker_reaches(seat, covered):
            return "ring.joker-reach"
        return (
            None if rules.joker_matches(position.rules.jokers, position.fields, move) else "ring.joker-match"
        )
    placeable = {placement.card for placement in placements(position, seat, hand)}
    return None if rules.may_discard(position.rules.discard, card, placeable) else "ring.discard"


def after(position: _Position, move: Move) -> _Position:
    """The position after a legal move."""
    options, fields, numbers, hands, seat, colours, call, spent, bonus, faults, knockout, _ = position
    assert seat is not None
    kind, card, covered, paint = move
    if kind == "choose":
        return _after_choosing(position, seat, move)
    if kind == "call":
        partner = next((other for other in SEATS if card in position.hand(other)), None)
        return position._replace(call=Call(seat, paint, card, partner, revealed=False), past=(position, move))

    mover = SEATS.index(seat)
    hand = list(hands[mover])
    hand.remove(card)
    hands = _with(hands, mover, tuple(hand))
    if call:
        call = sides.after_showing(call, card)
    if kind == "discard":
        faults = _with(faults, mover, faults[mover] + 1)
    elif kind == "number":
        fields = _with(fields, covered[0], paint)
        numbers = _with(numbers, SLOT_AT[seat, covered[0]], card)
    else:
        fields = _with(_with(fields, covered[0], paint[0]), covered[1], paint[1])

    if swept := scoring.swept_colour(position.fields, fields):
        own = sides.own_colours(position, seat)
        if not scoring.locked_out(own, spent):
            if scoring.is_knockout(swept, own):
                knockout = seat
            if points := scoring.bonus_points(swept, own):
                bonus = _with(bonus, mover, bonus[mover] + points)
                spent = scoring.spent_after_bonus(options, spent, swept)

    turn = None if scoring.is_over(hands, knockout) else rules.first_with_cards(hands, NEXT_SEAT[seat])
    past = (position, move)
    return tuple.__new__(
        type(position),
        (options, fields, numbers, hands, turn, colours, call, spent, bonus, faults, knockout, past),
    )


def _after_choosing(position: _Position, seat: str, move: Move) -> _Position:
    colours = _with(position.colours, SEATS.index(seat), move.colours)
    turn: str | None = NEXT_SEAT[seat]
    if colours.count(None) == 1:
        fourth = NEXT_SEAT[seat]
        left_over = next(colour for colour in COLOURS if colour not in colours)
        colours = _with(colours, SEATS.index(fourth), left_over)
        turn = rules.first_with_cards(position.hands, NEXT_SEAT[fourth])
    return position._replace(colours=colours, turn=turn, past=(position, move))


def _with(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
