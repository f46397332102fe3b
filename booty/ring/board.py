"""The ring: four fields, four seats, and the eight slots where numbers stick out."""

from enum import IntEnum


class Field(IntEnum):
    NW, NE, SW, SE = range(4)

    def __repr__(self) -> str:
        return self.name


FIELDS = NW, NE, SW, SE = tuple(Field)
EDGES = ((NW, NE), (NW, SW), (NE, SE), (SW, SE))

SEATS = ("S", "E", "N", "W")
SEAT_NUMBER = {seat: n for n, seat in enumerate(SEATS)}
FACED = {"S": (SW, SE), "E": (NE, SE), "N": (NW, NE), "W": (NW, SW)}
# All four seats in turn order, beginning with the key.
ROUND_FROM = {seat: SEATS[n:] + SEATS[:n] for n, seat in enumerate(SEATS)}
NEXT_SEAT = {seat: seats[1] for seat, seats in ROUND_FROM.items()}

SLOTS = tuple((seat, field) for seat in SEATS for field in FACED[seat])
SLOT_AT = {slot: n for n, slot in enumerate(SLOTS)}
SLOT_NAMES = tuple(f"{seat}/{field.name}" for seat, field in SLOTS)

# A colour or None for each field, and a number card or None for each slot.
Fields = tuple[str | None, ...]
Numbers = tuple[str | None, ...]


def slots_of(*fields: Field) -> tuple[int, ...]:
    return tuple(n for n, (_, field) in enumerate(SLOTS) if field in fields)
