"""Applies the rules in their order: which moves are legal, why one is not, and what it leads to."""

from functools import cache
from typing import TypeVar

from booty.core.quick import made, remembered, replaced
from booty.ring import rules, scoring, sides
from booty.ring.board import FIELDS, NEXT_SEAT, SEAT_NUMBER, SEATS, SLOT_AT, Field, Fields
from booty.ring.cards import COLOURS, VALUE
from booty.ring.moves import CALL, CHOOSE, DISCARD, JOKER_MOVES, NUMBER_ON, Move
from booty.ring.position import Call, Position

_Position = TypeVar("_Position", bound=Position)
# For each strength that a field can have, the number cards that may go on it.
_ByStrength = list[dict[str, Move]]


def legal_moves(position: Position) -> tuple[Move, ...]:
    """Every legal move, in a fixed order."""
    seat = position.turn
    if seat is None:
        return ()
    hand = position.hands[SEAT_NUMBER[seat]]
    if not sides.colours_settled(position):
        if position.rules.mode == "secret":
            return tuple(
                move for called, move in CALL.items() if sides.may_call(position.rules, hand, *called)
            )
        return tuple([CHOOSE[colour] for colour in sides.colours_on_offer(position)])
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
    jokers, left, left_by_strength, right, right_by_strength = _openings(
        (seat, position.rules.jokers, fields)
    )
    on_left = left_by_strength[rules.strength(fields, numbers, left)]
    on_right = right_by_strength[rules.strength(fields, numbers, right)]
    moves: list[Move] = []
    for card in hand:
        if card in jokers:
            moves += jokers[card]
            continue
        if card in on_left:
            moves.append(on_left[card])
        if card in on_right:
            moves.append(on_right[card])
    return moves


@remembered
def _openings(
    question: tuple[str, str, Fields],
) -> tuple[dict[str, list[Move]], int, _ByStrength, int, _ByStrength]:
    """All that the rules allow a seat on these colours: each joker's moves, and the two fields in reach."""
    seat, jokers, fields = question
    fitting = [move for move in _jokers_in_reach(seat) if rules.joker_matches(jokers, fields, move)]
    left, right = [field for field in FIELDS if rules.reaches(seat, field)]
    on_left, on_right = (_numbers_on(left, fields[left]), _numbers_on(right, fields[right]))
    # A plain int is a quicker index than a Field.
    return _by_joker(tuple(fitting)), int(left), on_left, int(right), on_right


@cache
def _jokers_in_reach(seat: str) -> list[Move]:
    return [
        move for moves in JOKER_MOVES.values() for move in moves if rules.joker_reaches(seat, move.fields)
    ]


@cache
def _by_joker(moves: tuple[Move, ...]) -> dict[str, list[Move]]:
    return {joker: [move for move in moves if move.card == joker] for joker in JOKER_MOVES}


@cache
def _numbers_on(field: Field, colour: str | None) -> _ByStrength:
    return [
        {card: move for card, move in NUMBER_ON[field].items() if rules.beats(card, colour, strength)}
        for strength in (0, *sorted(set(VALUE.values())))
    ]


def broken_rule(position: Position, move: Move) -> str | None:
    """The first rule that the move breaks, or None if it is legal."""
    seat = position.turn
    if seat is None:
        return "ring.over"
    kind, card = move.kind, move.card
    hand = position.hands[SEAT_NUMBER[seat]]
    if kind == "choose":
        return None if move.colours in sides.colours_on_offer(position) else "ring.choose"
    if kind == "call":
        calling = position.rules.mode == "secret" and position.call is None
        return None if calling and sides.may_call(position.rules, hand, move.colours, card) else "ring.call"
    if not sides.colours_settled(position):
        return "ring.call" if position.rules.mode == "secret" else "ring.choose"
    if not rules.holds(hand, card):
        return "ring.hand"
    if kind == "number":
        field, fields = move.fields[0], position.fields
        if not rules.reaches(seat, field):
            return "ring.reach"
        strength = rules.strength(fields, position.numbers, field)
        return None if rules.beats(card, fields[field], strength) else "ring.beat"
    if kind == "joker":
        if not rules.joker_reaches(seat, move.fields):
            return "ring.joker-reach"
        return (
            None if rules.joker_matches(position.rules.jokers, position.fields, move) else "ring.joker-match"
        )
    placeable = {placement.card for placement in placements(position, seat, hand)}
    return None if rules.may_discard(position.rules.discard, card, placeable) else "ring.discard"


def after(position: _Position, move: Move) -> _Position:
    """The position after a legal move."""
    # A slice is a plain tuple, which unpacks faster.
    options, before, numbers, hands, seat, colours, call, spent, bonus, faults, knockout, _ = position[:]
    assert seat is not None
    kind, card, mover, fields = move.kind, move.card, SEAT_NUMBER[seat], before
    if kind == "choose":
        colours, turn = _after_choosing(position, seat, move.colours)
    elif kind == "call":
        partner = next((other for other in SEATS if card in position.hand(other)), None)
        call, turn = Call(seat, move.colours, card, partner, revealed=False), seat
    else:
        hand = [*hands[mover]]
        hand.remove(card)
        hands = replaced(hands, mover, tuple(hand))
        if call:
            call = sides.after_showing(call, card)
        painted = [*before]
        if kind == "number":
            field = move.fields[0]
            painted[field] = move.colours
            numbers = replaced(numbers, SLOT_AT[seat, field], card)
        elif kind == "joker":
            first, second = move.fields
            painted[first], painted[second] = move.colours[0], move.colours[1]
        else:
            faults = replaced(faults, mover, faults[mover] + 1)
        fields = tuple(painted)
        if swept := scoring.swept_colour(before, fields):
            spent, bonus, knockout = _after_sweeping(position, seat, swept)
        turn = None if scoring.is_over(hands, knockout) else rules.first_with_cards(hands, NEXT_SEAT[seat])
    past = (position, move)
    return made(
        type(position),
        (options, fields, numbers, hands, turn, colours, call, spent, bonus, faults, knockout, past),
    )


def _after_choosing(position: Position, seat: str, colour: str) -> tuple[tuple[str | None, ...], str | None]:
    """Everybody's colours, and whose turn it is."""
    colours, follower = (replaced(position.colours, SEAT_NUMBER[seat], colour), NEXT_SEAT[seat])
    if colours.count(None) > 1:
        return colours, follower
    (left_over,) = [colour for colour in COLOURS if colour not in colours]
    colours = replaced(colours, SEAT_NUMBER[follower], left_over)
    return colours, rules.first_with_cards(position.hands, NEXT_SEAT[follower])


def _after_sweeping(
    position: Position, seat: str, swept: str
) -> tuple[tuple[str, ...], tuple[int, ...], str | None]:
    """The spent colours, the bonus points, and who has made a knockout."""
    spent, bonus, own = (position.spent, position.bonus, sides.own_colours(position, seat))
    if scoring.locked_out(own, spent):
        return spent, bonus, None
    if points := scoring.bonus_points(swept, own):
        bonus = replaced(bonus, SEAT_NUMBER[seat], bonus[SEAT_NUMBER[seat]] + points)
        spent = scoring.spent_after_bonus(position.rules, spent, swept)
    return spent, bonus, seat if scoring.is_knockout(swept, own) else None
