"""What a move gains, told briefly for the answer to a puzzle."""

from collections.abc import Iterator

from booty.battle.moves import Move
from booty.battle.names import seat_name, short_name
from booty.battle.state import State
from booty.core.i18n import COLOUR_NAMES, Phrase, all_of, in_words, say


def gains(state: State, move: Move) -> Iterator[Phrase]:
    seat, had = seat_name(state.mover), state.captured[state.mover]
    taken = [card for card in state.play(move).captured[state.mover] if card not in had]
    if len(taken) == 1:
        yield say("{seat} captures {card}.", seat=seat, card=short_name(taken[0]))
    elif taken:
        colours = all_of(COLOUR_NAMES[card[0]] for card in taken)
        yield say(
            "{seat} captures {count} cards: {colours}.",
            seat=seat,
            count=in_words(len(taken)),
            colours=colours,
        )
