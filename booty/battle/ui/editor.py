"""Setting up a Battle position."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import TypeVar

from booty.battle import drawing
from booty.battle.board import ORIGIN, Cell, Grid, read_cell, spelled_cell, top_left
from booty.battle.cards import COLOURS, PLAYER_COUNTS, suits_of
from booty.battle.names import card_name, grid_name, seat_name
from booty.battle.position import Position
from booty.battle.validation import read_players
from booty.core.art import swatch
from booty.core.chance import generator, shuffled
from booty.core.i18n import COLOUR_NAMES, Phrase, listed, say
from booty.core.input.parsing import pick, whole_number
from booty.core.tuples import replaced
from booty.explorer.setup.editor import Editor, Spot
from booty.explorer.view.markup import Html, HtmlBuilder

# Two cells out from every card, so that an island can be started.
_MARGIN = 2
_MOST_SPOTS = 900
_MOST_MARKERS = 9
_Item = TypeVar("_Item")


class BattleEditor(Editor[Position]):
    draft: Position
    # The palette shows one colour's cards at a time.
    suit = "R"

    def as_draft(self, position: Position) -> Position:
        return _seated(position, min(max(len(position.hands), PLAYER_COUNTS[0]), PLAYER_COUNTS[-1]))

    def lists(self) -> dict[str, tuple[str, ...]]:
        parts = {"hands": self.draft.hands, "captured": self.draft.captured}
        return {"pile": self.draft.pile} | {
            f"{part}.{n}": cards for part in parts for n, cards in enumerate(parts[part])
        }

    def set_cards(self, place: str, cards: tuple[str, ...]) -> None:
        part, _, player = place.partition(".")
        self.update(
            **{
                part: replaced(getattr(self.draft, part), int(player), tuple(sorted(cards)))
                if player
                else cards
            }
        )

    def board_cards(self) -> dict[str, str]:
        return {f"table.{spelled_cell(cell)}": card for cell, card in self.draft.table.items()}

    def check_place(self, place: str) -> None:
        _cell(place) if place.startswith("table.") else self.cards_at(place)

    def lay(self, place: str, card: str | None) -> None:
        cell = _cell(place)
        self.update(table=_with(self.draft.table, cell, card), markers=_with(self.draft.markers, cell, None))

    def change(self, what: str, value: object) -> None:
        if what == "turn":
            self.update(turn=whole_number(value, 0, len(self.draft.hands) - 1))
        elif what == "players":
            self.draft, self.selected = _seated(self.draft, read_players(value)), ""
        elif what == "suit":
            self.suit = pick(value, (*COLOURS, "J"), say("a colour"))
        elif what == "pile":
            self.update(
                pile=(*self.draft.pile, *shuffled(self.cards_left().elements(), generator(None)))
                if value
                else ()
            )
        elif value is None:
            self.lay(what, None)
        elif _cell(what) in self.draft.table:
            self.update(markers=_with(self.draft.markers, _cell(what), whole_number(value)))

    def clear(self) -> None:
        self.draft = _seated(Position(rules=self.draft.rules, hands=(), captured=()), len(self.draft.hands))

    def spots(self) -> list[Spot]:
        cards = list(self.draft.table) or [ORIGIN]
        xs, ys = (range(min(axis) - _MARGIN, max(axis) + _MARGIN + 1) for axis in zip(*cards, strict=True))
        if len(xs) * len(ys) <= _MOST_SPOTS:
            cells = {(x, y) for x in xs for y in ys}
        else:
            cells = {(x + dx, y + dy) for x, y in cards for dx, dy in product((-1, 0, 1), repeat=2)}
        corner, spots = top_left(cells), []
        for cell in sorted(cells, key=lambda cell: cell[::-1]):
            laid = [card_name(self.draft.table[cell])] if cell in self.draft.table else []
            name = listed([grid_name(cell, corner), *laid], ": ")
            spots.append(Spot(f"table.{spelled_cell(cell)}", drawing.cell_box(cell), name))
        return spots

    def place_name(self, place: str) -> Phrase:
        part, _, key = place.partition(".")
        if part == "table" and key:
            laid = self.draft.table.get(_cell(place))
            return say("{card} on the table", card=card_name(laid)) if laid else say("Free spot")
        if part == "hands" and key:
            return say("{seat}'s hand", seat=seat_name(int(key)))
        if part == "captured" and key:
            return say("{seat}'s collection", seat=seat_name(int(key)))
        return {"pile": say("Draw pile"), "turn": say("Mover"), "table": say("Table")}.get(place) or listed(
            [place]
        )

    def palette(self, html: HtmlBuilder, do: str, cards: Iterable[str]) -> Html:
        return suits(html, "change", self.suit, list(cards), lambda shown: self.pieces(html, do, shown))

    def spot_tools(self, html: HtmlBuilder) -> Html:
        place = self.selected
        if not place.startswith("table."):
            return html.tag(
                "p.bx-help", say("Choose a spot to put a card there, or a card to give it markers.")
            )
        cell, rules = _cell(place), self.draft.rules
        is_empty = cell not in self.draft.table
        markers = html.row(
            html.tag("b", say("Markers")),
            (
                html.button(
                    n,
                    "change",
                    [place, n],
                    ".bx-sign",
                    aria_pressed=n == self.draft.markers.get(cell, 0),
                    aria_label=say("Markers: {count}", count=n),
                    disabled=is_empty,
                )
                for n in range(_MOST_MARKERS + 1)
                if not rules.is_captured(n, 0)
            ),
            html.button(say("Remove the card"), "change", [place, None], disabled=is_empty),
        )
        return html.join(markers, self.palette(html, "put", rules.deck()))

    def forms(self, html: HtmlBuilder, faulty: set[str]) -> Html:
        players = self.draft.seats
        counts = (
            html.button(n, "change", ["players", n], aria_pressed=n == len(players)) for n in PLAYER_COUNTS
        )
        how_many = html.tag("div.bx-choices", counts, role="group", aria_label=say("Number of players"))
        pile_tools = html.row(
            html.button(
                say("Shuffle in the unused cards"), "change", ["pile", True], disabled=not self.cards_left()
            ),
            html.button(say("Empty"), "change", ["pile", False], disabled=not self.draft.pile),
        )
        hands = [self.card_list(html, f"hands.{n}", faulty) for n in players]
        return html.join(
            html.panel("hands", say("Players and hands"), how_many, hands, open=True),
            html.panel(
                "captured",
                say("Collections"),
                [self.card_list(html, f"captured.{n}", faulty) for n in players],
            ),
            html.panel("pile", say("Draw pile, top first"), pile_tools, self.card_list(html, "pile", faulty)),
        )


def suits(
    html: HtmlBuilder, do: str, suit: str, cards: list[str], pieces: Callable[[list[str]], list[Html]]
) -> Html:
    """A palette in two steps: the card's own colour, then the cards of that colour."""
    suit = suit if suit in suits_of(cards) else suits_of(cards)[0]
    tabs = [
        html.piece(
            drawing.JOKER_SWATCH if each == "J" else swatch(each),
            COLOUR_NAMES.get(each) or say("Jokers"),
            do,
            ["suit", each],
            aria_pressed=each == suit,
        )
        for each in suits_of(cards)
    ]
    shown = pieces([card for card in cards if card[0] == suit])
    return html.join(
        html.tag("div.bx-row.bx-suits", tabs), html.tag("div.bx-palette", shown, style="--across:6")
    )


def _cell(place: str) -> Cell:
    return read_cell(place.removeprefix("table."))


def _with(grid: Grid[_Item], cell: Cell, value: _Item | None) -> Grid[_Item]:
    return Grid({other: held for other, held in {**grid, cell: value}.items() if held})


def _seated(position: Position, players: int) -> Position:
    hands, captured = ((*lists, *[()] * players)[:players] for lists in (position.hands, position.captured))
    turn = min(position.turn or 0, players - 1)
    return position.as_a(Position, hands=hands, captured=captured, turn=turn, log=None, previous=None)
