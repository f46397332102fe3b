"""The explorer as a Jupyter widget."""

import re
from base64 import b64encode
from functools import partial
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from booty.core.game import DIAGRAM_MIME, GameState, Setup, Variant
from booty.explorer.explorer import Explorer
from booty.explorer.hosting import front_end_words
from booty.games import parse

FRONT_END = Path(__file__).parent / "frontend"


def _one_module(name: str) -> str:
    """A module with its imports folded in as data URLs, since a widget gets one script and no folder."""

    def folded(found: re.Match[str]) -> str:
        return f'from "data:text/javascript;base64,{b64encode(_one_module(found[1]).encode()).decode()}"'

    return re.sub(r'from "\./([\w-]+\.js)"', folded, (FRONT_END / name).read_text(encoding="utf-8"))


def _as_state(position: object, rules: Variant = None) -> GameState:
    if not isinstance(position, GameState):
        return parse(position, rules=rules)  # type: ignore[arg-type]
    # A state is a tuple, and so can be put together without the validator.
    position.game.load(position.to_json(), position.rules)
    return position


class _Position(traitlets.TraitType[GameState, GameState | str]):
    def validate(self, widget: Any, value: object) -> GameState:
        state: GameState = widget._explorer.model.opened(partial(_as_state, value))
        return state


class ExplorerWidget(anywidget.AnyWidget):
    """`position` is the state shown. Read it, observe it, or set it to a state or a one-line position."""

    _esm = _one_module("widget.js")
    _css = (FRONT_END / "explorer.css").read_text(encoding="utf-8")

    # Not synced: in a seat's view the browser must not get the hidden cards.
    position = _Position()
    _view = traitlets.Dict().tag(sync=True)
    _verdicts = traitlets.Dict().tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)

    def __init__(
        self, state: GameState | str, *, language: str = "en", seat: str | int | None = None
    ) -> None:
        state = _as_state(state)
        viewer: Setup = {} if seat is None else {"viewer": str(seat)}
        self._explorer = explorer = Explorer(state.setup() | viewer, language, rules=state.rules)
        self._frame = 0
        super().__init__(position=explorer.model.state, _words=front_end_words(explorer.model.language))
        self._show()
        self.on_msg(self._receive)

    @traitlets.observe("position")
    def _load(self, change: Any) -> None:
        if self.position is not self._explorer.model.state:
            self._explorer.load(self.position)
            self._show()

    def _receive(self, _: object, event: dict[str, Any], buffers: object) -> None:
        self._explorer.handle(event)
        self._show()
        if export := self._explorer.export():
            self.send(export | {"to": event.get("from")})
        self.position = self._explorer.model.state

    def _show(self) -> None:
        # The count makes every answer a change, even one that looks like the last.
        self._frame += 1
        self._view = self._explorer.view() | {"frame": self._frame}
        self._verdicts = self._explorer.verdicts() | {"frame": self._frame}

    def __repr__(self) -> str:
        model = self._explorer.model
        return (
            f"Explorer({model.state!r})"
            if model.hands_open
            else f"Explorer(<{model.game.name}, hands hidden>)"
        )

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        model = self._explorer.model
        if model.hands_open:
            data["image/svg+xml"] = model.state.svg(model.language)
            if not model.state.rules.variant():
                data[DIAGRAM_MIME] = model.state.setup()
        else:
            data["image/svg+xml"] = model.game.draw(model.visible, model.language).svg(model.language)
        return data | {"text/plain": repr(self)}, metadata
