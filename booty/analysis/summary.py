"""Running totals over simulated games, and estimates from them with 95% confidence intervals."""

from collections import Counter
from collections.abc import Iterable
from math import fsum, sqrt
from typing import Any, NamedTuple, Self

from booty.analysis.stats.intervals import margin
from booty.analysis.tactics import Row
from booty.core.errors import refusal
from booty.core.types import JsonObject

__all__ = ["Estimate", "Summary"]

_Z = 1.959964
_LABELS = ("game", "seed", "rules_version", "options")


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        """>>> f"{Estimate(0.5, 0.4, 0.6):.0%}"
        '50% (40% to 60%)'
        """
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def wilson(successes: float, trials: int) -> Estimate:
    """A rate with Wilson's interval, which stays honest near 0 and 1."""
    rate, pull = successes / trials, _Z**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach)))


class Summary:
    """How often each column of the rows took each value. It stays small however many games are added.

    It adds a column `won_by_NAME` for each bot: the share of that bot's seats that won the game.
    """

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.games = 0
        self.counts: dict[str, Counter[Any]] = {}
        for row in rows:
            self.add(row)

    def add(self, row: Row) -> None:
        self.games += 1
        wins: dict[str, list[float]] = {}
        for column, value in row.items():
            if column.startswith("bot_"):
                wins.setdefault(value, []).append(row[column.replace("bot_", "won_")])
            elif column not in _LABELS and value is not None:
                self.counts.setdefault(column, Counter())[value] += 1
        for bot, won in wins.items():
            self.counts.setdefault(f"won_by_{bot}", Counter())[round(fsum(won) / len(won), 6)] += 1

    def rate(self, column: str) -> Estimate:
        """The mean of a column that runs from 0 to 1, such as `draw` or `won_S`."""
        counts = self._numbers(column)
        if not 0 <= min(counts) <= max(counts) <= 1:
            raise refusal(f"{column} does not run from 0 to 1: ask for its mean.")
        return wilson(fsum(value * times for value, times in counts.items()), counts.total())

    def rate_above(self, column: str, limit: float) -> Estimate:
        """The share of games in which a column is above a limit."""
        counts = self._numbers(column)
        return wilson(sum(times for value, times in counts.items() if value > limit), counts.total())

    def mean(self, column: str) -> Estimate:
        """The mean of a column, with the interval that a comparison uses."""
        counts = self._numbers(column)
        games = counts.total()
        mean = fsum(value * times for value, times in counts.items()) / games
        squares = fsum((value - mean) ** 2 * times for value, times in counts.items())
        reach = margin(squares / games**2, games, [games], 0.95)
        return Estimate(mean, mean - reach, mean + reach)

    def _numbers(self, column: str) -> Counter[Any]:
        numeric = [name for name, counts in self.counts.items() if not isinstance(next(iter(counts)), str)]
        if column not in numeric:
            raise refusal(f"No game has a number for {column}. There are: {', '.join(numeric) or 'none'}.")
        return self.counts[column]

    def to_json(self) -> JsonObject:
        return {"games": self.games, "counts": {name: sorted(c.items()) for name, c in self.counts.items()}}

    @classmethod
    def from_json(cls, stored: JsonObject) -> Self:
        summary = cls()
        summary.games = stored["games"]
        summary.counts = {name: Counter(dict(pairs)) for name, pairs in stored["counts"].items()}
        return summary
