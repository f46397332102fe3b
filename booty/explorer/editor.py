"""A draft of a position. It may be impossible, and is a state only once the validator has passed it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Any, ClassVar, NamedTuple

from booty.core.art import Box, Face
from booty.core.errors import Fault
from booty.core.game import Game, GameState
from booty.core.i18n import Phrase, say
from booty.core.parsing import pick
from booty.core.tuples import without
from booty.explorer.markup import Html, HtmlBuilder


class Spot(NamedTuple):
    """A part of the board that can be edited. `place` is a path into the draft, as in a fault."""

    place: str
    box: Box
    name: Phrase


class Editor(ABC):
    game: ClassVar[Game]
    # The places of faults that a finished game has, but a draft that was only just begun has not.
    settled_at_the_end: tuple[str, ...] = ()

    def __init__(self, position: Any) -> None:
        self.draft = self.as_draft(position)
        # The place that the palette fills, and the card being tried.
        self.selected = ""
        self.tried = ""

    def update(self, **parts: object) -> None:
        self.draft = self.draft._replace(**parts).with_rules(self.draft.rules)

    def switch_to(self, rules: Any) -> None:
        self.draft = self.draft.with_rules(rules)
        self.settle()

    def settle(self) -> None:
        """Brings what follows from the rest of the draft up to date."""
        if self.tried not in self.cards_to_try():
            self.tried = ""

    def faults(self) -> list[Fault]:
        return self.game.faults(self.draft)

    def state(self) -> GameState:
        return self.game.state_from(self.draft)

    def cards_at(self, place: str) -> tuple[str, ...]:
        return self.lists()[pick(place, self.lists(), say("a place for a card"))]

    def cards_used(self) -> list[str]:
        return [*self.board_cards().values(), *chain(*self.lists().values())]

    def cards_left(self) -> Counter[str]:
        return Counter(self.draft.rules.deck()) - Counter(self.cards_used())

    def cards_to_try(self) -> list[str]:
        """The cards that have not been played: neither on the board nor captured."""
        free = {*self.cards_left(), *self.lists().get("pile", ()), *chain(*self.draft.hands)}
        return [card for card in dict.fromkeys(self.draft.rules.deck()) if card in free]

    def trial(self) -> tuple[GameState, list[Phrase]]:
        """The draft with the tried card in the mover's hand, and what was assumed to make it whole."""
        copy, assumed, mover = type(self)(self.draft), [], self.draft.turn
        if self.tried not in (hand := self.draft.hand(mover)):
            values = {"seat": self.game.seat_name(mover), "card": self.game.card_name(self.tried)}
            also, only = say("{seat} also holds {card}", **values), say("{seat} holds only {card}", **values)
            assumed.append(also if hand else only)
            copy.put(f"hands.{mover}", self.tried)
        assumed += copy.assume_the_rest()
        return copy.state(), assumed

    def put(self, place: str, card: str) -> None:
        """Puts a card in a place. If the deck has no copy left, it comes from where it was."""
        card = pick(card, self.draft.rules.deck(), say("a card of the deck in use"))
        self.check_place(place)
        if not self.cards_left()[card]:
            self._take_out(card)
        if place in self.lists():
            self.set_cards(place, (*self.cards_at(place), card))
        else:
            self.lay(place, card)

    def _take_out(self, card: str) -> None:
        for place, cards in self.lists().items():
            if card in cards:
                return self.set_cards(place, without(cards, card))
        return self.lay(next(place for place, laid in self.board_cards().items() if laid == card), None)

    def card_list(self, html: HtmlBuilder, place: str, faulty: set[str]) -> Html:
        """A hand, collection or pile: cards that a tap removes, and the palette while it is selected."""
        title, chosen = self.place_name(place), place == self.selected
        cards = (
            html.piece(
                self.small_face(card),
                say("Remove {card}", card=self.game.card_name(card)),
                "remove",
                [place, card],
            )
            for card in self.cards_at(place)
        )
        name = html.button(
            title, "select", place, ".bx-adds", aria_expanded=chosen, data_fault=place in faulty
        )
        palette = chosen and self.palette(html, "put", self.draft.rules.deck())
        return html.tag("div.bx-list", html.row(name, cards), palette, data_key=place)

    def pieces(self, html: HtmlBuilder, do: str, cards: Iterable[str]) -> list[Html]:
        """Palette buttons. When trying, only free cards are offered; when putting, a used card moves."""
        free = self.cards_to_try() if do == "try-card" else self.cards_left()
        buttons = []
        for card in dict.fromkeys(cards):
            name = self.game.card_name(card)
            more: dict[str, object] = {"data_used": card not in free, "data_key": card}
            if do == "try-card":
                more |= {"disabled": card not in free, "aria_pressed": card == self.tried}
            elif card not in free:
                name = say("{card}, already in use", card=name)
            buttons.append(html.piece(self.small_face(card), name, do, card, **more))
        return buttons

    def small_face(self, card: str) -> Face:
        return self.game.card_face(card)

    @abstractmethod
    def as_draft(self, position: Any) -> Any:
        """The position with no history, and with a mover even while no hands are filled in."""

    @abstractmethod
    def lists(self) -> dict[str, tuple[str, ...]]:
        """The hands, collections and pile, by their places."""

    @abstractmethod
    def set_cards(self, place: str, cards: tuple[str, ...]) -> None: ...

    @abstractmethod
    def board_cards(self) -> dict[str, str]: ...

    @abstractmethod
    def check_place(self, place: str) -> None:
        """Raises `BadInput` unless a card can be put there."""

    @abstractmethod
    def lay(self, place: str, card: str | None) -> None:
        """Fills a place on the board, or with None empties it."""

    @abstractmethod
    def change(self, what: str, value: Any) -> None:
        """Any edit that is not about where a card lies."""

    @abstractmethod
    def clear(self) -> None: ...

    def assume_the_rest(self) -> list[Phrase]:
        """Fills in what a verdict needs and the reader has not said."""
        return []

    @abstractmethod
    def spots(self) -> list[Spot]: ...

    @abstractmethod
    def place_name(self, place: str) -> Phrase: ...

    @abstractmethod
    def palette(self, html: HtmlBuilder, do: str, cards: Iterable[str]) -> Html: ...

    @abstractmethod
    def spot_tools(self, html: HtmlBuilder) -> Html:
        """What can be done with the selected part of the board."""

    @abstractmethod
    def forms(self, html: HtmlBuilder, faulty: set[str]) -> Html:
        """Controls for all that is not on the board."""
