"""The executable rulebook for the card games Ring and Battle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from booty.core.errors import BadInput, IllegalMove, ImpossiblePosition
from booty.core.rulebook import RULES_VERSION
from booty.games import parse

if TYPE_CHECKING:
    from booty.core.game import GameState
    from booty.explorer.widget import ExplorerWidget

__all__ = ["RULES_VERSION", "BadInput", "IllegalMove", "ImpossiblePosition", "explore", "parse"]


def explore(state: GameState | str, *, language: str = "en", seat: str | int | None = None) -> ExplorerWidget:
    """An explorer for a state or a one-line position. With `seat`, it shows only what that seat knows."""
    # Imported here so that the engine loads without Jupyter.
    from booty.explorer.widget import ExplorerWidget

    return ExplorerWidget(state, language=language, seat=seat)
