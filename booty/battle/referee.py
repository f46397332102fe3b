"""Applies the rules in their order: which moves are legal, why one is not, and what it leads to."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from booty.battle import rules, scoring
from booty.battle.board import ORIGIN, Cell, Grid, lift, neighbours, put
from booty.battle.cards import POSSIBLE_JOKERS
from booty.battle.moves import Move, Moves
from booty.battle.position import Position
from booty.core.quick import made, replaced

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
    """Every legal move, in a fixed order."""
    if position.turn is None:
        return Moves((), (), ())
    hand = position.hands[position.turn]
    if POSSIBLE_JOKERS.isdisjoint(hand):
        return Moves(hand, position.open_cells, ())
    # Only jokers can be held twice, and only they cover.
    cards: list[str] = []
    covers: list[Move] = []
    for card in hand:
        if card not in POSSIBLE_JOKERS:
            cards.append(card)
        elif card not in cards:
            cards.append(card)
            for cell in position.joker_cells:
                covers += _covering(card, cell, position.table[cell])
    return Moves(cards, position.open_cells, covers)


@lru_cache(maxsize=4096)
def _covering(card: str, cell: Cell, below: str) -> tuple[Move, ...]:
    return (Move(card, cell),) if rules.may_cover(card, below) else ()


def broken_rule(position: Position, move: Move) -> str | None:
    """The first rule that the move breaks, or None if it is legal."""
    if position.turn is None:
        return "battle.over"
    card, cell, table = move.card, move.cell, position.table
    if not rules.holds(position.hands[position.turn], card):
        return "battle.hand"
    if cell in table:
        return None if rules.may_cover(card, table[cell]) else "battle.cover"
    return None if rules.is_beside_a_card(table, cell) else "battle.adjacent"


def attack(position: Position, move: Move) -> Attack | None:
    """What a legal move sets off, or None if no hit lands on any card."""
    card, cell, card_at = move.card, move.cell, position.table.get
    hits = {}
    for near in neighbours(cell):
        if (target := card_at(near)) and (dealt := rules.hits(card, target)):
            hits[near] = dealt
    options = position.rules
    if not hits and not options.return_fire:
        return None

    captured, recoil, wanted, fired = [], {}, {}, {}
    for near, dealt in hits.items():
        marked = position.markers.get(near, 0)
        if not rules.is_captured(marked, dealt):
            wanted[near] = dealt
            continue
        captured.append(near)
        if (spare := rules.recoil(marked, dealt)) and rules.takes_hits(card):
            recoil[near] = spare
    if options.return_fire:
        for near in neighbours(cell):
            survivor = near not in captured and card_at(near)
            if survivor and (back := rules.return_fire(options.return_fire, survivor, card)):
                fired[near] = back
    if recoil or fired:
        taken = sum(recoil.values()) + sum(fired.values())
        if rules.is_captured(0, taken):
            captured.append(cell)
        else:
            wanted[cell] = taken
    given = rules.markers_given(wanted, supply(position, captured))
    return made(Attack, (hits, recoil, fired, captured, wanted, given))


def supply(position: Position, captured: Iterable[Cell] = ()) -> int | None:
    """The markers on hand once these captures have returned theirs. None if there is no limit."""
    if position.rules.marker_limit is None:
        return None
    returned = sum(position.markers.get(cell, 0) for cell in captured)
    return position.rules.marker_limit - sum(position.markers.values()) + returned


def after(position: _Position, move: Move) -> _Position:
    """The position after a legal move."""
    # A slice is a plain tuple, which unpacks faster.
    options, hands, collections, pile, mover, before, markers, open_cells, joker_cells, _ = position[:]
    assert mover is not None
    card, cell = move.card, move.cell
    table = Grid(before)
    put(table, cell, card)
    if not before:
        open_cells = open_cells_of(table)
    elif len(table) > len(before):
        open_cells = _opened_around(cell, open_cells, table)
    if card in POSSIBLE_JOKERS and cell not in before:
        joker_cells = tuple(sorted((*joker_cells, cell)))

    if result := attack(position, move):
        markers = Grid(markers)
        for near, count in result.markers_given.items():
            if count:
                put(markers, near, markers.get(near, 0) + count)
        if captured := result.captured:
            collection = [*collections[mover]]
            for near in captured:
                collection.append(lift(table, near))
                lift(markers, near, None)
            collection.sort()
            collections = replaced(collections, mover, tuple(collection))
            open_cells = _reopened(captured, open_cells, table)

    hand = [*hands[mover]]
    hand.remove(card)
    drawn, pile = rules.draw(pile)
    for new in drawn:
        insort(hand, new)
    hands = replaced(hands, mover, tuple(hand))
    turn = None if scoring.is_over(hands) else rules.next_with_cards(hands, mover)
    past = (position, move)
    return made(
        type(position),
        (options, hands, collections, pile, turn, table, markers, open_cells, joker_cells, past),
    )


def open_cells_of(table: Mapping[Cell, str]) -> tuple[Cell, ...]:
    """The empty cells where a card may go. On an empty table all are alike, so one stands for them."""
    around = {near for cell in table for near in neighbours(cell) if near not in table}
    return (
        tuple(sorted(cell for cell in around if rules.is_beside_a_card(table, cell))) if table else (ORIGIN,)
    )


def _opened_around(placed: Cell, before: tuple[Cell, ...], table: Mapping[Cell, str]) -> tuple[Cell, ...]:
    """`open_cells_of`, once a card has filled one of them."""
    north, east, south, west = neighbours(placed)
    cells = [*before]
    at = bisect_left(cells, placed)
    del cells[at]
    # Cells sort by column, so north and south belong right here. West and east have to be looked for.
    if south not in table and (at == len(cells) or cells[at] != south):
        cells.insert(at, south)
    if north not in table and cells[at - 1] != north:
        cells.insert(at, north)
    if west not in table and cells[at := bisect_left(cells, west, 0, at)] != west:
        cells.insert(at, west)
    if east not in table and cells[(at := bisect_right(cells, east, at)) - 1] != east:
        cells.insert(at, east)
    return tuple(cells)


def _reopened(captured: list[Cell], before: tuple[Cell, ...], table: Mapping[Cell, str]) -> tuple[Cell, ...]:
    """`open_cells_of`, once some cards have left the table."""
    if not table:
        return open_cells_of(table)
    cells = [*before]
    for gap in captured:
        if rules.is_beside_a_card(table, gap):
            insort(cells, gap)
        for cell in neighbours(gap):
            if cell not in table and not rules.is_beside_a_card(table, cell) and cell in cells:
                cells.remove(cell)
    return tuple(cells)
