"""The results of a match and of a series."""

from typing import NamedTuple


class Outcome(NamedTuple):
    winners: tuple[str, ...]
    by: str

    def to_json(self) -> dict[str, object]:
        return {"winners": list(self.winners), "by": self.by}


class Result(NamedTuple):
    """One line of the score sheet. Points are listed in turn order from South."""

    winners: tuple[str, ...] = ()
    bonus: tuple[int, ...] = (0,) * 4
    faults: tuple[int, ...] = (0,) * 4


class Standing(NamedTuple):
    place: int
    seat: str
    wins: int
    bonus: int
    faults: int
