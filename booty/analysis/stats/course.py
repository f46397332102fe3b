"""How a game went, measured alike in every game: its length, its choices and its lead."""

from collections.abc import Sequence

from booty.analysis.tactics import Row
from booty.core.i18n import Phrase, say
from booty.core.rulebook import Rule
from booty.core.state import GameState
from booty.core.types import Seat

# With a restriction's id, the column for the turns on which it would have left no move.
LAPSED = "lapsed_"


def lapse_told(restriction: Rule, share: float) -> Phrase:
    return say(
        "“{title}” lapsed on {percent}% of turns, because it would have left no move.",
        title=restriction.title,
        percent=round(100 * share) if share >= 0.01 or not share else "<1",
    )


def course(states: Sequence[GameState]) -> Row:
    choices = [len(state.legal_moves()) for state in states[:-1]]
    winners = [set(state.rules.outcome(state).winners) for state in states]
    # Whoever would win if play stopped now is in the lead, unless that is everybody.
    leaders = [seats if len(seats) < len(states[0].seats) else set() for seats in winners]
    changes, holders = 0, set[Seat]()
    for seats in filter(None, leaders):
        # To draw level is not yet to take the lead.
        changes += bool(holders) and not holders & seats
        holders = holders & seats or seats
    halfway, last = leaders[len(choices) // 2], winners[-1]
    turns = states[:-1] if states[0].rules.restrictions else ()
    lapses = [state.view(state.mover).lapses() for state in turns]
    return {
        "turns": len(choices),
        "legal_moves": sum(choices),
        "forced_turns": choices.count(1),
        "lead_changes": changes,
        "leader_lost": int(bool(last) and not halfway & last) if halfway else None,
        **{LAPSED + each.id: sum(turn[each.id] for turn in lapses) for each in states[0].rules.restrictions},
    }
