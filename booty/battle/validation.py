"""The one validator for Battle positions, however they come in."""

from typing import Any

from booty.battle import referee
from booty.battle.board import Cell, Grid, read_cell, spelled_cell, within_limits
from booty.battle.cards import is_joker, read_card
from booty.battle.dealing import FEWEST_PLAYERS, MOST_PLAYERS, deck
from booty.battle.names import card_name
from booty.battle.options import Rules
from booty.battle.position import Position
from booty.battle.rules import is_captured, takes_hits
from booty.core.errors import Fault
from booty.core.i18n import say
from booty.core.parsing import whole_number
from booty.core.validation import Inspection

_KEYS = ("table", "hands", "pile", "captured", "turn")


def inspect(given: object, rules: Rules) -> tuple[Position, list[Fault]]:
    """As much of a position as can be read, and every fault in it."""
    check = Inspection()
    parts = check.parts("position", _KEYS, given)
    check.require_turn(parts)
    position = _read(check, parts, rules)
    _check_cards(check, position)
    _check_markers(check, position)
    # Each card played after the first may have taken the table one cell further out.
    played = len(position.table) + sum(map(len, position.captured))
    for cell in position.table:
        check.value("table", lambda cell: within_limits(cell, grace=played - 1), cell)
    if not any(position.hands):
        position = position._replace(turn=None)
    elif not any(fault.place == "turn" for fault in check.faults):
        can_act = position.turn is not None and bool(position.hands[position.turn])
        check.check_mover(has_mover=position.turn is not None, mover_can_act=can_act, cards_held=True)
    return position, check.in_order()


def _read(check: Inspection, parts: dict[str, Any], rules: Rules) -> Position:
    def by_player(key: str) -> tuple[tuple[str, ...], ...]:
        lists = enumerate(check.items(key, parts.get(key)))
        return tuple(
            tuple(sorted(check.each(f"{key}.{player}", read_card, cards))) for player, cards in lists
        )

    hands, captured = by_player("hands"), by_player("captured")
    if not FEWEST_PLAYERS <= len(hands) <= MOST_PLAYERS:
        check.fault("hands", say("Battle needs two to six players, not {count}.", count=len(hands)))
    if captured and len(captured) != len(hands):
        check.fault("captured", say("There must be one collection for each player."))
    table, markers = _read_table(check, parts.get("table"))
    return Position(
        rules,
        hands,
        captured=captured or ((),) * len(hands),
        pile=tuple(check.each("pile", read_card, parts.get("pile"))),
        turn=check.optional("turn", lambda n: whole_number(n, 0, max(len(hands) - 1, 0)), parts.get("turn")),
        table=Grid(table),
        markers=Grid(markers),
        open_cells=referee.open_cells_of(table),
        joker_cells=tuple(sorted(cell for cell, card in table.items() if is_joker(card))),
    )


def _read_table(check: Inspection, given: object) -> tuple[dict[Cell, str], dict[Cell, int]]:
    table, markers = {}, {}
    for cell, entry in check.entries("table", read_cell, given).items():
        place = f"table.{spelled_cell(cell)}"
        parts = check.parts(place, ("card", "hits"), entry)
        hits = check.optional(place, whole_number, parts.get("hits"))
        if card := check.value(place, read_card, parts.get("card")):
            table[cell] = card
            if hits:
                markers[cell] = hits
    return table, markers


def _check_cards(check: Inspection, position: Position) -> None:
    captured = [
        (f"captured.{player}", card) for player, cards in enumerate(position.captured) for card in cards
    ]
    for place, card in captured:
        if not takes_hits(card):
            check.fault(place, say("A joker cannot be captured."))
    placed = [
        *((f"table.{spelled_cell(cell)}", card) for cell, card in position.table.items()),
        *((f"hands.{player}", card) for player, hand in enumerate(position.hands) for card in hand),
        *(("pile", card) for card in position.pile),
        *captured,
    ]
    check.count_cards(placed, deck(position.rules), card_name)


def _check_markers(check: Inspection, position: Position) -> None:
    for cell, count in position.markers.items():
        place = f"table.{spelled_cell(cell)}"
        if not takes_hits(position.table[cell]):
            check.fault(place, say("A joker cannot carry a marker."))
        elif is_captured(count, 0):
            check.fault(place, say("A card with {count} markers would have been captured.", count=count))
    used, limit = sum(position.markers.values()), position.rules.marker_limit
    if limit is not None and used > limit:
        check.fault(
            "table", say("Markers on the table: {used}. The limit is {limit}.", used=used, limit=limit)
        )
