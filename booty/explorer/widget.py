"""The explorer as a Jupyter widget."""

import re
from base64 import b64encode
from pathlib import Path
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from booty.core.game import GameState
from booty.core.i18n import say
from booty.core.verdict import Verdict
from booty.explorer.explorer import Message
from booty.explorer.handle import Handle, Strict
from booty.games import RulesLike

FRONT_END = Path(__file__).parent / "frontend"
# What the front end says about the kernel and the notebook.
_WORDS = {
    "gone": say("The kernel is gone, so this has stopped. Run its cell again to go on."),
    "cut": say("The kernel cannot be reached. Check that JupyterLab is still running."),
    "waiting": say("Waiting for the kernel, which is busy…"),
    "offer": say("This board was left in another position."),
    "goOn": say("Go on from there"),
    "forget": say("Forget it"),
    "rerun": say("Run this cell, and the board offers to go on from here."),
}


def _one_module(name: str) -> str:
    """A module with its imports folded in as data URLs, since a widget gets one script and no folder."""

    def folded(found: re.Match[str]) -> str:
        return f'from "data:text/javascript;base64,{b64encode(_one_module(found[1]).encode()).decode()}"'

    return re.sub(r'from "\./([\w-]+\.js)"', folded, (FRONT_END / name).read_text(encoding="utf-8"))


class FrontEnd(Strict, anywidget.AnyWidget):
    """The front end in a notebook. It shows `_view`, and sends events as messages."""

    _esm = _one_module("widget.js")
    _css = "".join(
        (FRONT_END / name).read_text(encoding="utf-8") for name in ("explorer.css", "table.css", "widget.css")
    )

    _size = traitlets.Unicode("full").tag(sync=True)
    _view = traitlets.Dict().tag(sync=True)
    _verdicts = traitlets.Dict().tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)
    # For the notebook's file: see frontend/widget-notebook.js.
    _id = traitlets.Unicode().tag(sync=True)
    _kept = traitlets.Dict().tag(sync=True)
    _frame = 0

    def __init__(self, **traits: Any) -> None:
        # anywidget does not tell a front end the id of its own model.
        name = uuid4().hex
        super().__init__(model_id=name, _id=name, **traits)

    def _speak(self, words: dict[str, str], language: str) -> None:
        self._words = (
            words | {key: phrase.text(language) for key, phrase in _WORDS.items()} | {"lang": language}
        )

    def _show(self, messages: list[Message]) -> None:
        # The count makes every answer a change, even one that looks like the last.
        self._frame += 1
        for message in messages:
            if message["type"] == "export":
                self.send(message)
            else:
                setattr(self, f"_{message['type']}", message | {"frame": self._frame})


class _Held(traitlets.TraitType[Any, Any]):
    """A property of the handle, as a trait. It is not synced: the browser must not get hidden cards."""

    def set(self, widget: Any, value: object) -> None:
        if value is not getattr(widget._handle, str(self.name)):
            setattr(widget._handle, str(self.name), value)

    def follow(self, widget: Any) -> None:
        super().set(widget, getattr(widget._handle, str(self.name)))

    def get(self, widget: Any, cls: object = None) -> Any:
        return getattr(widget._handle, str(self.name))


class ExplorerWidget(FrontEnd):
    """`position`, `set_up`, `seat` and `language` are traits: read them, set them, observe and link them."""

    position = _Held()
    set_up = _Held()
    seat = _Held()
    language = _Held()

    def __init__(self, state: GameState | RulesLike, **settings: Any) -> None:
        self._handle = Handle(state, **settings, changed=self._update)
        super().__init__()
        self._update()
        self.on_msg(self._receive)

    def explain(self, move: object) -> Verdict:
        """The verdict on a move in what the board shows. In a set-up, that of Try any card."""
        return self._handle.explain(move)

    def _receive(self, _: object, event: Message, buffers: object) -> None:
        try:
            self._handle.receive(event)
        finally:
            # The board waits for an answer, even if the kernel is interrupted.
            self._update(event)

    def _update(self, event: Message | None = None) -> None:
        handle = self._handle
        self._speak(handle.words(), handle.language)
        # Before the view, so that a notebook saved at the sight of a move holds that move.
        self._kept = {
            "data": handle._repr_mimebundle_(),
            "line": handle.line(),
            "viewer": None if handle.seat is None else str(handle.seat),
            "wayBack": handle.way_back(),
        }
        self._show(handle.messages(event))
        for trait in self.traits().values():
            if isinstance(trait, _Held):
                trait.follow(self)

    def __repr__(self) -> str:
        return repr(self._handle)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | self._handle._repr_mimebundle_(), metadata
