"""A review as far as it has got in the explorer."""

from dataclasses import dataclass
from time import monotonic

from booty.analysis.review import Review, TurningPoint, costliest
from booty.core.state import GameState
from booty.core.types import GameMove

_STEP_SECONDS = 0.2


@dataclass
class Progress:
    review: Review
    is_stopped: bool = False
    # What the reader has tapped: a "point" or a "win", and its move's number.
    chosen: tuple[str, int] | None = None

    @property
    def position(self) -> tuple[GameState, GameMove] | None:
        """The state before that move, and the move to show in its place."""
        review = self.review
        moves = {("point", point.number): point.better for point in review.mistakes}
        moves |= {("win", win.number): win.winning for win in review.forced_wins}
        return (review.states[self.chosen[1] - 1], moves[self.chosen]) if self.chosen in moves else None

    @property
    def points(self) -> list[TurningPoint]:
        """The turning points, and the reader's own costliest moves even if others' cost more."""
        review = self.review
        own = costliest([point for point in review.mistakes if point.seat == review.seats[0]], 3)
        return [point for point in review.mistakes if point in (*own, *review.turning_points)]

    @property
    def is_working(self) -> bool:
        return not self.is_stopped and self.review.done < len(self.review.jobs)

    def go_on(self) -> None:
        review, until = self.review, monotonic() + _STEP_SECONDS
        while self.is_working and monotonic() < until:
            job = review.jobs[review.done]
            # If a house rule's code fails, the review must not ask it again for ever.
            self.is_stopped = True
            review.add(job, review.work(job))
            self.is_stopped = False
