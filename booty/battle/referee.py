"""Applies Battle's rules in their order: which moves are legal, why one is not, and what it leads to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from booty.battle.board import Cell, Grid
from booty.battle.moves import Move, Moves
from booty.battle.position import Position, open_cells_of
from booty.battle.view import known_to
from booty.core.tuples import replaced
from booty.core.types import Hands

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
    taken = sum(recoil.values()) + sum(fire.values()) if recoil or fire else 0
    if taken and rules.is_captured(0, taken):
        captured.append(cell)
    elif taken:
        wanted[cell] = taken
    given = rules.markers_given(wanted, rules.supply(position.markers, [*captured, cell]))
    return Attack(hits, recoil, fire, taken, captured, wanted, given)


def _exchange(rules: Rules, card: str, neighbour: str) -> tuple[int, int]:
    """The hits that a placed card deals a neighbour, and those that it gets if the neighbour survives."""
    back = rules.hits_back(neighbour, card) if rules.takes_hits(card) else 0
    return hits_dealt(rules, card, neighbour), back


def hits_dealt(rules: Rules, card: str, neighbour: str) -> int:
    return rules.hits(card, neighbour) if rules.takes_hits(neighbour) else 0


def after(position: _Position, move: Move) -> _Position:
    """The position after a legal move."""
    rules, mover, result = position.rules, position.mover, attack(position, move)
    table, markers, collections = (
        {**position.table, move.cell: move.card},
        position.markers,
        position.captured,
    )
    if result and result.captured:
        collection = sorted([*collections[mover], *map(table.pop, result.captured)])
        collections = replaced(collections, mover, tuple(collection))
    if result or move.cell in markers:
        markers = _markers_after(markers, move.cell, result)
    hands, pile = after_drawing(position, move.card)
    played = position.changed(
        table=Grid(table),
        markers=markers,
        captured=collections,
        hands=hands,
        pile=pile,
        turn=None if rules.is_over(hands) else rules.next_player(hands, mover),
        open_cells=open_cells_of(rules, table)
        if result and result.captured
        else position.open_after(move.cell),
        log=(position.log or known_to(position, None), mover, move),
        previous=position,
    )
    return played.changed(turn=None) if rules.ends_early(played) else played


def _markers_after(before: Grid[int], placed: Cell, result: Attack | None) -> Grid[int]:
    markers = dict(before)
    markers.pop(placed, None)  # Those of a covered card.
    if result:
        for cell in result.captured:
            markers.pop(cell, None)
        for cell, count in result.markers_given.items():
            if count:
                markers[cell] = markers.get(cell, 0) + count
    return Grid(markers)


def after_drawing(position: Position, card: str) -> tuple[Hands, tuple[str, ...]]:
    """The hands and the pile, once the mover has played a card and drawn."""
    mover, (drawn, pile) = position.mover, position.rules.draw(position.pile)
    hand = [*position.hands[mover], *drawn]
    hand.remove(card)
    return replaced(position.hands, mover, tuple(sorted(hand))), pile
