"""Shares cards out at random when some cards cannot be in some places."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from random import Random
from typing import Generic, TypeVar

_Room = tuple[int, ...]
_Card = TypeVar("_Card")


class ConstrainedDeal(Generic[_Card]):
    """Every way to fill the places, each as likely as the next.

    Dealing and then repairing would favour some deals, and dealing until one fits can take for ever. So the
    ways to finish from each half-made deal are counted once, and each card is placed by those odds.

    >>> dealer = ConstrainedDeal({"R1": [0], "R2": [0, 1], "R3": [0, 1]}, sizes=[2, 1])
    >>> dealer.ways, dealer.deal(Random(1))
    (2, [['R1', 'R3'], ['R2']])
    """

    def __init__(self, places_of: Mapping[_Card, Sequence[int]], sizes: Sequence[int]) -> None:
        self._cards, self._places, self._sizes = tuple(places_of), tuple(places_of.values()), tuple(sizes)
        # For the room that is left: running totals of ways, and the step that each stands for.
        self._steps: dict[_Room, tuple[list[int], list[tuple[int, _Room]]]] = {}
        possible = sum(sizes) == len(self._cards) and min(sizes) >= 0
        self.ways = self._count(0, self._sizes) if possible else 0

    def _count(self, dealt: int, room: _Room) -> int:
        if dealt == len(self._cards):
            return 1
        if room not in self._steps:
            totals, steps, total = [], [], 0
            for place in self._places[dealt]:
                if room[place]:
                    left = (*room[:place], room[place] - 1, *room[place + 1 :])
                    if ways := self._count(dealt + 1, left):
                        total += ways
                        totals.append(total)
                        steps.append((place, left))
            self._steps[room] = totals, steps
        totals = self._steps[room][0]
        return totals[-1] if totals else 0

    def deal(self, rng: Random) -> list[list[_Card]]:
        """The cards of each place, in the order that they were given."""
        dealt: list[list[_Card]] = [[] for _ in self._sizes]
        room = self._sizes
        for card in self._cards:
            totals, steps = self._steps[room]
            place, room = steps[bisect_right(totals, rng.random() * totals[-1], hi=len(totals) - 1)]
            dealt[place].append(card)
        return dealt
