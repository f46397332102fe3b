"""How this process shows the games: as the book has them, unless `Edition.present` has been called.

None of this has a say in what is legal.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from booty.core.rulebook import GameRules
    from booty.core.types import JsonObject


@dataclass
class Presentation:
    title: str = ""
    # The ids of the rules that the designer has settled.
    confirmed: Collection[str] = ()
    # The address of a card's picture, if it has one.
    picture_of: Callable[[str], str | None] = lambda card: None
    # By game: the parts of its book that an edition replaces, and the rules that they go by.
    books: Mapping[str, JsonObject] = field(default_factory=dict)
    rules: Mapping[str, GameRules] = field(default_factory=dict)


PRESENTED = Presentation()
