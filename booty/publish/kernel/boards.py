"""Boards in a cell's output, and the browser's twins of the two widgets."""

import json
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any

from booty.core.game import GameState, Setup, Variant
from booty.explorer.bench_handle import BenchHandle
from booty.explorer.explorer import Explorer, Message
from booty.explorer.handle import Handle
from booty.explorer.hosting import front_end_words
from booty.games import RulesLike
from booty.publish.kernel.output import output

# What is on the page, by number. One may be shown in several places.
shown: dict[int, "Live"] = {}
_numbers = count()


class Live:
    _size = "full"
    _number: int | None = None

    words: Callable[[], dict[str, str]]
    messages: Callable[[], list[Message]]
    receive: Callable[[Message], list[Message]]
    language: Any

    def _show(self) -> None:
        self._number = next(_numbers) if self._number is None else self._number
        shown[self._number] = self
        output.show(
            "board", size=self._size, is_widget=not isinstance(self, Board), **self._news(self.messages())
        )

    def _take(self, event: Message) -> None:
        output.send("news", **self._news(self.receive(event)))

    def _news(self, messages: list[Message]) -> Message:
        return {"board": self._number, "messages": messages, "words": self.words(), "language": self.language}


class Board(Live):
    """A state or a diagram, as the build shows one."""

    def __init__(self, setup: Setup, rules: Variant = None) -> None:
        self._explorer = explorer = Explorer(setup, output.language, output.book_url, rules)
        self._size = "small" if setup.get("small") else "full"
        self.language = output.language
        self.words = lambda: front_end_words(self.language)
        self.messages = lambda: [explorer.view(), explorer.verdicts()]
        self.receive = lambda event: list(map(json.loads, explorer.answer(json.dumps(event))))


class _Change(dict[str, Any]):
    """As in traitlets, its keys are attributes too."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


class ExplorerWidget(Handle, Live):
    _TRAITS = ("position", "set_up", "seat", "language")

    def __init__(self, state: GameState | RulesLike, **settings: Any) -> None:
        super().__init__(state, **settings, changed=self._was_set)
        self._observers: list[tuple[str, Callable[[Any], object]]] = []
        self._known = self._traits()

    def observe(self, handler: Callable[[Any], object], names: str | Iterable[str] = _TRAITS) -> None:
        self.unobserve(handler, names := _listed(names))
        self._observers += [(name, handler) for name in names]

    def unobserve(self, handler: Callable[[Any], object], names: str | Iterable[str] = _TRAITS) -> None:
        gone = [(name, handler) for name in _listed(names)]
        self._observers = [each for each in self._observers if each not in gone]

    def _traits(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._TRAITS}

    def _take(self, event: Message) -> None:
        super()._take(event)
        self._notify()

    def _was_set(self) -> None:
        if self._number in shown:
            output.wait_turn()
            output.send("news", **self._news(self.messages()))
        self._notify()

    def _notify(self) -> None:
        old, new = self._known, self._traits()
        self._known = new
        for name, handler in self._observers:
            if old[name] != new[name]:
                handler(_Change(name=name, old=old[name], new=new[name], owner=self, type="change"))


def _listed(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


class WorkbenchWidget(BenchHandle, Live):
    _size = "bench"
    _explorer: ExplorerWidget | None = None

    def _take(self, event: Message) -> None:
        super()._take(event)
        if game := self.game_started_by(event):
            state, seating = game
            # One explorer takes every game, so that the earlier ones stay on its shelf.
            self._explorer = self._explorer or ExplorerWidget(state, language=self.language)
            self._explorer.position = state
            self._explorer.sit(seating)
            self._explorer._show()
