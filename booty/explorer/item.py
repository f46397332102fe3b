"""What a reader can have on the table, and keep on the shelf: a game, a set-up or a score sheet."""

from abc import ABC, abstractmethod
from typing import ClassVar

from booty.core.game import Game
from booty.core.rulebook import GameRules


class Item(ABC):
    kind: ClassVar[str]

    @property
    @abstractmethod
    def rules(self) -> GameRules: ...

    @property
    def game(self) -> Game:
        game: Game = self.rules.game
        return game

    @abstractmethod
    def stored(self) -> str:
        """All of it as text, hidden cards too."""

    @property
    def is_public(self) -> bool:
        """Whether the stored text is a link that hides nothing, and so may stand in the address bar."""
        return False
