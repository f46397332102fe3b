"""What is written down about a finished game of Battle."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from booty.analysis.stats.course import course
from booty.analysis.tactics import Measure, Row
from booty.battle import referee
from booty.battle.board import Cell
from booty.battle.rules import Rules
from booty.battle.state import State, deal
from booty.core.i18n import say

RATES = {
    "shared_win": "Shared wins",
    "combinations_decided": "Sets and rows change the winner",
}
MEANS = {
    "captured": "Cards captured",
    "captured_own": "  by the player who laid them",
    "captured_as_placed": "  as they were placed",
    "sets": "Sets",
    "most_markers": "Most markers on the table",
    "lost_hits": "Hits lost for want of markers",
}
DRAWS = Measure("shared_win", say("Shared wins"), say("{more} games end in a shared win"), is_share=True)
ACTION = (Measure("captured", say("Cards captured"), say("{more} cards are captured in a game")),)


def play_series(rules: Rules, players: int, play: Callable[[State], State]) -> list[State]:
    return [play(deal(rules, players=players, seed=seed)) for seed in range(2)]


def measure(states: Sequence[State]) -> Row:
    end = states[-1]
    winners, scores = end.rules.outcome(end)
    rules_with = end.rules.cache[replace]
    laid_by: dict[Cell, int] = {}
    at_once = own = lost = 0
    for state, (player, move) in zip(states, end.history, strict=False):
        laid_by[move.cell] = player
        if attack := referee.attack(state, move):
            at_once += move.cell in attack.captured
            own += sum(laid_by[cell] == player for cell in attack.captured)
            lost += sum(attack.markers_wanted.values()) - sum(attack.markers_given.values())

    def decided_by(*options: str) -> int:
        return int(rules_with(**dict.fromkeys(options, 0)).outcome(end).winners != winners)

    counting_sets = rules_with(set_points=1, pair_points=0)
    row: Row = {
        "captured": sum(map(len, end.captured)),
        "captured_own": own,
        "captured_as_placed": at_once,
        "most_markers": max(sum(state.markers.values()) for state in states),
        "lost_hits": lost,
        "sets": sum(counting_sets.score(cards).sets for cards in end.captured),
        "shared_win": int(len(winners) > 1),
        "cards_decided": decided_by("card_points"),
        "sets_decided": decided_by("set_points", "pair_points"),
        "rows_decided": decided_by("row_points"),
        "combinations_decided": decided_by("set_points", "pair_points", "row_points"),
    }
    for player in end.seats:
        row |= {
            f"won_{player}": round((player in winners) / len(winners), 6),
            f"score_{player}": scores[player],
            f"turns_{player}": sum(state.turn == player for state in states),
        }
    return row | course(states)
