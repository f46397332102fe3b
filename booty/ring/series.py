"""Four matches make a series."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from booty.core.chance import generator
from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.rulebook import rule
from booty.ring.board import SEATS
from booty.ring.options import Rules
from booty.ring.state import State, deal

MATCHES = 4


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


@rule("ring.series", say("A series"))
def standings(results: Sequence[Result]) -> tuple[Standing, ...]:
    """Play four matches. For each one, shuffle the whole deck again, settle the colours afresh, and let the
    next player start. Write down the winners, the bonus points and the fault points. Whoever has won the
    most matches wins the series.

    Ruling: South starts first. A tie goes to the player with more bonus points, then to the one with fewer
    faults. Players who are level on all three share the place.

    >>> sheet = [Result(("S",)), Result(("N",), bonus=(0, 0, 1, 0))]
    >>> [(standing.place, standing.seat) for standing in standings(sheet)]
    [(1, 'N'), (2, 'S'), (3, 'E'), (3, 'W')]
    """
    totals = {
        seat: (
            sum(seat in result.winners for result in results),
            sum(result.bonus[n] for result in results),
            sum(result.faults[n] for result in results),
        )
        for n, seat in enumerate(SEATS)
    }
    merit = {seat: (wins, bonus, -faults) for seat, (wins, bonus, faults) in totals.items()}
    places = {seat: 1 + sum(other > merit[seat] for other in merit.values()) for seat in SEATS}
    return tuple(
        Standing(places[seat], seat, *totals[seat]) for seat in sorted(SEATS, key=places.__getitem__)
    )


def starter(matches_played: int) -> str:
    return SEATS[matches_played]


def result_of(match: State) -> Result:
    if match.outcome is None:
        raise BadInput(say("The match is not over yet."))
    return Result(match.outcome.winners, match.bonus, match.faults)


@dataclass(frozen=True)
class Series:
    """A series so far. `deal` gives the next match, and `record` takes it back when it is over."""

    rules: Rules = field(default_factory=Rules)
    seed: int | None = None
    results: tuple[Result, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.results) >= MATCHES

    @property
    def standings(self) -> tuple[Standing, ...]:
        return standings(self.results)

    def deal(self) -> State:
        self._refuse_if_over()
        rng, played = generator(self.seed), len(self.results)
        seeds = [int(rng.random() * 2**53) for _ in range(MATCHES)]
        return deal(self.rules, seed=seeds[played], starter=starter(played))

    def record(self, match: State) -> Self:
        self._refuse_if_over()
        return replace(self, results=(*self.results, result_of(match)))

    def _refuse_if_over(self) -> None:
        if self.over:
            raise BadInput(say("All four matches of the series have been played."))
