"""The moves tried from one start, as a tree. Trying another line keeps the first."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from booty.core.errors import BadInput, IllegalMove, ImpossiblePosition
from booty.core.i18n import say
from booty.core.input import limits
from booty.core.input.parsing import whole_number
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.types import GameMove, JsonObject, Seat
from booty.core.verdict import Verdict
from booty.formats import checksum
from booty.formats.link import damaged
from booty.formats.record import checked_comment


@dataclass(eq=False)
class Step:
    number: int
    state: GameState
    before: Step | None = None
    depth: int = 0
    comment: str = ""
    branches: list[Step] = field(default_factory=list)
    # The branch last visited, which redo follows.
    ahead: Step | None = None

    @property
    def move(self) -> GameMove:
        return self.state.last_step[1]

    @cached_property
    def verdict(self) -> Verdict:
        before, move = self.state.last_step
        return before.explain(move)

    @property
    def mover(self) -> Seat:
        return self.state.last_step[0].mover

    def path(self) -> list[Step]:
        """The steps from the start to this one."""
        steps = [self]
        while before := steps[-1].before:
            steps.append(before)
        return steps[::-1]

    def on_first_line(self) -> Step:
        """The last step on the way here that is on the line that was played first."""
        forks = (step.before for step in self.path() if step.before and step is not step.before.branches[0])
        return next(forks, self)


class MoveTree:
    def __init__(self, state: GameState) -> None:
        self.steps = [Step(0, state.game.state_from(start) if (start := state.start).log else start)]
        self.here = self.steps[0]
        self.follow(state)

    def follow(self, state: GameState) -> None:
        """Plays a state's history from the start."""
        self.here = self.steps[0]
        for turn in state.since_start:
            self.play(turn.move)

    def play(self, move: GameMove | str) -> None:
        state = self.here.state.play(move)
        step = next((branch for branch in self.here.branches if branch.move == state.last_step[1]), None)
        if step is None:
            if len(self.steps) > limits.MOVES:
                raise BadInput(say("An explorer holds at most {limit} moves.", limit=limits.MOVES))
            step = Step(len(self.steps), state, self.here, self.here.depth + 1)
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

    def step(self, number: object) -> Step:
        return self.steps[whole_number(number, 0, len(self.steps) - 1)]

    def to_json(self) -> JsonObject:
        content = {
            "start": str(self.steps[0].state),
            # Each move names the step that it is played from. Step 0 is the start, and step 1 the first here.
            "moves": [[step.before.number, str(step.move)] for step in self.steps if step.before],
            "end": self.line()[-1].number,
            "at": self.here.number,
            "comments": {str(step.number): step.comment for step in self.steps if step.comment},
            "check": len(self.steps) > 1 and self._check(),
        }
        return {key: value for key, value in content.items() if value}

    @classmethod
    def from_json(cls, content: JsonObject, rules: GameRules) -> MoveTree:
        try:
            tree = cls._replayed(content, rules)
        except (IllegalMove, ImpossiblePosition):
            if "check" not in content:
                raise
            tree = None
        if not tree or ("check" in content and content["check"] != tree._check()):
            raise BadInput(checksum.RULES_CHANGED)
        (end := tree.step(content.get("end", 0))).ahead = None
        tree.go_to(end)
        tree.go_to(tree.step(content.get("at", 0)))
        for number, comment in content.get("comments", {}).items():
            tree.step(int(number)).comment = checked_comment(comment)
        return tree

    @classmethod
    def _replayed(cls, content: JsonObject, rules: GameRules) -> MoveTree:
        tree = cls(rules.game.parse(content["start"], rules))
        for number, (before, move) in enumerate(content.get("moves", ()), 1):
            tree.here = tree.step(before)
            tree.play(move)
            # A repeated move adds no step, so the limit on steps would not catch it.
            if tree.here.number != number:
                raise damaged()
        return tree

    def _check(self) -> str:
        return checksum.of_positions(step.state for step in self.steps if not step.branches)
