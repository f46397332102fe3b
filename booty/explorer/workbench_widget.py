"""The workbench as a Jupyter widget. The browser asks for each step, so the kernel is free between two."""

from typing import Any

import ipywidgets

from booty.analysis.comparison import Comparison
from booty.core.game import GameState
from booty.explorer.bench_handle import BenchHandle
from booty.explorer.explorer import Message
from booty.explorer.handle import Strict
from booty.explorer.seating import Seating
from booty.explorer.widget import ExplorerWidget, FrontEnd
from booty.games import RulesLike


class WorkbenchWidget(Strict, ipywidgets.Tab):  # type: ignore[misc]
    """The workbench, and in a second tab the games that were started from it."""

    def __init__(self, rules: RulesLike, *, language: str = "en") -> None:
        self._handle = handle = BenchHandle(rules, language=language)
        self._explorer: ExplorerWidget | None = None
        self._front = FrontEnd(_size="bench")
        self._front._speak(handle.words(), handle.language)
        self._front._show(handle.messages())
        self._front.on_msg(self._receive)
        super().__init__([self._front], titles=handle.titles()[:1])

    @property
    def rules(self) -> Any:
        """The rules now chosen."""
        return self._handle.rules

    @property
    def comparison(self) -> Comparison | None:
        """What has been measured under them, if anything."""
        return self._handle.comparison

    def _receive(self, _: object, event: Message, buffers: object) -> None:
        self._front._show(self._handle.receive(event))
        if game := self._handle.game_started_by(event):
            self._play(*game)
        elif event["do"] == "go-on":
            self._open(self.rules)._receive(None, event, None)

    def _play(self, state: GameState, seating: Seating) -> None:
        explorer = self._open(state)
        explorer.position = state
        explorer._handle.sit(seating)

    def _open(self, first: GameState | RulesLike) -> ExplorerWidget:
        # One explorer takes every game, so that the earlier ones stay on its shelf.
        if not self._explorer:
            self._explorer = ExplorerWidget(first, language=self._handle.language)
            ipywidgets.dlink((self._explorer, "_kept"), (self._front, "_kept"))
        self.children = (self._front, self._explorer)
        self.titles = self._handle.titles()
        self.selected_index = 1
        return self._explorer

    def __repr__(self) -> str:
        return repr(self._handle)
