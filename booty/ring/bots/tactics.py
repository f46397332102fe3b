"""Rules of thumb for Ring. They read only the mover's own hand and what everybody can see."""

from collections.abc import Callable, Sequence
from functools import cache
from math import fsum
from random import Random
from typing import NamedTuple

from booty.ring import referee
from booty.ring.board import Fields
from booty.ring.cards import COLOUR, COLOURS, ORDER, VALUE, is_joker
from booty.ring.moves import CALL, CHOOSE, DISCARD, JOKER_MOVES, NUMBER_ON, Move
from booty.ring.position import Call, Position
from booty.ring.rules import Rules
from booty.ring.state import State

KNOCKOUT = 100.0
# How much the lead on the ring matters, by the cards left in hand after the move: only the end counts.
_URGENCY = (3.0, 0.8, 0.4)
_EARLY = 0.15
# The risk in leaving a rival colour on so many fields. On all four it cannot sweep.
_DANGER = (0.0, 0.0, 0.2, 1.0, 0.4)
_WHIM = 0.35


class Outlook(NamedTuple):
    """The colours as one seat sees them."""

    # Those that win for the seat at the end.
    friendly: tuple[str, ...]
    # What is lost by no longer holding each card.
    worth: dict[str, float]
    # The lead and the danger for each way to colour the ring, filled in as they come up.
    boards: dict[Fields, tuple[float, float]]


def outlook(position: Position, seat: str) -> Outlook:
    seen: Outlook = position.rules.cache[_outlook](position.colours, position.call, seat)
    return seen


def _outlook(rules: Rules, colours: Fields, call: Call | None, seat: str) -> Outlook:
    position = Position(rules=rules, colours=colours, call=call)
    friendly = tuple(colour for colour in COLOURS if seat in rules.side_of_colour(position, colour))
    return _outlook_for(rules.own_colours(position, seat), friendly)


@cache
def _outlook_for(own: tuple[str, ...], friendly: tuple[str, ...]) -> Outlook:
    def worth(card: str) -> float:
        if is_joker(card):
            halves = sum(1.0 if half in own else 0.7 if half in friendly else 0.0 for half in card)
            return 0.5 + halves + (card[0] == card[1] and card[0] in friendly)
        # A rival's high number is a burden: played late, it wins the match for them.
        return (0.5 + VALUE[card] / 8) if COLOUR[card] in friendly else -VALUE[card] / 30

    return Outlook(friendly, {card: worth(card) for card in ORDER}, {})


def _board(fields: Fields, seen: Outlook) -> tuple[float, float]:
    ours = [0, *(fields.count(colour) for colour in seen.friendly)]
    theirs = max((fields.count(colour) for colour in COLOURS if colour not in seen.friendly), default=0)
    lead = sum(ours) / 2 + (max(ours) >= 2) + (max(ours) >= 3) / 2 - (theirs >= 2) / 2 - (theirs >= 3) / 2
    return lead, _DANGER[theirs]


def _results(rules: Rules, fields: Fields) -> dict[Move, tuple[Fields, str | None]]:
    """For each move on these fields, the ring after it and the colour swept. Filled in as they come up."""
    return {}


def _appeals(position: Position, moves: Sequence[Move], *, foresight: bool) -> list[float]:
    rules, seat = position.rules, position.mover
    hand = position.hand(seat)
    if not position.colours_settled:
        return [_opening_appeal(hand, move) for move in moves]
    seen, fields, left = outlook(position, seat), position.fields, len(hand) - 1
    _, worth, boards = seen
    urgency, caution = 1.0, 0.0
    if foresight:
        urgency, caution = _URGENCY[left] if left < len(_URGENCY) else _EARLY, 1.0
    appeals, results = [], rules.cache[_results](fields)
    for move in moves:
        if move not in results:
            ring = rules.painted(fields, move)
            results[move] = ring, rules.swept_colour(fields, ring)
        ring, swept = results[move]
        if ring not in boards:
            boards[ring] = _board(ring, seen)
        lead, danger = boards[ring]
        if swept and referee.after(position, move).knockout:
            appeals.append(KNOCKOUT)
        else:
            appeals.append(urgency * lead - caution * danger - worth[move.card])
    return appeals


def _opening_appeal(hand: tuple[str, ...], move: Move) -> float:
    """Take the colour that the hand is best in, and call a high card of the next best."""

    def backing(colour: str) -> float:
        worth = _outlook_for((colour,), (colour,)).worth
        return fsum(worth[card] for card in hand if colour in card)

    if move.kind == "choose":
        return backing(move.colours)
    return backing(move.colours) + 0.7 * backing(move.card[0]) + VALUE.get(move.card, 0) / 10


def gains(position: Position, moves: Sequence[Move]) -> list[float]:
    """The lead on the ring straight after each move, less the worth of the card that it uses up."""
    return _appeals(position, moves, foresight=False)


def appeals(position: Position, moves: Sequence[Move]) -> list[float]:
    """Like `gains`, but a lead counts for little until the end, and a rival's chance to sweep is feared."""
    return _appeals(position, moves, foresight=True)


def careful_move(position: Position, moves: Sequence[Move], rng: Random) -> Move:
    if len(moves) == 1:
        return moves[0]
    scores = [appeal + _WHIM * rng.random() for appeal in appeals(position, moves)]
    return moves[scores.index(max(scores))]


def shortlist(position: Position, moves: Sequence[Move], rng: Random) -> list[Move]:
    """The moves worth searching, the likeliest first."""
    ranked = sorted(zip(appeals(position, moves), moves, strict=True), key=lambda each: -each[0])
    return [move for _, move in ranked[: 1 if ranked[0][0] == KNOCKOUT else 16]]


def playout(position: State, rng: Random, is_out_of_time: Callable[[], bool]) -> State:
    """Plays the match out."""
    while not is_out_of_time() and (moves := position.legal_moves()):
        position = referee.after(position, careful_move(position, moves, rng))
    return position


def prospect(position: State, seat: str) -> float:
    """A win is worth 1, and bonus and fault points only settle ties."""
    index = position.seats.index(seat)
    return has_won(position, seat) + 0.01 * position.bonus[index] - 0.002 * position.faults[index]


def has_won(position: Position, seat: str) -> bool:
    return seat in position.rules.outcome(position).winners


def tries(position: Position, cards: Sequence[str]) -> list[Move]:
    moves = [*CHOOSE.values(), *(CALL[colour, cards[-1]] for colour in COLOURS)]
    for card in cards:
        moves += JOKER_MOVES[card] if is_joker(card) else [on_field[card] for on_field in NUMBER_ON.values()]
        moves.append(DISCARD[card])
    return moves
