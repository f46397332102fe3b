"""Two sets of rules on the same deals: the games, and what differs between them."""

from collections import defaultdict
from collections.abc import Generator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from typing import Self

from booty.analysis.found import Found
from booty.analysis.simulation import Bots, plan_for, play_all
from booty.analysis.stats.course import LAPSED
from booty.analysis.stats.intervals import Difference, Sums
from booty.analysis.tactics import Measure, Row, tactics_for
from booty.core.errors import refusal
from booty.core.game import Variant
from booty.core.i18n import Phrase, say
from booty.core.rulebook import GameRules
from booty.core.types import JsonObject
from booty.games import game_called

# Fewer games than this make no difference clear.
FEWEST_GAMES = 10
_PER_TURN = ("legal_moves", "forced_turns", LAPSED)


def pairs(
    rules_a: GameRules,
    rules_b: GameRules,
    *,
    games: int,
    bots: Bots = "careful",
    players: int | None = None,
    seed: int = 0,
    executor: Executor | None = None,
) -> Generator[tuple[Row, ...], None, None]:
    """Yields, for each deal, the row that `simulate` gives under either rules, with the column `skill`."""
    _check_one_game(rules_a, rules_b)
    return side_by_side((rules_a, rules_b), games, bots, players, seed, executor)


def side_by_side(
    sides: Sequence[GameRules],
    games: int,
    bots: Bots,
    players: int | None,
    seed: int,
    executor: Executor | None,
    first: int = 0,
) -> Generator[tuple[Row, ...], None, None]:
    plans = [plan_for(rules, bots, players, seed) for rules in sides]
    stronger, weaker = tactics_for(sides[0]).skill
    unequal = [stronger] + [weaker] * (len(plans[0].bots) - 1)
    played = play_all(
        plans + [plan_for(rules, unequal, None, seed, True) for rules in sides], games, executor, first
    )

    def skill(row: Row) -> float:
        return float(next(row[key.replace("bot_", "won_")] for key in row if row[key] == stronger))

    def joined() -> Generator[tuple[Row, ...], None, None]:
        with closing(played):
            for rows in played:
                yield tuple(
                    row | {"skill": skill(test)} for row, test in zip(rows, rows[len(sides) :], strict=False)
                )

    return joined()


def _check_one_game(*sides: object) -> None:
    if len({plan_for(rules, "uniform", None, 0).rules.game.name for rules in sides}) > 1:
        raise refusal("These are the rules of two different games. Compare two sets of rules for one.")


class Comparison:
    """Running totals over `pairs`. It stays the same size however many are added.

    If it is `watched` as it grows, its intervals are wider, and hold whenever its reader stops.
    """

    def __init__(
        self,
        rules_a: GameRules,
        rules_b: GameRules,
        *,
        bots: Bots = "careful",
        players: int | None = None,
        seed: int = 0,
        watched: bool = False,
    ) -> None:
        _check_one_game(rules_a, rules_b)
        self.rules_a, self.rules_b, self.seed, self.games = rules_a, rules_b, seed, 0
        self.watched = watched
        # The name of the bot in each seat.
        self.bots = [name for name, _ in plan_for(rules_a, bots, players, seed).bots]
        # The smallest position on which the two differ, once it has been looked for.
        self.example: Found | None = None
        self.was_searched = False
        self._sums: dict[str, Sums] = defaultdict(Sums)

    def add(self, pair: Sequence[Row]) -> None:
        self.games += 1
        for column, value in (pair[0] | pair[1]).items():
            if column not in ("game", "seed", "rules_version") and not isinstance(value, str):
                self._sums[column].add(*_amount(pair[0], column), *_amount(pair[1], column))

    def difference(self, column: str, level: float = 0.95) -> Difference:
        """A column's average under both rules, with an interval on the difference."""
        if self.games and column not in self._sums:
            raise refusal(f"No game has a number for {column}. There are: {', '.join(self._sums)}.")
        return self._sums.get(column, Sums()).difference(self.games, level, watched=self.watched)

    def changes(self) -> list[str]:
        """The report's columns that clearly differ. Chance gives any in at most one comparison of twenty."""
        columns = [measure.column for group in self.measures().values() for measure in group]
        # Bonferroni's correction, for looking at them all at once.
        gaps = {column: self.difference(column, 1 - 0.05 / len(columns)) for column in columns}
        return [name for name, gap in gaps.items() if gap.games >= FEWEST_GAMES and gap.low * gap.high > 0]

    def measures(self) -> dict[Phrase, Sequence[Measure]]:
        """What a report shows, under its headings."""
        game, tactics = self.rules_a.game, tactics_for(self.rules_a)
        seats = {seat: game.seat_name(seat) for seat in game.deal(self.rules_a, len(self.bots), 0).seats}
        return {
            say("length"): [Measure("turns", say("Turns in a game"), say("A game has {more} turns"))],
            say("results"): [
                tactics.draws,
                *(
                    Measure(
                        f"won_{seat}",
                        say("{seat} wins", seat=name),
                        say("{seat} wins {more} games", seat=name),
                        True,
                    )
                    for seat, name in seats.items()
                ),
            ],
            say("action"): tactics.action,
            say("choice"): [
                Measure("legal_moves", say("Legal moves a turn"), say("A turn offers {more} legal moves")),
                Measure(
                    "forced_turns", say("Turns with only one"), say("{more} turns offer only one move"), True
                ),
            ],
            say("suspense"): [
                Measure("lead_changes", say("Changes of lead"), say("A game has {more} changes of lead")),
                Measure(
                    "leader_lost",
                    say("Half-time leader loses"),
                    say("The half-time leader loses {more} games"),
                    True,
                ),
            ],
            say("skill"): [
                Measure("skill", say("Stronger bot wins"), say("The stronger bot wins {more} games"), True)
            ],
        }

    def to_json(self) -> JsonObject:
        return {
            "game": self.rules_a.game.name,
            "rules": [self.rules_a.spelled(), self.rules_b.spelled()],
            "bots": self.bots,
            "seed": self.seed,
            "games": self.games,
            "watched": self.watched,
            "sums": {column: list(sums) for column, sums in self._sums.items()},
        } | ({"example": self.example and self.example.to_json()} if self.was_searched else {})

    @classmethod
    def from_json(cls, stored: JsonObject, rules: Variant = None) -> Self:
        """If a subclass was compared, supply it as `rules`."""
        own = game_called(stored["game"]).own_rules
        sides = [own(rules if "variant=" in text else None).with_options(text) for text in stored["rules"]]
        comparison = cls(*sides, seed=stored["seed"], watched=stored.get("watched", False))
        comparison.bots, comparison.games = stored["bots"], stored["games"]
        comparison._sums.update({column: Sums(sums) for column, sums in stored["sums"].items()})
        if example := stored.get("example"):
            comparison.example = Found.from_json(example, sides)
        comparison.was_searched = "example" in stored and bool(comparison.example) == bool(example)
        return comparison

    def __repr__(self) -> str:
        from booty.analysis.stats.comparison_report import report_text

        return report_text(self)

    def _repr_html_(self) -> str:
        from booty.analysis.stats.comparison_report import STYLE, report_html

        return f"<style>{STYLE}</style>{report_html(self)}"


def _amount(row: Row, column: str) -> tuple[float, float]:
    if row.get(column) is None:
        return 0, 0
    return row[column], row["turns"] if column.startswith(_PER_TURN) else 1
