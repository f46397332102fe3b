"""What there is to a Ring position. It may be impossible: only a `State` has passed the validator."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from booty.core.position import GamePosition
from booty.core.types import Hands, JsonObject
from booty.ring.board import FIELDS, SEATS, SLOT_NAMES, Fields, Numbers
from booty.ring.moves import Move

if TYPE_CHECKING:
    from booty.ring.rules import Rules


class Call(NamedTuple):
    caller: str
    colour: str
    card: str
    partner: str | None
    revealed: bool

    @property
    def colours(self) -> tuple[str, str]:
        """The colours of the caller's side."""
        return self.colour, self.card[0]


@dataclass(frozen=True, kw_only=True)
class Position(GamePosition[str, Move]):
    rules: Rules
    fields: Fields = (None,) * 4
    numbers: Numbers = (None,) * 8
    # Hands, colours, bonus and faults have one item for each seat, in turn order from South.
    hands: Hands = ((),) * 4
    colours: tuple[str | None, ...] = (None,) * 4
    call: Call | None = None
    spent: tuple[str, ...] = ()
    bonus: tuple[int, ...] = (0,) * 4
    faults: tuple[int, ...] = (0,) * 4
    knockout: str | None = None

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS

    @property
    def colours_settled(self) -> bool:
        return self.call is not None or all(self.colours)

    def to_json(self) -> JsonObject:
        def filled(keys: Iterable[str], values: Iterable[object]) -> dict[str, object]:
            return {key: value for key, value in zip(keys, values, strict=True) if value}

        return {
            "fields": filled((field.name for field in FIELDS), self.fields),
            "numbers": filled(SLOT_NAMES, self.numbers),
            "hands": filled(SEATS, map(list, self.hands)),
            "turn": self.turn,
            "colours": filled(SEATS, self.colours),
            "call": self.call._asdict() if self.call else None,
            "spent": list(self.spent),
            "bonus": filled(SEATS, self.bonus),
            "faults": filled(SEATS, self.faults),
            "knockout": self.knockout,
        }
