"""The workbench as a Jupyter widget. The browser asks for each step, so the kernel is free between two."""

import ipywidgets

from booty.analysis.stats.comparison import Comparison
from booty.core.i18n import say
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.explorer.app import Message
from booty.explorer.play.new_game import NewGame
from booty.explorer.view.base_widget import FrontEnd, Strict
from booty.explorer.widget import ExplorerWidget
from booty.explorer.workbench.app import Workbench
from booty.games import RulesLike, as_rules

_TABS = say("Workbench"), say("Play")


class WorkbenchWidget(Strict, ipywidgets.Tab):  # type: ignore[misc]
    """The workbench, and in a second tab the games that were started from it."""

    def __init__(self, rules: RulesLike, *, language: str = "en") -> None:
        self._bench = Workbench(as_rules(rules), language)
        self._explorer: ExplorerWidget | None = None
        self._front = FrontEnd(_size="bench")
        self._front._speak(self._bench.html.language)
        self._front._show([self._bench.view()])
        self._front.on_msg(self._receive)
        super().__init__([self._front], titles=[self._bench.html.text(_TABS[0])])

    @property
    def rules(self) -> GameRules:
        """The rules now chosen."""
        return self._bench.rules

    @property
    def comparison(self) -> Comparison | None:
        """What has been measured under them, if anything."""
        return self._bench.run.comparison if self._bench.run else None

    def _receive(self, _: object, event: Message, buffers: object) -> None:
        bench = self._bench
        bench.handle(event)
        self._front._show([bench.view(event)])
        if bench.starts_game(event):
            state = bench.rules.game.deal(bench.rules, bench.players, None)
            explorer = self._open(state)
            explorer._set_position(state)
            explorer._sit(NewGame(bench.rules, bench.players).seating(state.seats))
            explorer._update()
        elif event["do"] == "go-on":
            self._open(self.rules)._receive(None, event, None)

    def _open(self, first: GameState | RulesLike) -> ExplorerWidget:
        # One explorer takes every game, so that the earlier ones stay on its shelf.
        if not self._explorer:
            self._explorer = ExplorerWidget(first, language=self._bench.html.language)
            ipywidgets.dlink((self._explorer, "_kept"), (self._front, "_kept"))
        self.children = (self._front, self._explorer)
        self.titles = [*map(self._bench.html.text, _TABS)]
        self.selected_index = 1
        return self._explorer

    def __repr__(self) -> str:
        return f"Workbench({self.rules.game.name} {self.rules.spelled(defaults=False)})".replace(" )", ")")
