"""What a move gains, told briefly for the answer to a puzzle."""

from booty.core.i18n import Phrase
from booty.ring.moves import Move
from booty.ring.state import State


def gains(state: State, move: Move) -> list[Phrase]:
    """A sweep, and what comes of it. A knockout is left to the result, which tells it."""
    if state.play(move).knockout:
        return []
    effects = state.explain(move).effects
    return [effect.phrase for effect in effects if effect.kind in ("swept", "bonus", "spent", "locked-out")]
