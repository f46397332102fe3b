"""Animation, as pictures that cross the board. The front end moves them, and needs no rules for that."""

from collections.abc import Iterable, Iterator
from math import cos, sin, tau
from typing import NamedTuple

from booty.core.art import GOLD, Box, label
from booty.core.types import JsonObject, Seat

# Milliseconds from the start of a move until its card lies on the table.
LANDED = 250
_STARS = 10


class Flight(NamedTuple):
    """SVG that lies in `box` from `start` to `end`, in milliseconds, or travels to or from there."""

    art: str
    box: Box
    start: int
    end: int
    source: Box | Seat | None = None
    goal: Box | Seat | None = None
    # The card that was played. If the reader played it, it comes from their hand.
    is_played: bool = False

    @property
    def is_cover(self) -> bool:
        """The board is redrawn at once, so a cover shows a place as it was until the move gets there."""
        return self.start == 0 and self.source is None and self.goal is None

    def to_json(self) -> JsonObject:
        return self._asdict() | {"art": f'<svg viewBox="{self.box}">{self.art}</svg>'}


def in_sequence(moves: Iterable[Iterable[Flight]]) -> list[Flight]:
    """One move's flights after another's, from the lowest to the highest."""
    covers: list[Flight] = []
    others: list[Flight] = []
    for flights in moves:
        clock = max((flight.end for flight in others), default=0)
        for flight in flights:
            if flight.is_cover:
                covers.insert(0, flight._replace(end=clock + flight.end))
            else:
                others.append(flight._replace(start=clock + flight.start, end=clock + flight.end))
    return covers + others


def celebration(x: float, y: float, winners: tuple[Seat, ...]) -> Iterator[Flight]:
    """Stars burst from a point, and gather at the winners' seats."""
    for n in range(_STARS if winners else 0):
        box = Box(x - 35 + 110 * cos(tau * n / _STARS), y - 35 + 110 * sin(tau * n / _STARS), 70, 70)
        star = label("★", *box.centre, 64, GOLD)
        yield Flight(star, box, 0, 500, source=Box(x - 5, y - 5, 10, 10))
        yield Flight(star, box, 500, 1000 + 40 * n, goal=winners[n % len(winners)])
