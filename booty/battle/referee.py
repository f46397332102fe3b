"""Applies Battle's rules in their order: which moves are legal, why one is not, and what it leads to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from booty.battle.board import Cell, Grid
from booty.battle.moves import Move, Moves
from booty.battle.position import Hands, Position, open_cells_of
from booty.battle.view import known_to
from booty.core.tuples import replaced, without
from booty.core.view import Turn

if TYPE_CHECKING:
    from booty.battle.rules import Rules

_Position = TypeVar("_Position", bound=Position)


class Attack(NamedTuple):
    """All that a placed card sets off. Each map is by neighbour, in the order of the neighbours."""

    hits: dict[Cell, int]
    recoil: dict[Cell, int]
    return_fire: dict[Cell, int]
    hits_taken: int
    # These three may also name the placed card's own cell, last.
    captured: list[Cell]
    markers_wanted: Mapping[Cell, int]
    markers_given: Mapping[Cell, int]


def legal_moves(position: Position) -> Moves:
    if position.turn is None:
        return Moves((), (), ())
    cards = [*dict.fromkeys(position.rules.playable(position.hands[position.turn]))]
    coverable, covers = position.rules.cache[coverable_by], []
    for card in filter(coverable, cards):
        below = coverable(card)
        covers += sorted([(card, cell) for cell, other in position.table.items() if other in below])
    return Moves(cards, position.open_cells, covers)


def coverable_by(rules: Rules, card: str) -> set[str]:
    return {below for below in rules.deck() if rules.may_cover(card, below)}


def broken_rule(position: Position, move: Move) -> str | None:
    rules, table = position.rules, position.table
    if position.turn is None:
        return "battle.over"
    if move.card not in rules.playable(position.hands[position.turn]):
        return "battle.hand"
    if move.cell in table:
        return None if rules.may_cover(move.card, table[move.cell]) else "battle.cover"
    return None if move.cell in position.open_cells or not table else "battle.adjacent"


def attack(position: Position, move: Move) -> Attack | None:
    """What a legal move sets off, or None if no hit lands on any card."""
    rules, table, (card, cell) = position.rules, position.table, move
    exchange, hits, fire = rules.cache[_exchange], {}, {}
    for near in rules.neighbours(cell):
        if near in table:
            dealt, back = exchange(card, table[near])
            if dealt:
                hits[near] = dealt
            if back:
                fire[near] = back
    if not hits and not fire:
        return None

    captured, recoil, wanted = [], {}, {}
    for near, dealt in hits.items():
        markers = position.markers.get(near, 0)
        if rules.is_captured(markers, dealt):
            captured.append(near)
            fire.pop(near, None)
            if (spare := rules.recoil(markers, dealt)) and rules.takes_hits(card):
                recoil[near] = spare
        else:
            wanted[near] = dealt
    taken = sum(recoil.values()) + sum(fire.values())
    if taken and rules.is_captured(0, taken):
        captured.append(cell)
    elif taken:
        wanted[cell] = taken
    given = rules.markers_given(wanted, rules.supply(position.markers, [*captured, cell]))
    return Attack(hits, recoil, fire, taken, captured, wanted, given)


def _exchange(rules: Rules, card: str, neighbour: str) -> tuple[int, int]:
    """The hits that a placed card deals a neighbour, and those that it gets if the neighbour survives."""
    dealt = rules.hits(card, neighbour) if rules.takes_hits(neighbour) else 0
    return dealt, rules.hits_back(neighbour, card) if rules.takes_hits(card) else 0


def after(position: _Position, move: Move) -> _Position:
    """The position after a legal move."""
    rules, _, collections, _, mover, before, markers, open_cells, history, origin, _ = position
    assert mover is not None
    (card, cell), result = move, attack(position, move)
    table = {**before, cell: card}
    captured = result.captured if result else []
    if captured:
        collection = sorted([*collections[mover], *map(table.pop, captured)])
        collections = replaced(collections, mover, tuple(collection))
    if result or cell in markers:
        markers = _markers_after(markers, result.markers_given if result else {}, leaving=[*captured, cell])
    open_cells = (
        open_cells_of(rules, table) if captured or not before else _opened(rules, open_cells, cell, table)
    )
    hands, pile = after_drawing(position, card)
    turn = None if rules.is_over(hands) else rules.next_player(hands, mover)
    past = (*history, Turn(mover, move)), origin or known_to(position, None), position
    return type(position)(rules, hands, collections, pile, turn, Grid(table), markers, open_cells, *past)


def _markers_after(before: Grid[int], given: Mapping[Cell, int], leaving: list[Cell]) -> Grid[int]:
    markers = dict(before)
    for cell in leaving:
        markers.pop(cell, None)
    for cell, count in given.items():
        if count:
            markers[cell] = markers.get(cell, 0) + count
    return Grid(markers)


def _opened(
    rules: Rules, before: tuple[Cell, ...], placed: Cell, table: Mapping[Cell, str]
) -> tuple[Cell, ...]:
    """What `open_cells_of` would give after a move that captures nothing, found sooner."""
    cells = dict.fromkeys(before)
    cells.pop(placed, None)
    for near in rules.neighbours(placed):
        if near not in table:
            cells[near] = None
    return tuple(sorted(cells))


def after_drawing(position: Position, card: str) -> tuple[Hands, tuple[str, ...]]:
    """The hands and the pile, once the mover has played a card and drawn."""
    mover, (drawn, pile) = position.mover, position.rules.draw(position.pile)
    return replaced(
        position.hands, mover, tuple(sorted([*without(position.hands[mover], card), *drawn]))
    ), pile
