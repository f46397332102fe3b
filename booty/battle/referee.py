"""Applies the rules in their order: which moves are legal, why one is not, and what it leads to."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from booty.battle import rules, scoring
from booty.battle.board import ORIGIN, Cell, Grid, neighbours
from booty.battle.cards import POSSIBLE_JOKERS, is_joker
from booty.battle.moves import Move, Moves
from booty.battle.position import Position

_Position = TypeVar("_Position", bound=Position)


class Attack(NamedTuple):
    """All that a placed card sets off. Each map is by neighbour, in the order north, east, south, west."""

    hits: dict[Cell, int]
    recoil: dict[Cell, int]
    return_fire: dict[Cell, int]
    # These three may also name the placed card's own cell, last.
    captured: list[Cell]
    markers_wanted: Mapping[Cell, int]
    markers_given: Mapping[Cell, int]


def legal_moves(position: Position) -> Moves:
    if position.turn is None:
        return Moves((), (), ())
    hand = position.hands[position.turn]
    if POSSIBLE_JOKERS.isdisjoint(hand):
        return Moves(hand, position.open_cells, ())
    # Only jokers can be held twice, and only they cover.
    cards, table = tuple(dict.fromkeys(hand)), position.table
    covers = [
        Move(card, cell)
        for card in cards
        if card in POSSIBLE_JOKERS
        for cell in position.joker_cells
        if rules.may_cover(card, table[cell])
    ]
    return Moves(cards, position.open_cells, covers)


def broken_rule(position: Position, move: Move) -> str | None:
    """The first rule that the move breaks, or None if it is legal."""
    if position.turn is None:
        return "battle.over"
    card, cell = move
    table = position.table
    if not rules.holds(position.hands[position.turn], card):
        return "battle.hand"
    if cell in table:
        return None if rules.may_cover(card, table[cell]) else "battle.cover"
    return None if rules.is_beside_a_card(table, cell) else "battle.adjacent"


def attack(position: Position, move: Move) -> Attack | None:
    """What a legal move sets off, or None if no hit lands on any card."""
    card, cell = move
    table, markers, options = position.table, position.markers, position.rules
    hits = {}
    for near in neighbours(cell):
        if near in table and (dealt := rules.hits(card, table[near])):
            hits[near] = dealt
    if not hits and not options.return_fire:
        return None

    captured, recoil, wanted, fired = [], {}, {}, {}
    for near, dealt in hits.items():
        marked = markers.get(near, 0)
        if rules.is_captured(marked, dealt):
            captured.append(near)
        else:
            wanted[near] = dealt
        if (spare := rules.recoil(marked, dealt)) and rules.takes_hits(card):
            recoil[near] = spare
    for near in neighbours(cell):
        if (
            near in table
            and near not in captured
            and (back := rules.return_fire(options.return_fire, table[near], card))
        ):
            fired[near] = back
    if recoil or fired:
        taken = sum(recoil.values()) + sum(fired.values())
        if rules.is_captured(0, taken):
            captured.append(cell)
        else:
            wanted[cell] = taken
    given = rules.markers_given(wanted, supply(position, captured))
    return tuple.__new__(Attack, (hits, recoil, fired, captured, wanted, given))


def supply(position: Position, captured: Iterable[Cell] = ()) -> int | None:
    """The markers on hand once these captures have returned theirs. None if there is no limit."""
    if position.rules.marker_limit is None:
        return None
    returned = sum(position.markers.get(cell, 0) for cell in captured)
    return position.rules.marker_limit - sum(position.markers.values()) + returned


def after(position: _Position, move: Move) -> _Position:
    """The position after a legal move."""
    options, hands, collections, pile, mover, before, markers, open_cells, joker_cells, _ = position
    assert mover is not None
    card, cell = move
    table = before.copy()
    table[cell] = card
    captured: list[Cell] = []
    if result := attack(position, move):
        captured = result.captured
        marked = markers.copy()
        for near, count in result.markers_given.items():
            if count:
                marked[near] = marked.get(near, 0) + count
        if captured:
            collection = sorted([*collections[mover], *[table.pop(near) for near in captured]])
            collections = (*collections[:mover], tuple(collection), *collections[mover + 1 :])
            for near in captured:
                marked.pop(near, None)
        markers = Grid(marked)

    if not before or not table:
        open_cells = open_cells_of(table)
    elif cell not in before or captured:
        open_cells = _reopened(open_cells, table, cell, captured)
    if is_joker(card) and cell not in before:
        joker_cells = tuple(sorted((*joker_cells, cell)))

    drawn, pile = rules.draw(pile)
    hand = [*hands[mover], *drawn]
    hand.remove(card)
    hand.sort()
    hands = (*hands[:mover], tuple(hand), *hands[mover + 1 :])
    turn = None if scoring.is_over(hands) else rules.next_with_cards(hands, mover)
    past = (position, move)
    return tuple.__new__(
        type(position),
        (options, hands, collections, pile, turn, Grid(table), markers, open_cells, joker_cells, past),
    )


def open_cells_of(table: Mapping[Cell, str]) -> tuple[Cell, ...]:
    """The empty cells where a card may go. On an empty table all are alike, so one stands for them."""
    around = {near for cell in table for near in neighbours(cell) if near not in table}
    return (
        tuple(sorted(cell for cell in around if rules.is_beside_a_card(table, cell))) if table else (ORIGIN,)
    )


def _reopened(
    before: tuple[Cell, ...], table: Mapping[Cell, str], placed: Cell, captured: list[Cell]
) -> tuple[Cell, ...]:
    """`open_cells_of`, looking only at the cells that a move can have changed."""
    cells = list(before)
    changed = [placed, *neighbours(placed)]
    for cell in captured:
        changed += neighbours(cell)
    for cell in changed:
        if cell in table and cell != placed:
            continue
        at = bisect_left(cells, cell)
        listed = at < len(cells) and cells[at] == cell
        if cell not in table and rules.is_beside_a_card(table, cell):
            if not listed:
                cells.insert(at, cell)
        elif listed:
            del cells[at]
    return tuple(cells)
