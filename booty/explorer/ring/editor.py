"""Setting up a Ring position."""

from collections.abc import Iterable
from typing import Any

from booty.core.art import Face, swatch
from booty.core.colours import COLOUR_NAMES
from booty.core.i18n import Phrase, capitalised, listed, say
from booty.core.parsing import pick
from booty.explorer.editor import Editor, Spot
from booty.explorer.markup import Html, HtmlBuilder
from booty.ring import drawing
from booty.ring.board import FIELDS, SEATS, SLOT_NAMES, SLOTS
from booty.ring.cards import COLOUR, COLOURS, VALUE, deck, is_joker, read_colour
from booty.ring.names import FIELD_NAMES, SEAT_NAMES, card_name
from booty.ring.position import Position
from booty.ring.state import GAME
from booty.ring.validation import read_seat

_SPOTS = [
    *(
        Spot(f"fields.{f.name}", drawing.field_box(f), say("Field {field}", field=FIELD_NAMES[f]))
        for f in FIELDS
    ),
    *(
        Spot(
            f"numbers.{SLOT_NAMES[n]}",
            drawing.slot_box(n),
            say("{seat}'s number at {field}", seat=SEAT_NAMES[seat], field=FIELD_NAMES[field]),
        )
        for n, (seat, field) in enumerate(SLOTS)
    ),
]
_HANDS = {f"hands.{seat}": say("{seat}'s hand", seat=SEAT_NAMES[seat]) for seat in SEATS}


class RingEditor(Editor):
    game = GAME

    def filled_in(self, draft: dict[str, Any]) -> dict[str, Any]:
        hands = {seat: draft["hands"].get(seat, []) for seat in SEATS}
        turn = draft["turn"] or next((seat for seat in SEATS if hands[seat]), "S")
        return draft | {"hands": hands, "turn": turn, "knockout": None}

    def cards_used(self) -> list[str]:
        return [
            *self.draft["numbers"].values(),
            *(card for hand in self.draft["hands"].values() for card in hand),
        ]

    def cards_at(self, place: str) -> list[str]:
        hand: list[str] = self.draft["hands"][read_seat(place.removeprefix("hands."))]
        return hand

    def check_place(self, place: str) -> None:
        pick(place, [*_HANDS, *(f"numbers.{slot}" for slot in SLOT_NAMES)], say("a place for a card"))

    def lay(self, place: str, card: str) -> None:
        if place in _HANDS:
            self.cards_at(place).append(card)
            return
        slot = place.removeprefix("numbers.")
        self.draft["numbers"][slot] = card
        # A number on an empty field is most likely the card that covers it.
        self.draft["fields"].setdefault(slot.partition("/")[2], card[0])

    def take_out(self, card: str) -> None:
        self.draft["numbers"] = {
            slot: other for slot, other in self.draft["numbers"].items() if other != card
        }
        for hand in self.draft["hands"].values():
            hand[:] = [other for other in hand if other != card]

    def change(self, what: str, value: Any) -> None:
        draft = self.draft
        part, _, key = what.partition(".")
        if part == "turn":
            draft["turn"] = read_seat(value)
        elif part in ("fields", "colours") and value:
            draft[part][key] = read_colour(value)
        elif part in ("fields", "colours", "numbers"):
            draft[part].pop(key, None)
        elif part == "spent":
            draft["spent"] = sorted({*draft["spent"]} ^ {read_colour(value)})
        elif what == "call.caller" and not value:
            draft["call"] = None
        elif what == "call.partner":
            draft["call"] |= {"partner": value or None, "revealed": bool(value)}
        elif part == "call":
            draft["call"] = (draft["call"] or self._some_call(value)) | {key: value}

    def clear(self) -> None:
        self.draft = self.filled_in(Position(self.rules).to_json())

    def settle(self) -> None:
        draft = self.draft
        if self.rules.mode == "secret":
            draft["colours"] = {}
        else:
            draft["call"] = None
        if self.rules.lockout == "none":
            draft["spent"] = []
        if (call := draft["call"]) and not call["revealed"]:
            call["partner"] = next((seat for seat in SEATS if call["card"] in draft["hands"][seat]), None)

    def assume_the_rest(self) -> list[Phrase]:
        draft, assumed = self.draft, []
        if self.rules.mode != "secret":
            for seat in SEATS:
                if seat not in draft["colours"]:
                    colour = draft["colours"][seat] = next(
                        c for c in COLOURS if c not in draft["colours"].values()
                    )
                    assumed.append(
                        say("{seat} has {colour}", seat=SEAT_NAMES[seat], colour=COLOUR_NAMES[colour])
                    )
        elif not draft["call"]:
            call = draft["call"] = self._some_call(draft["turn"])
            assumed.append(
                say(
                    "{seat} took {colour} and called {card}",
                    seat=SEAT_NAMES[call["caller"]],
                    colour=COLOUR_NAMES[call["colour"]],
                    card=card_name(call["card"]),
                )
            )
        self.settle()
        return assumed

    def _some_call(self, caller: str) -> dict[str, Any]:
        numbers = [card for card in deck(self.rules) if not is_joker(card)]
        hand = self.cards_at(f"hands.{caller}")
        card = min(reversed(numbers), key=lambda card: (card in hand, card in self.draft["numbers"].values()))
        colour = next(colour for colour in COLOURS if colour != COLOUR[card])
        return {"caller": caller, "colour": colour, "card": card, "partner": None, "revealed": False}

    def spots(self, position: Position) -> list[Spot]:
        return _SPOTS

    def place_name(self, place: str) -> Phrase:
        names = _HANDS | {spot.place: spot.name for spot in _SPOTS}
        parts = {"turn": say("Mover"), "colours": say("Colours"), "call": say("The call")}
        return names.get(place) or parts.get(place.partition(".")[0]) or listed([place])

    def small_face(self, card: str) -> Face:
        return drawing.chip(card)

    def palette(self, html: HtmlBuilder, do: str, cards: Iterable[str]) -> Html:
        across = 7 if self.rules.sevens else 6
        return html.tag("div.bx-palette", self.pieces(html, do, cards), style=f"--across:{across}")

    def spot_tools(self, html: HtmlBuilder) -> Html:
        place = self.selected
        part, _, key = place.partition(".")
        if part not in ("fields", "numbers"):
            return html.tag(
                "p.bx-help", say("Choose a field to colour it, or a place beside one to put a number there.")
            )
        empty = html.button(say("Empty"), "change", [place, None], disabled=key not in self.draft[part])
        title = html.tag("b", self.place_name(place))
        if part == "fields":
            return html.row(title, self._colours(html, place, [self.draft["fields"].get(key)]), empty)
        numbers = [card for card in deck(self.rules) if not is_joker(card)]
        return html.join(html.row(title, empty), self.palette(html, "put", numbers))

    def forms(self, html: HtmlBuilder, faulty: set[str]) -> Html:
        hands = [self.card_list(html, place, faulty) for place in _HANDS]
        sides = self._call_form(html) if self.rules.mode == "secret" else self._colours_form(html, faulty)
        spent = self.rules.lockout != "none" and html.row(
            html.tag("span.bx-label", say("Spent")), self._colours(html, "spent", self.draft["spent"])
        )
        unsettled = any(place.startswith(("colours", "call")) for place in faulty)
        return html.join(
            html.panel("hands", say("Hands"), hands, open=True),
            html.panel(
                "sides",
                say("Colours and sides"),
                html.tag("div.bx-list", sides, data_fault=unsettled),
                spent,
                open=True,
            ),
        )

    def _colours(self, html: HtmlBuilder, what: str, chosen: list[str]) -> list[Html]:
        def button(colour: str) -> Html:
            name = listed(
                [self.place_name(what) if what != "spent" else say("Spent"), COLOUR_NAMES[colour]], ": "
            )
            if what.startswith("colours."):
                name = listed([SEAT_NAMES[what[-1]], COLOUR_NAMES[colour]], ": ")
            # A second tap takes the colour off again.
            value = None if colour in chosen and what != "spent" else colour
            return html.piece(swatch(colour), name, "change", [what, value], aria_pressed=colour in chosen)

        return [button(colour) for colour in COLOURS]

    def _colours_form(self, html: HtmlBuilder, faulty: set[str]) -> list[Html]:
        return [
            html.row(
                html.tag("span.bx-label", SEAT_NAMES[seat], data_fault=f"colours.{seat}" in faulty),
                self._colours(html, f"colours.{seat}", [self.draft["colours"].get(seat)]),
            )
            for seat in SEATS
        ]

    def _call_form(self, html: HtmlBuilder) -> list[Html]:
        call = self.draft["call"]
        callers = {"": say("no call yet"), **SEAT_NAMES}
        caller = html.select(
            say("Caller"), "change", ["call.caller"], callers, call["caller"] if call else ""
        )
        if not call:
            return [caller]
        colours = {colour: capitalised(COLOUR_NAMES[colour]) for colour in COLOURS}
        cards = {card: capitalised(card_name(card)) for card in VALUE}
        shown_by = (call["partner"] or "") if call["revealed"] else ""
        return [
            caller,
            html.select(say("Caller's colour"), "change", ["call.colour"], colours, call["colour"]),
            html.select(say("Called card"), "change", ["call.card"], cards, call["card"]),
            html.select(
                say("Shown by"), "change", ["call.partner"], {"": say("nobody yet"), **SEAT_NAMES}, shown_by
            ),
        ]
