"""Applies Ring's rules in their order: which moves are legal, why one is not, and what it leads to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from booty.core.tuples import replaced, without
from booty.ring.board import FIELDS, NEXT_SEAT, SEAT_NUMBER, Field, Fields
from booty.ring.moves import CALL, CHOOSE, DISCARD, JOKER_MOVES, NUMBER_ON, Move
from booty.ring.position import Position
from booty.ring.view import known_to

if TYPE_CHECKING:
    from booty.ring.rules import Rules

_Position = TypeVar("_Position", bound=Position)


def legal_moves(position: Position) -> tuple[Move, ...]:
    rules, seat = position.rules, position.turn
    if seat is None:
        return ()
    if not position.colours_settled:
        if rules.is_call_due(position):
            return tuple(move for move in CALL.values() if not broken_rule(position, move))
        return tuple([CHOOSE[colour] for colour in rules.colours_on_offer(position)])
    cards = rules.playable(position.hands[SEAT_NUMBER[seat]])
    moves = placements(position, seat, cards)
    if discardable := rules.discardable(cards, moves):
        moves += [DISCARD[card] for card in dict.fromkeys(discardable)]
    return tuple(moves)


def placements(position: Position, seat: str, cards: Sequence[str]) -> list[Move]:
    """The ways in which a seat may lay these cards on the ring."""
    rules, fields, cache = position.rules, position.fields, position.rules.cache
    numbers_on, number_placements, moves = cache[_number_placements], [], []
    for field in cache[_fields_in_reach](seat):
        strength = rules.strength(fields, position.numbers, field)
        number_placements.append(numbers_on(field, fields[field], strength))
    for card in dict.fromkeys(cards):
        if card in JOKER_MOVES:
            moves += cache[_joker_placements](seat, card, fields)
            continue
        for allowed in number_placements:
            if card in allowed:
                moves.append(allowed[card])
    return moves


def _fields_in_reach(rules: Rules, seat: str) -> list[Field]:
    return [field for field in FIELDS if rules.reaches(seat, field)]


def _number_placements(rules: Rules, field: Field, colour: str | None, strength: int) -> dict[str, Move]:
    return {card: move for card, move in NUMBER_ON[field].items() if rules.beats(card, colour, strength)}


def _joker_placements(rules: Rules, seat: str, joker: str, fields: Fields) -> list[Move]:
    return [
        move for move in rules.cache[_joker_moves_in_reach](seat, joker) if rules.joker_matches(fields, move)
    ]


def _joker_moves_in_reach(rules: Rules, seat: str, joker: str) -> list[Move]:
    return [move for move in JOKER_MOVES[joker] if rules.joker_reaches(seat, move.fields)]


def broken_rule(position: Position, move: Move) -> str | None:
    rules, seat = position.rules, position.turn
    if seat is None:
        return "ring.over"
    hand = position.hands[SEAT_NUMBER[seat]]
    if move.kind == "choose":
        return None if move.colours in rules.colours_on_offer(position) else "ring.choose"
    if move.kind == "call":
        allowed = rules.is_call_due(position) and rules.may_call(hand, move.colours, move.card)
        return None if allowed else "ring.call"
    if not position.colours_settled:
        return "ring.call" if rules.is_call_due(position) else "ring.choose"
    if move.card not in (cards := rules.playable(hand)):
        return "ring.hand"
    if move.kind == "number":
        fields, field = position.fields, move.fields[0]
        if not rules.reaches(seat, field):
            return "ring.reach"
        strength = rules.strength(fields, position.numbers, field)
        return None if rules.beats(move.card, fields[field], strength) else "ring.beat"
    if move.kind == "joker":
        if not rules.joker_reaches(seat, move.fields):
            return "ring.joker-reach"
        return None if rules.joker_matches(position.fields, move) else "ring.joker-match"
    discardable = rules.discardable(cards, placements(position, seat, cards))
    return None if move.card in discardable else "ring.discard"


def after(position: _Position, move: Move) -> _Position:
    """The position after a legal move."""
    rules, seat = position.rules, position.turn
    assert seat is not None
    log = (position.log or known_to(position, None), seat, move)
    if move.kind in ("choose", "call"):
        return _after_opening(position, move).changed(log=log, previous=position)
    mover, numbers = SEAT_NUMBER[seat], position.numbers
    hands = replaced(position.hands, mover, without(position.hands[mover], move.card))
    if move.kind == "number":
        numbers = replaced(numbers, rules.slot(seat, move.fields[0]), move.card)
    played = position.changed(
        fields=rules.painted(position.fields, move),
        numbers=numbers,
        hands=hands,
        turn=None if rules.is_over(hands) else rules.next_seat(hands, seat),
        call=position.call and rules.after_showing(position.call, move.card),
        log=log,
        previous=position,
    )
    if move.kind == "discard":
        played = played.changed(faults=_added(played.faults, seat, rules.fault_points(move.card)))
    if swept := rules.swept_colour(position.fields, played.fields):
        played = _after_sweep(played, seat, swept)
    return played.changed(turn=None) if rules.ends_early(played) else played


def _after_opening(position: _Position, move: Move) -> _Position:
    rules, follower = position.rules, NEXT_SEAT[position.mover]
    if move.kind == "call":
        return position.changed(call=rules.call_made(position, move.colours, move.card))
    colours = rules.colours_after(position, move.colours)
    # The fourth seat has no choice to make, and the starter comes after it.
    turn = follower if None in colours else rules.next_seat(position.hands, follower)
    return position.changed(colours=colours, turn=turn)


def _after_sweep(position: _Position, seat: str, swept: str) -> _Position:
    rules, own = position.rules, position.rules.own_colours(position, seat)
    if rules.is_locked_out(own, position.spent):
        return position
    if points := rules.bonus_points(swept, own):
        spent = rules.spent_after_bonus(position.spent, swept)
        position = position.changed(bonus=_added(position.bonus, seat, points), spent=spent)
    return position.changed(knockout=seat, turn=None) if rules.is_knockout(swept, own) else position


def _added(points: tuple[int, ...], seat: str, more: int) -> tuple[int, ...]:
    return replaced(points, SEAT_NUMBER[seat], points[SEAT_NUMBER[seat]] + more)
