"""Worked score sheets: the examples of a whole Ring series."""

from collections.abc import Iterable

from booty.content.book import Table
from booty.core.i18n import Phrase, say
from booty.ring.names import SEAT_NAMES
from booty.ring.rules import Rules
from booty.ring.scoring import Result

_Standings = Iterable[tuple[int, str, int, int, int]]
_HEADS = say("Place"), say("Player"), say("Wins"), say("Bonus points"), say("Fault points")


def _sheet(title: Phrase, results: list[Result], stated: _Standings) -> Table[Rules]:
    def rows(standings: _Standings) -> list[tuple[Phrase | int, ...]]:
        return [(place, SEAT_NAMES[seat], *points) for place, seat, *points in standings]

    return Table("ring.series", title, _HEADS, rows(stated), lambda rules: rows(rules.standings(results)))


TABLES = [
    _sheet(
        say("One win each. North has the bonus point, and East has fewer faults than South or West."),
        [
            Result(("S",), faults=(1, 0, 0, 0)),
            Result(("E",), bonus=(0, 0, 1, 0), faults=(0, 0, 2, 0)),
            Result(("N",)),
            Result(("W",), faults=(0, 0, 0, 2)),
        ],
        [(1, "N", 1, 1, 2), (2, "E", 1, 0, 0), (3, "S", 1, 0, 1), (4, "W", 1, 0, 2)],
    ),
    _sheet(
        say("West's two wins count for more than South's three bonus points."),
        [Result(("W",), bonus=(2, 0, 0, 0)), Result(), Result(("S",), bonus=(1, 0, 0, 0)), Result(("W",))],
        [(1, "W", 2, 0, 0), (2, "S", 1, 3, 0), (3, "E", 0, 0, 0), (3, "N", 0, 0, 0)],
    ),
]
