"""Setting up a Ring position."""

from collections.abc import Iterable, Sequence
from itertools import chain, product
from math import ceil
from typing import Any, Self

from booty.core.art import Face, swatch
from booty.core.i18n import COLOUR_NAMES, Phrase, capitalised, listed, say
from booty.core.input.parsing import pick
from booty.core.tuples import replaced
from booty.explorer.setup.editor import Editor, Spot
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.ring import drawing
from booty.ring.board import FIELDS, NEXT_SEAT, SEATS, SLOT_NAMES, SLOTS
from booty.ring.cards import COLOURS, in_order, is_joker, read_card, read_colour
from booty.ring.names import FIELD_NAMES, SEAT_NAMES, card_name
from booty.ring.position import Call, Position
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
_SLOTS = [f"numbers.{slot}" for slot in SLOT_NAMES]
_KEYS = {
    "fields": tuple(field.name for field in FIELDS),
    "numbers": SLOT_NAMES,
    "hands": SEATS,
    "colours": SEATS,
}


class RingEditor(Editor[Position]):
    draft: Position
    settled_at_the_end = ("colours", "call")
    guessed = say("who has which colour")
    # The places whose colour the reader has chosen.
    painted: frozenset[str] = frozenset()

    def as_draft(self, position: Position) -> Position:
        turn = position.turn or next((seat for seat in SEATS if position.hand(seat)), "S")
        return position.as_a(Position, turn=turn, knockout=None, log=None, previous=None)

    def lists(self) -> dict[str, tuple[str, ...]]:
        return dict(zip(_HANDS, self.draft.hands, strict=True))

    def set_cards(self, place: str, cards: tuple[str, ...]) -> None:
        self._put_at(place, in_order(cards))

    def board_cards(self) -> dict[str, str]:
        return {place: card for place, card in zip(_SLOTS, self.draft.numbers, strict=True) if card}

    def check_place(self, place: str) -> None:
        pick(place, [*_HANDS, *_SLOTS], say("a place for a card"))

    def lay(self, place: str, card: str | None) -> None:
        """A number card also colours its field, unless another number there, or the reader, has done so."""
        old, name = self._at(place), place.partition("/")[2]
        field = f"fields.{name}"
        self._put_at(place, card)
        colours = [each[0] for slot, each in self.board_cards().items() if slot.endswith(name)]
        colour = self._at(field)
        if not colour or (old and colour == old[0] and colour not in colours and field not in self.painted):
            self._put_at(field, card[0] if card else next(iter(colours), None))

    def _at(self, place: str) -> Any:
        part, _, key = place.partition(".")
        return getattr(self.draft, part)[_KEYS[part].index(key)]

    def _put_at(self, place: str, value: object) -> None:
        part, _, key = place.partition(".")
        self.update(**{part: replaced(getattr(self.draft, part), _KEYS[part].index(key), value)})

    def change(self, what: str, value: object) -> None:
        part, _, key = what.partition(".")
        call = self.draft.call
        if part == "turn":
            self.update(turn=read_seat(value))
        elif part == "numbers":
            self.lay(what, None)
        elif part in ("fields", "colours"):
            self._put_at(what, read_colour(value) if value else None)
            self.painted = self.painted | {what} if value else self.painted - {what}
        elif part == "spent":
            spent = {*self.draft.spent} ^ {read_colour(value)}
            self.update(spent=tuple(colour for colour in COLOURS if colour in spent))
        elif key == "caller":
            caller = read_seat(value) if value else None
            self.update(call=caller and (call or self._some_call(caller))._replace(caller=caller))
        elif call and key == "partner":
            self.update(call=call._replace(partner=read_seat(value) if value else None, revealed=bool(value)))
        elif call:
            self.update(
                call=call._replace(colour=read_colour(value))
                if key == "colour"
                else call._replace(card=read_card(value))
            )

    def clear(self) -> None:
        self.draft = self.as_draft(Position(rules=self.draft.rules))

    @property
    def _has_call(self) -> bool:
        return self.draft.rules.is_call_due(Position(rules=self.draft.rules))

    @property
    def _spends_colours(self) -> bool:
        return bool(self.draft.rules.spent_after_bonus((), COLOURS[0]))

    def settle(self) -> None:
        self.update(**{"colours": (None,) * 4} if self._has_call else {"call": None})
        if not self._spends_colours:
            self.update(spent=())
        if (call := self.draft.call) and not call.revealed:
            self.update(
                call=self.draft.rules.call_made(self.draft.changed(turn=call.caller), call.colour, call.card)
            )
        super().settle()

    def guesses(self) -> list[Self]:
        draft = self.draft
        if draft.call:
            ways: list[dict[str, object]] = [{}]
        elif self._has_call:
            callers = draft.mover, NEXT_SEAT[draft.mover]
            ways = [{"call": self._some_call(caller, colour)} for caller, colour in product(callers, COLOURS)]
        else:
            # Each seat without a colour gets each free colour once.
            free = [colour for colour in COLOURS if colour not in draft.colours]
            turns = (iter(free[n:] + free[:n]) for n in range(len(free) or 1))
            ways = [{"colours": tuple([own or next(turn) for own in draft.colours])} for turn in turns]
        guesses = [self.copy() for _ in ways]
        for guess, parts in zip(guesses, ways, strict=True):
            guess.update(**parts)
        return guesses

    def spare_cards(self) -> list[str]:
        spare, call = super().spare_cards(), self.draft.call
        if not call or call.card not in spare:
            return spare
        # Last, so that it goes to the mover, who may be the partner.
        spare.remove(call.card)
        return spare if call.revealed or call.caller == self.draft.mover else [*spare, call.card]

    def _some_call(self, caller: str, colour: str = COLOURS[0]) -> Call:
        rules, hand, used = self.draft.rules, self.draft.hand(caller), self.cards_used()
        cards = reversed(rules.deck())
        card = min(
            cards, key=lambda c: (not rules.may_call(hand, colour, c), c in self.draft.numbers, c in used)
        )
        return Call(caller, colour, card, None, False)

    def spots(self) -> list[Spot]:
        return _SPOTS

    def place_name(self, place: str) -> Phrase:
        names = _HANDS | {spot.place: spot.name for spot in _SPOTS}
        parts = {"turn": say("Mover"), "colours": say("Colours"), "call": say("The call")}
        return names.get(place) or parts.get(place.partition(".")[0]) or listed([place])

    def small_face(self, card: str) -> Face:
        return drawing.chip(card)

    def palette(self, html: HtmlBuilder, do: str, cards: Iterable[str]) -> Html:
        """A row for each colour, with the jokers shared out at their ends."""
        cards = list(in_order(set(cards)))
        jokers = [card for card in cards if is_joker(card)]
        each = ceil(len(jokers) / len(COLOURS))
        grid = [
            [
                *(card for card in cards if card[0] == colour and card not in jokers),
                *jokers[n * each :][:each],
            ]
            for n, colour in enumerate(COLOURS)
        ]
        return html.tag(
            "div.bx-palette", self.pieces(html, do, chain(*grid)), style=f"--across:{len(grid[0])}"
        )

    def spot_tools(self, html: HtmlBuilder) -> Html:
        place = self.selected
        part = place.partition(".")[0]
        if part not in ("fields", "numbers"):
            return html.tag(
                "p.bx-help", say("Choose a field to colour it, or a place beside one to put a number there.")
            )
        empty = html.button(say("Empty"), "change", [place, None], disabled=not self._at(place))
        title = html.tag("b", self.place_name(place))
        if part == "fields":
            return html.row(title, self._colours(html, place, [self._at(place)]), empty)
        numbers = [card for card in self.draft.rules.deck() if not is_joker(card)]
        return html.join(html.row(title, empty), self.palette(html, "put", numbers))

    def forms(self, html: HtmlBuilder, faulty: set[str]) -> Html:
        hands = [self.card_list(html, place, faulty) for place in _HANDS]
        sides = self._call_form(html) if self._has_call else self._colours_form(html, faulty)
        spent = self._spends_colours and html.row(
            html.tag("span.bx-label", say("Spent")), self._colours(html, "spent", self.draft.spent)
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

    def _colours(self, html: HtmlBuilder, what: str, chosen: Sequence[str]) -> list[Html]:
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
                self._colours(html, f"colours.{seat}", [self._at(f"colours.{seat}")]),
            )
            for seat in SEATS
        ]

    def _call_form(self, html: HtmlBuilder) -> list[Html]:
        call = self.draft.call
        callers = {"": say("no call yet"), **SEAT_NAMES}
        caller = html.select(say("Caller"), "change", ["call.caller"], callers, call.caller if call else "")
        if not call:
            return [caller]
        colours = {colour: capitalised(COLOUR_NAMES[colour]) for colour in COLOURS}
        cards = {card: capitalised(card_name(card)) for card in self.draft.rules.deck() if not is_joker(card)}
        shown_by = (call.partner or "") if call.revealed else ""
        return [
            caller,
            html.select(say("Caller's colour"), "change", ["call.colour"], colours, call.colour),
            html.select(say("Called card"), "change", ["call.card"], cards, call.card),
            html.select(
                say("Shown by"), "change", ["call.partner"], {"": say("nobody yet"), **SEAT_NAMES}, shown_by
            ),
        ]
