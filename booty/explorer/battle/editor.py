"""Setting up a Battle position."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

from booty.battle import drawing
from booty.battle.board import ORIGIN, read_cell, spelled_cell
from booty.battle.cards import COLOURS, is_joker
from booty.battle.dealing import FEWEST_PLAYERS, MOST_PLAYERS, deck
from booty.battle.names import card_name, seat_name
from booty.battle.position import Position
from booty.battle.rules import HITS_TO_CAPTURE
from booty.battle.state import GAME
from booty.core.art import swatch
from booty.core.chance import generator, shuffled
from booty.core.colours import COLOUR_NAMES
from booty.core.i18n import Phrase, listed, say
from booty.core.parsing import pick, whole_number
from booty.explorer.editor import Editor, Spot
from booty.explorer.markup import Html, HtmlBuilder

# Two cells out from every card, so that an island can be started.
_MARGIN = 2
_MOST_SPOTS = 900


class BattleEditor(Editor):
    game = GAME
    # The palette shows one colour's twelve cards at a time.
    suit = "R"

    def filled_in(self, draft: dict[str, Any]) -> dict[str, Any]:
        players = min(max(len(draft["hands"]), FEWEST_PLAYERS), MOST_PLAYERS)
        return _seated(draft, players)

    def _lists(self) -> dict[str, list[str]]:
        by_player = {
            f"{part}.{n}": cards for part in ("hands", "captured") for n, cards in enumerate(self.draft[part])
        }
        return {"pile": self.draft["pile"], **by_player}

    def cards_used(self) -> list[str]:
        on_table = (laid["card"] for laid in self.draft["table"].values())
        return [*on_table, *(card for cards in self._lists().values() for card in cards)]

    def cards_at(self, place: str) -> list[str]:
        return self._lists()[pick(place, self._lists(), say("a place for a card"))]

    def check_place(self, place: str) -> None:
        if place.startswith("table."):
            read_cell(place.removeprefix("table."))
        else:
            self.cards_at(place)

    def lay(self, place: str, card: str) -> None:
        if place.startswith("table."):
            self.draft["table"][place.removeprefix("table.")] = {"card": card, "hits": 0}
        else:
            self.cards_at(place).append(card)

    def take_out(self, card: str) -> None:
        table = self.draft["table"]
        if holder := next((cards for cards in self._lists().values() if card in cards), None):
            holder.remove(card)
        elif cell := next((cell for cell, laid in table.items() if laid["card"] == card), None):
            del table[cell]

    def change(self, what: str, value: Any) -> None:
        draft = self.draft
        part, _, cell = what.partition(".")
        if part == "turn":
            draft["turn"] = whole_number(value, 0, len(draft["hands"]) - 1)
        elif part == "players":
            self.draft = _seated(draft, whole_number(value, FEWEST_PLAYERS, MOST_PLAYERS))
            self.selected = ""
        elif part == "suit":
            self.suit = pick(value, (*COLOURS, "J"), say("a colour"))
        elif part == "pile":
            draft["pile"] = (
                draft["pile"] + shuffled(self.cards_left().elements(), generator(None)) if value else []
            )
        elif part == "table" and value is None:
            draft["table"].pop(cell, None)
        elif part == "table":
            draft["table"][cell]["hits"] = whole_number(value)

    def clear(self) -> None:
        players = len(self.draft["hands"])
        self.draft = _seated({"table": {}, "hands": [], "captured": [], "pile": [], "turn": 0}, players)

    def assume_the_rest(self) -> list[Phrase]:
        return []

    def spots(self, position: Position) -> list[Spot]:
        cards = list(position.table) or [ORIGIN]
        xs, ys = (range(min(axis) - _MARGIN, max(axis) + _MARGIN + 1) for axis in zip(*cards, strict=True))
        if len(xs) * len(ys) <= _MOST_SPOTS:
            cells = {(x, y) for x in xs for y in ys}
        else:
            cells = {(x + dx, y + dy) for x, y in cards for dx, dy in product((-1, 0, 1), repeat=2)}
        places = (
            (f"table.{spelled_cell(cell)}", cell) for cell in sorted(cells, key=lambda cell: cell[::-1])
        )
        return [Spot(place, drawing.cell_box(cell), self.place_name(place)) for place, cell in places]

    def place_name(self, place: str) -> Phrase:
        part, _, key = place.partition(".")
        if part == "table" and key:
            name, laid = say("Cell {cell}", cell=key), self.draft["table"].get(key)
            return listed([name, card_name(laid["card"])], ": ") if laid else name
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
                "p.bx-help", say("Choose a cell to put a card there, or a card to give it markers.")
            )
        laid = self.draft["table"].get(place.removeprefix("table."))
        markers = laid and html.row(
            html.tag("b", say("Markers")),
            (
                html.button(
                    n,
                    "change",
                    [place, n],
                    ".bx-sign",
                    aria_pressed=n == laid["hits"],
                    aria_label=say("Markers: {count}", count=n),
                )
                for n in range(HITS_TO_CAPTURE)
            ),
            html.button(say("Remove the card"), "change", [place, None]),
        )
        return html.join(markers, self.palette(html, "put", deck(self.rules)))

    def forms(self, html: HtmlBuilder, faulty: set[str]) -> Html:
        players = range(len(self.draft["hands"]))
        counts = (
            html.button(n, "change", ["players", n], aria_pressed=n == len(players))
            for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        )
        how_many = html.tag("div.bx-choices", counts, role="group", aria_label=say("Number of players"))
        pile_tools = html.row(
            html.button(
                say("Shuffle in the unused cards"), "change", ["pile", True], disabled=not self.cards_left()
            ),
            html.button(say("Empty"), "change", ["pile", False], disabled=not self.draft["pile"]),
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
    tabs = [html.piece(swatch(c), COLOUR_NAMES[c], do, ["suit", c], aria_pressed=c == suit) for c in COLOURS]
    if any(map(is_joker, cards)):
        tabs.append(
            html.piece(drawing.JOKER_SWATCH, say("Jokers"), do, ["suit", "J"], aria_pressed=suit == "J")
        )
    shown = pieces([card for card in cards if card[0] == suit])
    return html.join(
        html.tag("div.bx-row.bx-suits", tabs), html.tag("div.bx-palette", shown, style="--across:6")
    )


def _seated(draft: dict[str, Any], players: int) -> dict[str, Any]:
    lists: dict[str, Any] = {
        part: [[*draft[part], *[[]] * players][n][:] for n in range(players)]
        for part in ("hands", "captured")
    }
    return draft | lists | {"turn": min(draft["turn"] or 0, players - 1)}
