"""Rules of thumb for Battle. They read only the mover's own hand and what everybody can see."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import fsum, sqrt
from random import Random

from booty.battle import referee
from booty.battle.board import Cell
from booty.battle.cards import is_joker
from booty.battle.moves import Move, cached_move
from booty.battle.position import Position
from booty.battle.rules import Rules
from booty.battle.state import State

_TRIES_FOR_A_QUIET_MOVE = 12
# A playout stops after this many rounds. Later captures owe little to the move, and only add noise.
_ROUNDS_AHEAD = 2
# The cards that a move captures, and what its joker and each marked card are likely to cost.
Trade = tuple[tuple[str, ...], tuple[float, ...]]


def _points(rules: Rules, cards: tuple[str, ...]) -> float:
    """The score of a collection, with a little for each card, as cards break ties."""
    return sum(rules.score(cards)) + len(cards) / 100


def _gain(position: Position, taken: tuple[str, ...]) -> float:
    held, points = position.captured[position.mover], position.rules.cache[_points]
    return float(points((*held, *taken)) - points(held))


def _exposure(rules: Rules, markers: int) -> float:
    """What a card left with so many markers tends to give away, in cards."""
    if not markers:
        return 0.0
    return 0.8 if rules.is_captured(markers, 1) else 0.6 if rules.is_captured(markers, 2) else 0.2


def _trade(position: Position, move: Move) -> Trade:
    # A joker can hit anything, so it is worth keeping for a capture.
    costs: tuple[float, ...] = (0.05,) if is_joker(move.card) else ()
    if not (attack := referee.attack(position, move)):
        return (), costs
    exposure = position.rules.cache[_exposure]
    for cell, given in attack.markers_given.items():
        had = position.markers.get(cell, 0)
        costs += (exposure(had + given) - exposure(had),)
    taken = [move.card if cell == move.cell else position.table[cell] for cell in attack.captured]
    return tuple(taken), costs


def _known_trades(_rules: Rules) -> Callable[[object], dict[str, Trade]]:
    """Those worked out lately, by surroundings and then by card. A larger cache is slower."""
    return lru_cache(maxsize=1024)(lambda _surroundings: {})


def _trades(position: Position, moves: Sequence[Move]) -> list[Trade]:
    """A turn has hundreds of moves, and most put a card among neighbours that it has met before."""
    rules, table, markers = position.rules, position.table, position.markers
    known_in, supply = rules.cache[_known_trades](), rules.supply(markers)
    is_by_cell = bool(rules.changes_to("battle.markers"))  # No other rule of an attack is told the cells.
    by_cell, trades = dict[Cell, dict[str, Trade]](), []
    for move in moves:
        card, cell = move
        if (known := by_cell.get(cell)) is None:
            around = [(table[near], markers.get(near)) for near in rules.neighbours(cell) if near in table]
            known = by_cell[cell] = known_in((supply, markers.get(cell), is_by_cell and cell, *around))
        trades.append(known.get(card) or known.setdefault(card, _trade(position, move)))
    return trades


def gains(position: Position, moves: Sequence[Move]) -> list[float]:
    """The points that each move scores at once."""
    return [_gain(position, taken) if taken else 0.0 for taken, _ in _trades(position, moves)]


def _appeal(position: Position, trade: Trade) -> float:
    """The gain, less what the markers left behind are likely to give away."""
    taken, costs = trade
    appeal = _gain(position, taken) if taken else 0.0
    for cost in costs:
        appeal -= cost
    return appeal


def appeals(position: Position, moves: Sequence[Move]) -> list[float]:
    return [_appeal(position, trade) for trade in _trades(position, moves)]


def careful_move(position: Position, moves: Sequence[Move], rng: Random) -> Move:
    scores = [appeal + 0.001 * rng.random() for appeal in appeals(position, moves)]
    return moves[scores.index(max(scores))]


def _captors(rules: Rules, target: str, markers: int) -> set[str]:
    return {card for card in rules.deck() if rules.is_captured(markers, rules.hits(card, target))}


def _grabs(position: Position) -> list[Move]:
    """The moves that may capture a marked card. Some may be illegal."""
    rules, table, captors = position.rules, position.table, position.rules.cache[_captors]
    able = [captors(table[cell], count) for cell, count in position.markers.items()]
    cards = {card: None for card in position.hand(position.mover) for some in able if card in some}
    if not cards:
        return []
    cells = dict.fromkeys(near for cell in sorted(position.markers) for near in rules.neighbours(cell))
    moves = [cached_move(card, cell) for cell in cells if cell not in table for card in cards]
    if covering := [*filter(rules.cache[referee.coverable_by], cards)]:
        taken = sorted(cells.keys() & table)
        moves += [
            Move(card, cell) for cell in taken for card in covering if rules.may_cover(card, table[cell])
        ]
    return moves


def _quick_move(state: State, moves: Sequence[Move], rng: Random) -> Move:
    """Much the same as `careful_move`, from the moves beside marked cards and a few others.

    `moves` is before any restriction. It is quicker to ask those about a few moves than about hundreds.
    """
    best, most, free = None, -1e9, not state.rules.restrictions
    grabs = _grabs(state) if state.markers else []
    for move, trade in zip(grabs, _trades(state, grabs), strict=True) if grabs else ():
        if trade[0]:
            appeal = _appeal(state, trade)
            if appeal > most and move in moves and (free or not state.broken_rule(move)):
                best, most = move, appeal
    for _ in range(_TRIES_FOR_A_QUIET_MOVE):
        if most >= 0:
            break
        move = moves[int(rng.random() * len(moves))]
        appeal = _appeal(state, _trade(state, move))
        if appeal > most and (free or not state.broken_rule(move)):
            best, most = move, appeal
    return best or state.legal_moves()[0]


def shortlist(position: Position, moves: Sequence[Move], rng: Random) -> list[Move]:
    """The moves worth searching, the likeliest first. Of a late turn's hundreds, most do the same thing."""
    scores = [appeal + 0.001 * rng.random() for appeal in appeals(position, moves)]
    kinds: dict[object, list[Move]] = {}
    for _, move in sorted(zip(scores, moves, strict=True), reverse=True):
        attack = referee.attack(position, move)
        effect = (*attack.captured, *attack.markers_given.items()) if attack else ()
        shielded = tuple(near for near in position.rules.neighbours(move.cell) if near in position.markers)
        alike = kinds.setdefault((effect, shielded), [])
        if all(move.card != other.card for other in alike):
            alike.append(move)
    firsts = [alike[0] for alike in kinds.values()]
    # Hitting several cards at once looks worst of all, but may leave more than a rival can take.
    gambles = firsts[10:][-4:]
    other_cards = [move for alike in list(kinds.values())[:3] for move in alike[1:]]
    return firsts[:10] + other_cards[:6] + gambles


def playout(position: State, rng: Random, is_out_of_time: Callable[[], bool]) -> State:
    """Plays on for a while."""
    players = len(position.hands)
    for _ in range(_ROUNDS_AHEAD * players + 1):
        if is_out_of_time() or not (moves := referee.legal_moves(position)):
            break
        position = referee.after(position, _quick_move(position, moves, rng))
    return position


def prospect(position: State, seat: int) -> float:
    """Guesses from the lead at the chance of winning."""
    scores = [position.rules.cache[_points](cards) for cards in position.captured]
    own = scores.pop(seat)
    lead = own - 0.7 * max(scores) - 0.3 * fsum(scores) / len(scores)
    unit = max(position.rules.card_points, position.rules.row_points, 1)
    to_come = len(position.pile) + sum(map(len, position.hands))
    guess: float = 0.5 + 0.5 * lead / (abs(lead) + unit * (1 + sqrt(to_come)))
    if position.turn is not None:
        return guess
    winners = position.rules.outcome(position).winners
    return 0.8 * (seat in winners) / len(winners) + 0.2 * guess


def has_won(position: Position, seat: int) -> bool:
    """A shared win does not count."""
    return position.rules.outcome(position).winners == (seat,)


def tries(position: Position, cards: Sequence[str]) -> list[Move]:
    """On cards, beside them, and one cell further to the south-east."""
    near = [*position.table, *position.open_cells]
    cells = dict.fromkeys([*near, *((x + 1, y + 1) for x, y in near)])
    return [cached_move(card, cell) for cell in cells for card in cards]
