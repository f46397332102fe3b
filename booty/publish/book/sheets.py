"""Worked score sheets: the examples of a whole Ring series."""

from typing import NamedTuple

from booty.core.i18n import Phrase, say
from booty.ring.series import Result


class Sheet(NamedTuple):
    title: Phrase
    results: tuple[Result, ...]
    # Each line is a place, a seat, and its wins, bonus points and faults.
    standings: tuple[tuple[int, str, int, int, int], ...]


SHEETS: dict[str, tuple[Sheet, ...]] = {
    "ring.series": (
        Sheet(
            say("One win each. North has the bonus point, and East has fewer faults than South or West."),
            (
                Result(("S",), faults=(1, 0, 0, 0)),
                Result(("E",), bonus=(0, 0, 1, 0), faults=(0, 0, 2, 0)),
                Result(("N",)),
                Result(("W",), faults=(0, 0, 0, 2)),
            ),
            ((1, "N", 1, 1, 2), (2, "E", 1, 0, 0), (3, "S", 1, 0, 1), (4, "W", 1, 0, 2)),
        ),
        Sheet(
            say("West's two wins count for more than South's three bonus points."),
            (
                Result(("W",), bonus=(2, 0, 0, 0)),
                Result(),
                Result(("S",), bonus=(1, 0, 0, 0)),
                Result(("W",)),
            ),
            ((1, "W", 2, 0, 0), (2, "S", 1, 3, 0), (3, "E", 0, 0, 0), (3, "N", 0, 0, 0)),
        ),
    )
}
