"""The result of a game of Battle."""

from typing import NamedTuple


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    scores: tuple[int, ...]

    def to_json(self) -> dict[str, object]:
        return {"winners": list(self.winners), "scores": list(self.scores)}


class Score(NamedTuple):
    """Points for cards, for sets and pairs, and for rows."""

    cards: int
    sets: int
    rows: int
