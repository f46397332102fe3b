"""What is written down about a finished game: one flat row, fit for a spreadsheet."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from booty import battle, ring
from booty.battle import referee, scoring
from booty.battle.board import Cell
from booty.ring.scoring import outcome, swept_colour

# None stands where a measure does not apply to the game.
Row = dict[str, Any]


def measure_ring(states: Sequence[ring.State]) -> Row:
    end = states[-1]
    winners, by = outcome(end)
    sweeps = sum(bool(swept_colour(before.fields, after.fields)) for before, after in pairwise(states))
    row: Row = {
        "by": by,
        "knockout": int(by == "knockout"),
        "draw": int(by == "draw"),
        "cards_used": sum(map(len, states[0].hands)) - sum(map(len, end.hands)),
        "bonus": sum(end.bonus),
        "faults": sum(end.faults),
        "void_sweeps": sweeps - sum(end.bonus) - bool(end.knockout),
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
    return row


def measure_battle(states: Sequence[battle.State]) -> Row:
    end = states[-1]
    winners, scores = scoring.outcome(end)
    laid_by: dict[Cell, int] = {}
    at_once = own = lost = 0
    for state, (player, move) in zip(states, end.history, strict=False):
        laid_by[move.cell] = player
        if attack := referee.attack(state, move):
            at_once += move.cell in attack.captured
            own += sum(laid_by[cell] == player for cell in attack.captured)
            lost += sum(attack.markers_wanted.values()) - sum(attack.markers_given.values())

    def decided_by(*options: str) -> int:
        without = replace(end.rules, **dict.fromkeys(options, 0))
        return int(scoring.outcome(end._replace(rules=without)).winners != winners)

    counting_sets = replace(end.rules, set_points=1)
    row: Row = {
        "captured": sum(map(len, end.captured)),
        "captured_own": own,
        "captured_as_placed": at_once,
        "most_markers": max(sum(state.markers.values()) for state in states),
        "lost_hits": lost,
        "sets": sum(scoring.score(counting_sets, cards).sets for cards in end.captured),
        "shared_win": int(len(winners) > 1),
        "cards_decided": decided_by("card_points"),
        "sets_decided": decided_by("set_points"),
        "rows_decided": decided_by("row_points"),
        "combinations_decided": decided_by("set_points", "row_points"),
    }
    for player in end.seats:
        row |= {
            f"won_{player}": round((player in winners) / len(winners), 6),
            f"score_{player}": scores[player],
            f"turns_{player}": sum(state.turn == player for state in states),
        }
    return row
