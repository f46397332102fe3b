"""The moves tried from one start, as a tree. Trying another line keeps the first."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from booty.core import limits
from booty.core.errors import BadInput
from booty.core.game import GameState
from booty.core.i18n import say


@dataclass(eq=False)
class Step:
    number: int
    state: GameState
    before: Step | None = None
    comment: str = ""
    branches: list[Step] = field(default_factory=list)
    # The branch last visited, which redo follows.
    ahead: Step | None = None

    @property
    def move(self) -> Any:
        return self.state.log[-1]


class MoveTree:
    def __init__(self, state: GameState) -> None:
        self.steps = [Step(0, state.start)]
        self.here = self.steps[0]
        self.follow(state)

    def follow(self, state: GameState) -> None:
        """Plays a state's history from the start."""
        self.here = self.steps[0]
        for turn in state.history:
            self.play(turn.move)

    def play(self, move: Any) -> None:
        state = self.here.state.play(move)
        step = next((branch for branch in self.here.branches if branch.move == state.log[-1]), None)
        if step is None:
            if len(self.steps) > limits.MOVES:
                raise BadInput(say("An explorer holds at most {limit} moves.", limit=limits.MOVES))
            step = Step(len(self.steps), state, self.here)
            self.steps.append(step)
            self.here.branches.append(step)
        self.here.ahead = self.here = step

    def go_to(self, step: Step) -> None:
        self.here = step
        while step.before:
            step.before.ahead = step
            step = step.before

    def line(self) -> list[Step]:
        """From the start through the present step, and on to where redo would end."""
        steps = [self.steps[0]]
        while steps[-1].ahead:
            steps.append(steps[-1].ahead)
        return steps
