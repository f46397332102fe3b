"""What there is to a Ring position. It may be impossible: only a `State` has passed the validator."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, Self

from booty.core.view import Log, Turn, history_in
from booty.ring.board import FIELDS, SEAT_NUMBER, SEATS, SLOT_NAMES, Fields, Hands, Numbers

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


class Position(NamedTuple):
    rules: Rules
    fields: Fields = (None,) * 4
    numbers: Numbers = (None,) * 8
    # Hands, colours, bonus and faults have one item for each seat, in turn order from South.
    hands: Hands = ((),) * 4
    turn: str | None = None
    colours: tuple[str | None, ...] = (None,) * 4
    call: Call | None = None
    spent: tuple[str, ...] = ()
    bonus: tuple[int, ...] = (0,) * 4
    faults: tuple[int, ...] = (0,) * 4
    knockout: str | None = None
    # The moves since the deal or the load, and the state one move ago.
    log: Log = None
    previous: Any = None

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS

    @property
    def history(self) -> tuple[Turn, ...]:
        return history_in(self.log)

    @property
    def mover(self) -> str:
        """Whose turn it is, where it is known to be somebody's."""
        assert self.turn is not None
        return self.turn

    @property
    def colours_settled(self) -> bool:
        return self.call is not None or all(self.colours)

    def with_rules(self, rules: Rules) -> Self:
        return self._replace(rules=rules)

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
