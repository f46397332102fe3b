"""What a game offers to code that serves any game. Each game's `state.py` has its subclass."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Generic, Literal, Protocol, cast

from booty.core.art import Box, Face, Picture
from booty.core.errors import Fault, ImpossiblePosition, UnknownVariant
from booty.core.i18n import Phrase, say
from booty.core.input import notation
from booty.core.input.parsing import invalid
from booty.core.input.validation import Inspection
from booty.core.kinds import Line
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.types import MoveT, PositionT, RulesT, SeatT, StateT, ViewT
from booty.core.verdict import Effect, with_house_rules

# What a reader supplies in order to open something that was played under a subclass of the rules.
Variant = type[GameRules] | GameRules | None


class Referee(Protocol[PositionT, MoveT]):
    """A game's `referee` module."""

    def legal_moves(self, position: PositionT) -> Sequence[MoveT]: ...

    def broken_rule(self, position: PositionT, move: MoveT) -> str | None: ...

    def after(self, position: PositionT, move: MoveT) -> PositionT: ...


class Game(ABC, Generic[RulesT, PositionT, StateT, ViewT, SeatT, MoveT]):
    name: str
    title: Phrase
    player_counts: range
    rules: type[RulesT]
    state: type[StateT]
    referee: Referee[PositionT, MoveT]
    clauses: Mapping[str, notation.Clause]
    # Each kind of effect that a move can have: its rule, and what it is called.
    effect_kinds: Mapping[str, Line]
    # What a deck's spreadsheet calls each letter of a card.
    card_columns: tuple[str, ...]

    @abstractmethod
    def deal(self, rules: RulesT, players: int, seed: int | None, starter: SeatT | None = None) -> StateT:
        """`starter` counts only in a game that has the choice."""

    @abstractmethod
    def effects(self, position: PositionT, move: MoveT, /) -> Iterable[Effect]:
        """What a legal move does."""

    @abstractmethod
    def counting(self, position: PositionT, /) -> Iterable[Effect]:
        """The steps that decide who has won."""

    @abstractmethod
    def known_to(self, position: PositionT, seat: SeatT | None, /) -> PositionT:
        """The position as a seat, or with None an onlooker, sees it."""

    @abstractmethod
    def sampler(self, view: ViewT, /) -> Callable[[Random], GameState]:
        """A function that draws a state that agrees with the view."""

    @abstractmethod
    def read(self, inspection: Inspection, given: object, rules: RulesT, /) -> PositionT:
        """As much of a position as can be read from its JSON form."""

    @abstractmethod
    def check(self, inspection: Inspection, position: PositionT, /) -> PositionT:
        """Reports every fault. Gives the position back, with no mover if play is over."""

    @abstractmethod
    def read_card(self, spelling: object, /) -> str: ...

    def check_copies(self, card: str, copies: int, /) -> None:
        """Refuses more copies of a card than a deck may have, in a game that has such a limit."""

    @abstractmethod
    def read_move(self, spelling: object, /) -> MoveT: ...

    @abstractmethod
    def seat_name(self, seat: SeatT, /) -> Phrase: ...

    @abstractmethod
    def card_name(self, card: str, /) -> Phrase: ...

    @abstractmethod
    def move_name(self, before: PositionT, move: MoveT, /) -> Phrase: ...

    @abstractmethod
    def card_face(self, card: str, /) -> Face: ...

    @abstractmethod
    def move_box(self, move: MoveT, /) -> Box | None:
        """The part of the picture that a move's card lies on."""

    @abstractmethod
    def draw(self, position: PositionT, language: str = "en", /) -> Picture: ...

    def register(self) -> None:
        """Lets shared code find the game from its rules and states, and so hand it only its own."""
        self.state.game = self.rules.game = cast("Game", self)

    def part(self, name: Literal["bots", "bots.encoding", "ui", "book", "paper"]) -> ModuleType:
        """One of the packages in the game's folder. The engine loads none of them."""
        return import_module(f"booty.{self.name}.{name}")

    def move_sentence(self, before: PositionT, move: MoveT) -> Phrase:
        seat = self.seat_name(cast("SeatT", before.turn))
        return say("{seat} {move}.", seat=seat, move=self.move_name(before, move))

    def own_rules(self, rules: Variant) -> RulesT:
        rules = rules() if isinstance(rules, type) and issubclass(rules, self.rules) else rules
        if rules is None:
            return self.rules()
        if not isinstance(rules, self.rules):
            raise UnknownVariant(invalid(rules, say("a set of rules for this game")).phrase)
        return rules

    def faults(self, position: PositionT) -> list[Fault]:
        self.check(inspection := Inspection(), position)
        return inspection.in_order()

    def state_from(self, position: PositionT, inspection: Inspection | None = None) -> StateT:
        """A position as a state with no history. `ImpossiblePosition` lists every fault."""
        inspection = inspection or Inspection()
        position = self.check(inspection, position)
        if inspection.faults:
            raise ImpossiblePosition(inspection.in_order())
        return position.as_a(self.state, log=None, previous=None)

    def load(self, position: object, rules: Variant = None) -> StateT:
        inspection = Inspection()
        return self.state_from(self.read(inspection, position, self.own_rules(rules)), inspection)

    def parse(self, line: str, rules: Variant = None) -> StateT:
        options, position = notation.read_line(line, self.name, self.clauses)
        return self.load(position, self.own_rules(rules).with_options(options))

    def explain_result(self, position: PositionT) -> tuple[Effect, ...]:
        return with_house_rules(position.rules, self.counting(position), [])

    def spelled(self, position: PositionT, *, defaults: bool = True) -> str:
        head = f"{self.name} {position.rules.spelled(defaults=defaults)}".strip()
        return f"{head}; {notation.write_clauses(position.to_json(), self.clauses)}"
