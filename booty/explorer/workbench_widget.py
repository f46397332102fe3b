"""The workbench as a Jupyter widget. The browser asks for each step, so the kernel is free between two."""

from random import getrandbits
from typing import Any

import ipywidgets

from booty.analysis.comparison import Comparison
from booty.core.i18n import say
from booty.core.rulebook import GameRules
from booty.explorer.hosting import front_end_words
from booty.explorer.new_game import NewGame
from booty.explorer.widget import ExplorerWidget, FrontEnd
from booty.explorer.workbench import Workbench
from booty.games import game_called


class WorkbenchWidget(ipywidgets.Tab):  # type: ignore[misc]
    """The workbench, and in a second tab the games that were started from it."""

    def __init__(self, rules: GameRules | type[GameRules] | str, *, language: str = "en") -> None:
        given = rules() if isinstance(rules, type) and issubclass(rules, GameRules) else rules
        given = given if isinstance(given, GameRules) else game_called(given).rules()
        self._bench = bench = Workbench(given, language)
        self._explorer: ExplorerWidget | None = None
        self._front = FrontEnd(_size="bench", _view=bench.view(), _words=front_end_words(bench.html.language))
        self._front.on_msg(self._receive)
        super().__init__([self._front], titles=[bench.html.text(say("Workbench"))])

    @property
    def rules(self) -> Any:
        """The rules now chosen."""
        return self._bench.rules

    @property
    def comparison(self) -> Comparison | None:
        """What has been measured under them, if anything."""
        return self._bench.run.comparison if self._bench.run else None

    def _receive(self, _: object, event: dict[str, Any], buffers: object) -> None:
        self._bench.handle(event)
        self._front._view = self._bench.view(event)
        if self._bench.starts_game(event):
            self._play()

    def _play(self) -> None:
        rules, players, html = self.rules, self._bench.players, self._bench.html
        state = rules.game.deal(rules, players, getrandbits(64))
        # One explorer takes every game, so that the earlier ones stay on its shelf.
        self._explorer = self._explorer or ExplorerWidget(state, language=html.language)
        self._explorer.position = state
        self._explorer._seat(NewGame(rules, players).seating(state.seats))
        self.children = (self._front, self._explorer)
        self.set_title(1, html.text(say("Play")))
        self.selected_index = 1

    def __repr__(self) -> str:
        return f"Workbench({self.rules.game.name} {self.rules.spelled(defaults=False)})".replace(" )", ")")
