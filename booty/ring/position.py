"""What there is to a Ring position. It may be impossible: only a `State` has passed the validator."""

from typing import Any, NamedTuple

from booty.ring.board import FIELDS, SEAT_NUMBER, SEATS, SLOT_NAMES, Fields, Numbers
from booty.ring.options import Rules


class Call(NamedTuple):
    caller: str
    colour: str
    card: str
    partner: str | None
    revealed: bool


class Position(NamedTuple):
    rules: Rules
    fields: Fields = (None,) * 4
    numbers: Numbers = (None,) * 8
    # Hands, colours, bonus and faults have one item for each seat, in turn order from South.
    hands: tuple[tuple[str, ...], ...] = ((),) * 4
    turn: str | None = None
    colours: tuple[str | None, ...] = (None,) * 4
    call: Call | None = None
    spent: tuple[str, ...] = ()
    bonus: tuple[int, ...] = (0,) * 4
    faults: tuple[int, ...] = (0,) * 4
    knockout: str | None = None
    # The state before this one, and the move that led here.
    past: Any = None

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS

    def hand(self, seat: str) -> tuple[str, ...]:
        return self.hands[SEAT_NUMBER[seat]]

    def to_json(self) -> dict[str, Any]:
        def filled(keys: Any, values: Any) -> dict[str, Any]:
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
