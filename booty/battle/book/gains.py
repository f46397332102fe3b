"""What a move gains, told briefly for the answer to a puzzle."""

from collections.abc import Iterator

from booty.battle.moves import Move
from booty.battle.names import cards_by_colour, seat_name
from booty.battle.state import State
from booty.core.i18n import Phrase, say


def gains(state: State, move: Move) -> Iterator[Phrase]:
    seat, had = seat_name(state.mover), state.captured[state.mover]
    taken = [card for card in state.play(move).captured[state.mover] if card not in had]
    if taken:
        yield say("{seat} captures {cards}.", seat=seat, cards=cards_by_colour(taken))
