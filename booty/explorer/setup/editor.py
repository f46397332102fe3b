"""A draft of a position. It may be impossible, and is a state only once the validator has passed it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from copy import copy
from itertools import chain
from random import Random
from typing import Generic, NamedTuple, Self

from booty.core.art import FLOOR, GOLD, PAPER, Box, Face, label, rect
from booty.core.chance import shuffled
from booty.core.errors import Fault
from booty.core.game import Game
from booty.core.i18n import Phrase, say
from booty.core.input.parsing import pick
from booty.core.rulebook import GameRules
from booty.core.tuples import without
from booty.core.types import PositionT
from booty.explorer.view.markup import Html, HtmlBuilder

# A face-down card that a link did not bring along.
UNKNOWN = "?"
# A blind deal may put a card where it cannot be, such as a called card in the caller's hand.
_DEALS_TO_TRY = 20


class Spot(NamedTuple):
    """A part of the board that can be edited. `place` is a path into the draft, as in a fault."""

    place: str
    box: Box
    name: Phrase


class Editor(ABC, Generic[PositionT]):
    # Faults at these places are not shown for a draft with no hands, which only looks like a finished game.
    settled_at_the_end: tuple[str, ...] = ()
    # What `guesses` has to guess, as in "That depends on …".
    guessed: Phrase | None = None

    def __init__(self, position: PositionT) -> None:
        self.draft = self.as_draft(position)
        # The place that the palette fills, and the card being tried.
        self.selected = ""
        self.tried = ""
        # By place, the cards that were hidden in the game that this came from. Screens get only their number.
        self.face_down: dict[str, tuple[str, ...]] = {}

    @property
    def game(self) -> Game:
        return self.draft.rules.game

    def copy(self) -> Self:
        twin = copy(self)
        twin.face_down = dict(self.face_down)
        return twin

    def showing(self, visible: PositionT) -> Self:
        """An editor for the visible part of this draft, with the other cards face down."""
        editor = type(self)(visible)
        editor.face_down = {p: cards for p, cards in self.lists().items() if cards and not editor.cards_at(p)}
        return editor

    def update(self, **parts: object) -> None:
        self.draft = self.draft.changed(**parts).with_rules(self.draft.rules)

    def switch_to(self, rules: GameRules) -> None:
        self.draft = self.draft.with_rules(rules)
        self.settle()

    def settle(self) -> None:
        """Brings what follows from the rest of the draft up to date."""
        self.face_down = {p: cards for p, cards in self.face_down.items() if cards and p in self.lists()}
        if self.tried not in self.cards_to_try():
            self.tried = ""

    def faults(self) -> list[Fault]:
        """The draft's faults. Random cards replace the face-down ones, so that no fault reveals one."""
        blind = self.copy()
        blind.face_down = {place: (UNKNOWN,) * len(cards) for place, cards in self.face_down.items()}
        return self.game.faults(blind.turned_up(Random(0)))

    def turned_up(self, rng: Random) -> PositionT:
        """The draft with its face-down cards. Any that has since been used is replaced by an unused one."""
        for _ in range(_DEALS_TO_TRY if self.face_down else 0):
            whole, left = self.copy(), self.cards_left()
            spare = shuffled((left - Counter(chain(*self.face_down.values()))).elements(), rng)
            for place, cards in self.face_down.items():
                for card in cards:
                    if found := card if left[card] else spare and spare.pop():
                        left.subtract([found])
                        whole.set_cards(place, (*whole.cards_at(place), found))
            whole.settle()
            if not self.game.faults(whole.draft):
                break
        return whole.draft if self.face_down else self.draft

    def cards_at(self, place: str) -> tuple[str, ...]:
        return self.lists()[pick(place, self.lists(), say("a place for a card"))]

    def cards_used(self) -> list[str]:
        return [*self.board_cards().values(), *chain(*self.lists().values())]

    def card_count(self) -> int:
        return len(self.cards_used()) + sum(map(len, self.face_down.values()))

    def cards_left(self) -> Counter[str]:
        return Counter(self.draft.rules.deck()) - Counter(self.cards_used())

    def cards_to_try(self) -> list[str]:
        """The cards that have not been played: neither on the board nor captured."""
        free = {*self.cards_left(), *self.lists().get("pile", ()), *chain(*self.draft.hands)}
        return [card for card in dict.fromkeys(self.draft.rules.deck()) if card in free]

    def spare_cards(self) -> list[str]:
        """The cards that the mover might hold besides those entered."""
        return list(self.cards_left().elements())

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
        count = len(self.face_down.get(place, ()))
        remove_one = say("Face down: {count}. Remove one", count=count)
        backs = count > 0 and html.piece(_backs(count), remove_one, "remove", [place, UNKNOWN])
        name = html.button(
            title, "select", place, ".bx-adds", aria_expanded=chosen, data_fault=place in faulty
        )
        palette = chosen and self.palette(html, "put", self.draft.rules.deck())
        return html.tag("div.bx-list", html.row(name, cards, backs), palette, data_key=place)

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
    def as_draft(self, position: PositionT) -> PositionT:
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
    def change(self, what: str, value: object) -> None:
        """Any edit that is not about where a card lies."""

    @abstractmethod
    def clear(self) -> None: ...

    def guesses(self) -> list[Self]:
        """Copies that fill in, in different ways, what a verdict needs apart from cards."""
        return [self.copy()]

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


def _backs(count: int) -> Face:
    stack = "".join(rect(Box(at, at, 82, 82), FLOOR, 12, PAPER, 4) for at in (15, 3))
    return Face(100, 100, stack + label(count, 44, 44, 44, GOLD))
