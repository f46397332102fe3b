"""The summary that `booty simulate` prints."""

from booty.analysis.summary import Summary

_RATES = {
    "knockout": "Knockouts",
    "draw": "Draws",
    "called_card_aside": "Called card set aside",
    "caller_won_with_partner": "Caller wins with a partner",
    "caller_won_alone": "Caller wins without one",
    "knockout_before_reveal": "Knockouts before the reveal",
    "shared_win": "Shared wins",
    "combinations_decided": "Sets and rows change the winner",
}
_MEANS = {
    "cards_used": "Cards used",
    "bonus": "Bonus points",
    "faults": "Fault points",
    "void_sweeps": "Sweeps voided by the lockout",
    "captured": "Cards captured",
    "captured_own": "  by the player who laid them",
    "captured_as_placed": "  as they were placed",
    "sets": "Sets",
    "most_markers": "Most markers on the table",
    "lost_hits": "Hits lost for want of markers",
}


def report(summary: Summary) -> str:
    wins = [column for column in summary.counts if column.startswith("won_")]
    bots = {column: column.removeprefix("won_by_") for column in wins if column.startswith("won_by_")}
    seats = {column: column.removeprefix("won_") for column in wins if column not in bots}
    sections = [
        ("Wins by seat", seats, summary.rate, ".1%"),
        ("Wins by bot, for each seat it holds", bots if len(bots) > 1 else {}, summary.rate, ".1%"),
        ("Share of games", _RATES, summary.rate, ".1%"),
        ("Mean for a game", _MEANS, summary.mean, ".2f"),
    ]
    lines = [f"{'':45}95% interval"]
    for heading, labels, estimate, spec in sections:
        if shown := [column for column in labels if column in summary.counts]:
            lines.append(heading)
        for column in shown:
            value, low, high = estimate(column)
            lines.append(f"  {labels[column]:33}{value:8{spec}}  {low:{spec}} to {high:{spec}}")
    return "\n".join(lines)
