"""Graded puzzles for both games. `CATALOGUE` describes them, and `PUZZLES` poses them under the same ids.

>>> print(CATALOGUE["ring-puzzle-1"].title)
One field to go
>>> print(PUZZLES["ring-puzzle-1"].prompt)
South to move and win, with all cards in view.
"""

from collections.abc import Iterator, Mapping

from booty.analysis.puzzles import battle, ring
from booty.analysis.puzzles.puzzle import Puzzle
from booty.analysis.tasks import Task
from booty.core.i18n import say

__all__ = ["CATALOGUE", "GRADES", "PUZZLES"]

GRADES = {1: say("easy"), 2: say("medium"), 3: say("hard")}
CATALOGUE: Mapping[str, Puzzle] = {
    f"{game}-puzzle-{number}": puzzle
    for game, endings in (("ring", ring.ENDINGS), ("battle", battle.ENDINGS))
    for number, puzzle in enumerate(endings, 1)
}


class _Tasks(Mapping[str, Task]):
    """Reads a puzzle's position only when it is asked for."""

    def __getitem__(self, puzzle_id: str) -> Task:
        return CATALOGUE[puzzle_id].task()

    def __iter__(self) -> Iterator[str]:
        return iter(CATALOGUE)

    def __len__(self) -> int:
        return len(CATALOGUE)


PUZZLES: Mapping[str, Task] = _Tasks()
