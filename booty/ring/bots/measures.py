"""What is written down about a finished match of Ring."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from booty.analysis.stats.course import course
from booty.analysis.tactics import Measure, Row
from booty.core.i18n import say
from booty.ring.rules import Rules
from booty.ring.series import Series
from booty.ring.state import State

RATES = {
    "knockout": "Knockouts",
    "draw": "Draws",
    "called_card_aside": "Called card set aside",
    "caller_won_with_partner": "Caller wins with a partner",
    "caller_won_alone": "Caller wins without one",
    "knockout_before_reveal": "Knockouts before the reveal",
}
MEANS = {
    "cards_used": "Cards used",
    "bonus": "Bonus points",
    "faults": "Fault points",
    "void_sweeps": "Sweeps voided by the lockout",
}
DRAWS = Measure("draw", say("Draws"), say("{more} matches are drawn"), is_share=True)
ACTION = (
    Measure("knockout", say("Knockouts"), say("{more} matches end in a knockout"), is_share=True),
    Measure("bonus", say("Bonus points"), say("A match has {more} bonus points")),
    Measure("faults", say("Fault points"), say("A match has {more} fault points")),
)


def play_series(rules: Rules, players: int, play: Callable[[State], State]) -> list[int]:
    series = Series(rules, seed=0)
    while not series.over:
        series = series.record(play(series.deal()))
    return [standing.place for standing in series.standings]


def measure(states: Sequence[State]) -> Row:
    end = states[-1]
    winners, by = end.rules.outcome(end)
    sweeps = [
        before for before, after in pairwise(states) if end.rules.swept_colour(before.fields, after.fields)
    ]
    void = sum(
        end.rules.is_locked_out(end.rules.own_colours(each, each.mover), each.spent) for each in sweeps
    )
    row: Row = {
        "by": by,
        "knockout": int(by == "knockout"),
        "draw": int(by == "draw"),
        "cards_used": sum(map(len, states[0].hands)) - sum(map(len, end.hands)),
        "bonus": sum(end.bonus),
        "faults": sum(end.faults),
        "void_sweeps": void,
    }
    if call := end.call:
        won = int(call.caller in winners)
        row |= {
            "called_card_aside": int(call.partner is None),
            "caller_won_alone": None if call.partner else won,
            "caller_won_with_partner": won if call.partner else None,
            "knockout_before_reveal": int(bool(end.knockout) and not call.revealed),
        }
    for n, seat in enumerate(end.seats):
        row |= {f"won_{seat}": int(seat in winners), f"bonus_{seat}": end.bonus[n]}
        row[f"faults_{seat}"] = end.faults[n]
    return row | course([state for state in states if state.colours_settled])
