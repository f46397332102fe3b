"""The summary that `booty simulate` prints."""

from booty.analysis.stats.course import LAPSED, lapse_told
from booty.analysis.summary import Summary
from booty.analysis.tactics import tactics_for
from booty.core.rulebook import GameRules


def report(summary: Summary, rules: GameRules) -> str:
    tactics = tactics_for(rules)
    wins = [column for column in summary.counts if column.startswith("won_")]
    bots = {column: column.removeprefix("won_by_") for column in wins if column.startswith("won_by_")}
    seats = {column: column.removeprefix("won_") for column in wins if column not in bots}
    sections = [
        ("Wins by seat", seats, summary.rate, ".1%"),
        ("Wins by bot, for each seat it holds", bots if len(bots) > 1 else {}, summary.rate, ".1%"),
        ("Share of games", tactics.rates, summary.rate, ".1%"),
        ("Mean for a game", tactics.means, summary.mean, "z.2f"),
    ]
    lines = [f"{'':45}95% interval"]
    for heading, labels, estimate, spec in sections:
        if shown := [column for column in labels if column in summary.counts]:
            lines.append(heading)
        for column in shown:
            value, low, high = estimate(column)
            lines.append(f"  {labels[column]:33}{format(value, spec):>8}  {low:{spec}} to {high:{spec}}")
    for restriction in rules.restrictions:
        share = summary.mean(LAPSED + restriction.id).value / summary.mean("turns").value
        lines.append(lapse_told(restriction, share).text())
    return "\n".join(lines)
