"""What a position has in any game. It may be impossible: only a state has passed the validator."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, NamedTuple, Self, TypeVar

from booty.core.types import Hands, JsonObject, Move_co, Seat, Seat_co

if TYPE_CHECKING:
    from booty.core.rulebook import GameRules

_Kind = TypeVar("_Kind", bound="GamePosition")


class Turn(NamedTuple, Generic[Seat_co, Move_co]):
    seat: Seat_co
    move: Move_co


if TYPE_CHECKING:
    # The moves so far, as a linked list: (the earlier log, a seat, its move). It ends in the position that an
    # onlooker saw before them. All of it is public, so that a view can share it.
    Log = tuple["Log[Seat_co, Move_co] | GamePosition", Seat_co, Move_co]


@dataclass(frozen=True, kw_only=True)
class GamePosition(Generic[Seat_co, Move_co]):
    rules: GameRules
    # In turn order, and each sorted, so that equal positions compare equal.
    hands: Hands
    turn: Seat_co | None = None
    # The moves since the deal or the load, and the position one move ago.
    log: Log[Seat_co, Move_co] | None = field(default=None, compare=False, repr=False)
    previous: Self | None = field(default=None, compare=False, repr=False)

    @property
    def seats(self) -> tuple[Seat_co, ...]:
        raise NotImplementedError

    def to_json(self) -> JsonObject:
        raise NotImplementedError

    @property
    def mover(self) -> Seat_co:
        """Whose turn it is, where it is known to be somebody's."""
        assert self.turn is not None
        return self.turn

    @property
    def history(self) -> tuple[Turn[Seat_co, Move_co], ...]:
        log: Log[Seat_co, Move_co] | GamePosition | None = self.log
        turns = []
        while isinstance(log, tuple):
            log, seat, move = log
            turns.append(Turn(seat, move))
        return tuple(reversed(turns))

    def hand(self, seat: Seat) -> tuple[str, ...]:
        return self.hands[self.seats.index(seat)]

    def with_rules(self, rules: GameRules) -> Self:
        return self.changed(rules=rules)

    def changed(self, **parts: object) -> Self:
        # Every move makes a copy, and `dataclasses.replace` takes five times as long.
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", self.__dict__ | parts)
        return copy

    def as_a(self, kind: type[_Kind], **parts: object) -> _Kind:
        """A changed copy in another of the game's classes: a state as a position, or the other way round."""
        copy = object.__new__(kind)
        object.__setattr__(copy, "__dict__", self.__dict__ | parts)
        return copy
