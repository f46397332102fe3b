"""The table: a square grid without end. x grows to the east, and y to the south."""

import re
from collections.abc import Collection
from typing import NoReturn, TypeVar

from booty.core.i18n import say
from booty.core.input import limits
from booty.core.input.parsing import invalid, tidy, whole_number

Cell = tuple[int, int]
ORIGIN = (0, 0)
_Item = TypeVar("_Item")


class Grid(dict[Cell, _Item]):
    """What lies on each cell. It cannot be changed, so it can be part of a state."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return Grid, (dict(self),)

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a state cannot be changed; play a move to get a new one")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


def top_left(cells: Collection[Cell]) -> Cell:
    """The corner of the smallest frame round some cells."""
    return min((x for x, _ in cells), default=0), min((y for _, y in cells), default=0)


def spelled_cell(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def read_cell(spelling: object) -> Cell:
    found = isinstance(spelling, str) and re.fullmatch(r"(-?[0-9]{1,15}) ?, ?(-?[0-9]{1,15})", tidy(spelling))
    if not found:
        raise invalid(spelling, say("a cell such as 1,-2"))
    return within_limits((int(found[1]), int(found[2])), grace=limits.COUNT)


def within_limits(cell: Cell, grace: int = 0) -> Cell:
    for coordinate in cell:
        whole_number(coordinate, -limits.COORDINATE, limits.COORDINATE, grace=grace)
    return cell
