"""Confidence intervals for an average, and for the difference between two taken on the same deals."""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import cos, fsum, inf, nan, pi, sin, sqrt, tan
from typing import NamedTuple

_PRODUCTS = list(combinations_with_replacement(range(4), 2))
# A small one makes a watched interval tightest over the first dozens of games.
_PRIOR_GAMES = 2


class Difference(NamedTuple):
    """Both averages, and the interval on `b` less `a`. An average over no games is `nan`."""

    a: float
    b: float
    low: float
    high: float
    # How many games the scarcer of the two averages rests on.
    games: int

    @property
    def value(self) -> float:
        return self.b - self.a


class Sums(list[float]):
    """Each average is an amount per unit: captures per game, say, or legal moves per turn.

    A game to which a measure does not apply has no units. These are the sums of the four numbers that a deal
    gives, and of their products.
    """

    def add(self, amount_a: float, units_a: float, amount_b: float, units_b: float) -> None:
        four = amount_a, units_a, amount_b, units_b
        terms = [*four, *(four[i] * four[j] for i, j in _PRODUCTS)]
        self[:] = map(sum, zip(self, terms, strict=True)) if self else terms

    def difference(self, deals: int, level: float, *, watched: bool = False) -> Difference:
        amount_a, units_a, amount_b, units_b, *products = self or [0] * 4
        a, b = amount_a / (units_a or nan), amount_b / (units_b or nan)
        games = int(min(deals, units_a, units_b))
        if games < 2:
            return Difference(a, b, -inf, inf, games)
        # The delta method. With one unit in every game, it is the paired t interval.
        pull = -1 / units_a, a / units_a, 1 / units_b, -b / units_b
        terms = zip(_PRODUCTS, products, strict=True)
        seen = fsum(pull[i] * pull[j] * total * (1 if i == j else 2) for (i, j), total in terms)
        reach = margin(max(seen, 0), games, [units_a, units_b], level, watched=watched)
        return Difference(a, b, b - a - reach, b - a + reach, games)


def margin(variance: float, games: int, units: list[float], level: float, *, watched: bool = False) -> float:
    """Half an interval's width, from an estimate's variance and the units behind each of its averages.

    A `watched` interval holds at every number of games at once, so its reader may stop whenever they like.
    """
    if games < 2:
        return inf
    # Room for one event that has not come up yet, so that agreement is never certainty.
    unseen = fsum(1 / each**2 for each in units)
    bound = sequential(games, level) if watched else student(min(games - 1, 500), level)
    return bound * sqrt(variance * games / (games - 1) + unseen)


def sequential(games: int, level: float) -> float:
    """The bound that Student's t never crosses, with this probability, however long the games go on.

    It is the t statistic's normal-mixture martingale, solved for t.

    >>> [round(sequential(games, 0.95), 2) for games in (3, 10, 200)]
    [inf, 4.08, 3.31]
    """
    weight = games + _PRIOR_GAMES
    share = (1 - ((1 - level) ** 2 * _PRIOR_GAMES / weight) ** (1 / games)) * weight / games
    return sqrt((games - 1) * share / (1 - share)) if share < 1 else inf


@lru_cache(maxsize=64)
def student(freedom: int, level: float) -> float:
    """The bound within which Student's t stays with this probability (Abramowitz and Stegun, 26.7.3).

    >>> [round(student(freedom, 0.95), 3) for freedom in (1, 2, 9, 120)]
    [12.706, 4.303, 2.262, 1.98]
    """
    odd, angle, step = freedom % 2, pi / 4, pi / 8
    while step > 1e-9:
        within, term = angle * odd, sin(angle) * cos(angle) ** odd
        for power in range(odd, freedom - 1, 2):
            within += term
            term *= cos(angle) ** 2 * (power + 1) / (power + 2)
        angle += step if within * (2 / pi) ** odd < level else -step
        step /= 2
    return sqrt(freedom) * tan(angle)
