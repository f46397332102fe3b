"""What a move gains, told briefly for the answer to a puzzle."""

from collections import Counter
from collections.abc import Iterator

from booty.battle.moves import Move
from booty.battle.names import colour_counts, seat_name
from booty.battle.state import State
from booty.core.i18n import Phrase, all_of, say


def gains(state: State, move: Move) -> Iterator[Phrase]:
    seat, had = seat_name(state.mover), state.captured[state.mover]
    taken = [*(Counter(state.play(move).captured[state.mover]) - Counter(had)).elements()]
    if taken:
        yield say("{seat} captures {cards}.", seat=seat, cards=all_of(colour_counts(taken)))
