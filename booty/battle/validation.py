"""The one validator for Battle positions, however they come in."""

from booty.battle.board import Cell, Grid, read_cell, spelled_cell, within_limits
from booty.battle.cards import PLAYER_COUNTS, read_card
from booty.battle.names import card_count, card_name
from booty.battle.position import Position, open_cells_of
from booty.battle.rules import Rules
from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.input.parsing import native, placed, quoted, whole_number
from booty.core.input.validation import Inspection
from booty.core.options import read_deck


def read_players(count: object) -> int:
    count = native(count)
    if type(count) is not int or count not in PLAYER_COUNTS:
        raise BadInput(say("Battle needs two to six players, not {count}.", count=quoted(count)))
    return count


def check_deal(rules: Rules, players: int) -> None:
    """A variant's own `deck` is held to the checks of the option `cards`."""
    with placed("deck"):
        size = len(read_deck(rules.deck(), read_card))
    if size < players * rules.hand_size and not rules.changes_to("battle.deal"):
        raise BadInput(
            say(
                "A deck of {size} is too small to deal {cards} to each of {players} players.",
                size=size,
                cards=card_count(rules.hand_size),
                players=players,
            )
        )


def check_position(check: Inspection, position: Position) -> Position:
    """Reports every fault. Gives the position back, with no mover if the game is over."""
    check.value("hands", read_players, len(position.hands))
    _check_cards(check, position)
    _check_markers(check, position)
    # Each card played after the first may have taken the table one cell further out.
    played = len(position.table) + sum(map(len, position.captured))
    for cell in position.table:
        check.value("table", lambda cell: within_limits(cell, grace=played - 1), cell)
    if position.rules.is_over(position.hands) or position.rules.ends_early(position):
        return position.changed(turn=None)
    check.check_mover(position)
    return position


def read(check: Inspection, given: object, rules: Rules) -> Position:
    """As much of a position as can be read from its JSON form."""
    parts = check.position(("table", "hands", "pile", "captured", "turn"), given)

    def by_player(key: str) -> tuple[tuple[str, ...], ...]:
        lists = enumerate(check.items(key, parts.get(key)))
        return tuple(
            tuple(sorted(check.each(f"{key}.{player}", read_card, cards))) for player, cards in lists
        )

    hands, captured = by_player("hands"), by_player("captured")
    if captured and len(captured) != len(hands):
        check.fault("captured", say("There must be one collection for each player."))
    table, markers = _read_table(check, parts.get("table"))
    return Position(
        rules=rules,
        hands=hands,
        captured=captured or ((),) * len(hands),
        pile=tuple(check.each("pile", read_card, parts.get("pile"))),
        turn=check.optional("turn", lambda n: whole_number(n, 0, max(len(hands) - 1, 0)), parts.get("turn")),
        table=Grid(table),
        markers=Grid(markers),
        open_cells=open_cells_of(rules, table),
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
        if not position.rules.takes_hits(card):
            check.breach(place, say("A joker cannot be captured."), position.rules, "battle.joker")
    placed = [
        *((f"table.{spelled_cell(cell)}", card) for cell, card in position.table.items()),
        *((f"hands.{player}", card) for player, hand in enumerate(position.hands) for card in hand),
        *(("pile", card) for card in position.pile),
        *captured,
    ]
    check.count_cards(placed, position.rules.deck(), card_name)


def _check_markers(check: Inspection, position: Position) -> None:
    for cell, count in position.markers.items():
        place = f"table.{spelled_cell(cell)}"
        if not position.rules.takes_hits(position.table[cell]):
            check.breach(place, say("A joker cannot carry a marker."), position.rules, "battle.joker")
        elif position.rules.is_captured(count, 0):
            check.fault(place, say("A card with {count} markers would have been captured.", count=count))
    used, limit = sum(position.markers.values()), position.rules.marker_limit
    if limit is not None and used > limit:
        check.fault(
            "table", say("Markers on the table: {used}. The limit is {limit}.", used=used, limit=limit)
        )
