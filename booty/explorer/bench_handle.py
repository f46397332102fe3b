"""A workbench as a program holds it: all that `booty.workbench` does, apart from reaching a screen."""

from random import getrandbits
from typing import Any

from booty.analysis.comparison import Comparison
from booty.core.game import GameState
from booty.core.i18n import say
from booty.explorer.explorer import Message
from booty.explorer.handle import Strict
from booty.explorer.hosting import front_end_words
from booty.explorer.new_game import NewGame
from booty.explorer.seating import Seating
from booty.explorer.workbench import Workbench
from booty.games import RulesLike, as_rules


class BenchHandle(Strict):
    """A program uses the properties. A host shows `messages()`, and passes events to `receive`."""

    def __init__(self, rules: RulesLike, *, language: str = "en") -> None:
        self._bench = Workbench(as_rules(rules), language)

    @property
    def rules(self) -> Any:
        """The rules now chosen."""
        return self._bench.rules

    @property
    def comparison(self) -> Comparison | None:
        """What has been measured under them, if anything."""
        return self._bench.run.comparison if self._bench.run else None

    @property
    def language(self) -> str:
        return self._bench.html.language

    def words(self) -> dict[str, str]:
        return front_end_words(self.language)

    def titles(self) -> tuple[str, str]:
        """For the workbench, and for the explorer of its games."""
        return say("Workbench").text(self.language), say("Play").text(self.language)

    def messages(self, event: Message | None = None) -> list[Message]:
        return [self._bench.view(event)]

    def receive(self, event: Message) -> list[Message]:
        self._bench.handle(event)
        return self.messages(event)

    def game_started_by(self, event: Message) -> tuple[GameState, Seating] | None:
        """After Play has been received: a deal against bots, for an explorer's `position` and `sit`."""
        if not self._bench.starts_game(event):
            return None
        rules, players = self.rules, self._bench.players
        state = rules.game.deal(rules, players, getrandbits(64))
        return state, NewGame(rules, players).seating(state.seats)

    def __repr__(self) -> str:
        return f"Workbench({self.rules.game.name} {self.rules.spelled(defaults=False)})".replace(" )", ")")
