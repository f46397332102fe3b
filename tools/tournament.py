"""The bots' games against each other, and the table of them in the manual."""

from typing import Any, NamedTuple

from booty.analysis.summary import Estimate, Summary


class Pairing(NamedTuple):
    event: str
    bot: str
    rival: str
    games: int

    @property
    def label(self) -> str:
        return f"{self.event}: {self.bot} against {self.rival}"

    @property
    def command(self) -> str:
        game, seats = EVENTS[self.event]
        rival = "tools.yardstick:ismcts" if self.rival == "ismcts" else self.rival
        bots = ",".join(self.bot if seat == "x" else rival for seat in seats)
        return f"booty simulate {game} --games {self.games} --bots {bots} --rotate"


# The seats of the bot under test are marked x.
EVENTS = {
    "Ring, one against three": ("ring", "x..."),
    "Ring, two against two": ("ring --option mode=teams", "x.x."),
    "Ring, secret partner": ("ring --option mode=secret", "x..."),
    "Battle, one against one": ("battle", "x."),
    "Battle, one against three": ("battle", "x..."),
    "Battle with must-hit, one against one": ("battle --option must_hit=true", "x."),
    "Battle with must-hit, one against three": ("battle --option must_hit=true", "x..."),
    "Ring, two seats each": ("ring", "x.x."),
}
FREE, TEAMS, SECRET, DUEL, FOUR, MUST_DUEL, MUST_FOUR, TWO_SEATS = EVENTS
PAIRINGS = (
    Pairing(FREE, "search", "uniform", 300),
    Pairing(FREE, "search", "greedy", 120),
    Pairing(FREE, "search", "careful", 200),
    Pairing(FREE, "careful", "uniform", 2_000),
    Pairing(FREE, "careful", "greedy", 2_000),
    Pairing(FREE, "greedy", "uniform", 2_000),
    Pairing(TEAMS, "search", "greedy", 120),
    Pairing(SECRET, "search", "greedy", 600),
    Pairing(SECRET, "search", "careful", 400),
    Pairing(DUEL, "search", "greedy", 100),
    Pairing(DUEL, "search", "careful", 100),
    Pairing(DUEL, "careful", "greedy", 100),
    Pairing(DUEL, "greedy", "uniform", 100),
    Pairing(FOUR, "search", "greedy", 200),
    Pairing(MUST_DUEL, "search", "greedy", 60),
    Pairing(MUST_DUEL, "search", "careful", 100),
    Pairing(MUST_FOUR, "search", "greedy", 100),
    Pairing(TWO_SEATS, "search", "ismcts", 160),
    Pairing(DUEL, "search", "ismcts", 24),
)


def rates(pairing: Pairing, summary: Summary) -> tuple[Estimate, Estimate]:
    return summary.rate(f"won_by_{pairing.bot}"), summary.rate(f"won_by_{pairing.rival}")


def table(runs: dict[str, Any]) -> str:
    lines = [f"Under rules version {min(run['rules_version'] for run in runs.values())}:\n"]
    lines += [
        "| Game | Bot | Against | Games | The bot wins | Each rival wins |",
        "|---|---|---|--:|---|---|",
    ]
    for pairing in PAIRINGS:
        own, rival = rates(pairing, Summary.from_json(runs[pairing.label]))
        event, bot, other, games = pairing
        lines.append(f"| {event} | `{bot}` | `{other}` | {games:,} | {own:.0%} | {rival:.0%} |")
    return "\n".join(lines)
