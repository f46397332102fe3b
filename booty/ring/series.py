"""Four matches make a series."""

from dataclasses import dataclass, field, replace
from typing import Self

from booty.core.chance import generator
from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.ring.rules import Rules
from booty.ring.scoring import Result, Standing
from booty.ring.state import State, deal

__all__ = ["Series", "Standing"]


def result_of(match: State) -> Result:
    if match.outcome is None:
        raise BadInput(say("The match is not over yet."))
    return Result(match.outcome.winners, match.bonus, match.faults)


@dataclass(frozen=True)
class Series:
    """A series so far. `deal` gives the next match, and `record` takes it back when it is over.

    It has `results` and `standings`, and is `over` after four matches.
    """

    rules: Rules = field(default_factory=Rules)
    seed: int | None = None
    results: tuple[Result, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.results) >= len(self.rules.starters())

    @property
    def standings(self) -> tuple[Standing, ...]:
        return self.rules.standings(self.results)

    def deal(self) -> State:
        self._refuse_if_over()
        rng, played = generator(self.seed), len(self.results)
        seeds = [int(rng.random() * 2**53) for _ in range(played + 1)]
        return deal(self.rules, seed=seeds[played], starter=self.rules.starters()[played])

    def record(self, match: State) -> Self:
        self._refuse_if_over()
        return replace(self, results=(*self.results, result_of(match)))

    def _refuse_if_over(self) -> None:
        if self.over:
            raise BadInput(say("All four matches of the series have been played."))
