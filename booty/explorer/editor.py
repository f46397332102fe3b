"""A draft of a position. It may be impossible, and is a state only once the validator has passed it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from itertools import chain
from typing import Any, ClassVar, NamedTuple

from booty.core.art import Box, Face
from booty.core.errors import Fault
from booty.core.game import Game, GameState
from booty.core.i18n import Phrase, say
from booty.core.parsing import pick
from booty.explorer.markup import Html, HtmlBuilder


class Spot(NamedTuple):
    """A part of the board that can be edited. `place` is a path into the draft, as in a fault."""

    place: str
    box: Box
    name: Phrase


class Editor(ABC):
    game: ClassVar[Game]

    def __init__(self, rules: Any, draft: dict[str, Any]) -> None:
        self.rules = rules
        self.draft = self.filled_in(deepcopy(draft))
        # The place that the palette fills, and the card being tried.
        self.selected = ""
        self.tried = ""

    def inspect(self) -> tuple[Any, list[Fault]]:
        return self.game.inspect(self.draft, self.rules)

    def position(self) -> Any:
        """The draft as it reads, with its mover even while no hands are filled in."""
        return self.inspect()[0]._replace(turn=self.draft["turn"])

    def state(self) -> GameState:
        return self.game.load(self.draft, self.rules)

    def cards_left(self) -> Counter[str]:
        return Counter(self.game.deck(self.rules)) - Counter(self.cards_used())

    def cards_to_try(self) -> list[str]:
        """The cards that have not been played: neither on the board nor captured."""
        position = self.position()
        free = {*self.cards_left(), *self.draft.get("pile", ()), *chain(*position.hands)}
        return [card for card in dict.fromkeys(self.game.deck(self.rules)) if card in free]

    def trial(self) -> tuple[GameState, list[Phrase]]:
        """The draft with the tried card in the mover's hand, and what was assumed to make it whole."""
        copy = type(self)(self.rules, self.draft)
        assumed = []
        hand = copy.cards_at(self._movers_hand)
        if self.tried not in hand:
            values = {
                "seat": self.game.seat_name(self.draft["turn"]),
                "card": self.game.card_name(self.tried),
            }
            also, only = say("{seat} also holds {card}", **values), say("{seat} holds only {card}", **values)
            assumed.append(also if hand else only)
            copy.put(self._movers_hand, self.tried)
        assumed += copy.assume_the_rest()
        return copy.state(), assumed

    def put(self, place: str, card: str) -> None:
        """Puts a card in a place. If the deck has no copy left, it comes from where it was."""
        card = pick(card, self.game.deck(self.rules), say("a card of the deck in use"))
        self.check_place(place)
        if not self.cards_left()[card]:
            self.take_out(card)
        self.lay(place, card)

    @property
    def _movers_hand(self) -> str:
        return f"hands.{self.draft['turn']}"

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
        palette = chosen and self.palette(html, "put", self.game.deck(self.rules))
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
    def filled_in(self, draft: dict[str, Any]) -> dict[str, Any]:
        """A position's JSON form, made ready for editing."""

    @abstractmethod
    def cards_used(self) -> list[str]: ...

    @abstractmethod
    def cards_at(self, place: str) -> list[str]:
        """The draft's own list for a hand, collection or pile."""

    @abstractmethod
    def check_place(self, place: str) -> None:
        """Raises `BadInput` unless a card can be put there."""

    @abstractmethod
    def lay(self, place: str, card: str) -> None: ...

    @abstractmethod
    def take_out(self, card: str) -> None:
        """Removes one copy of a card from wherever it is."""

    @abstractmethod
    def change(self, what: str, value: Any) -> None:
        """Any edit that is not about where a card lies."""

    @abstractmethod
    def clear(self) -> None: ...

    @abstractmethod
    def assume_the_rest(self) -> list[Phrase]:
        """Fills in what a verdict needs and the reader has not said."""

    def settle(self) -> None:  # noqa: B027
        """Brings what follows from the rest of the draft up to date."""

    @abstractmethod
    def spots(self, position: Any) -> list[Spot]: ...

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
