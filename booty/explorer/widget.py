"""The explorer as a Jupyter widget."""

import re
from base64 import b64encode
from functools import partial
from pathlib import Path
from typing import Any, cast

import anywidget
import traitlets

from booty.core.game import DIAGRAM_MIME, GameState, Setup, Variant
from booty.explorer.explorer import Explorer
from booty.explorer.hosting import front_end_words
from booty.explorer.opening import under_any
from booty.explorer.seating import Seating
from booty.explorer.session import Session
from booty.explorer.sight import sight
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
        state: GameState = under_any(widget._explorer.model.variants, partial(_as_state, value))
        return state


class FrontEnd(anywidget.AnyWidget):
    """The front end in a notebook. It shows `_view`, and sends events as messages."""

    _esm = _one_module("widget.js")
    _css = "".join((FRONT_END / name).read_text(encoding="utf-8") for name in ("explorer.css", "table.css"))

    _size = traitlets.Unicode("full").tag(sync=True)
    _view = traitlets.Dict().tag(sync=True)
    _verdicts = traitlets.Dict().tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)


class ExplorerWidget(FrontEnd):
    """`position` is the state shown. Read it, observe it, or set it to a state or a one-line position."""

    # Not synced: in a seat's view the browser must not get the hidden cards.
    position = _Position()

    def __init__(
        self, state: GameState | str, *, language: str = "en", seat: str | int | None = None
    ) -> None:
        state = _as_state(state)
        viewer: Setup = {} if seat is None else {"viewer": str(seat)}
        self._explorer = explorer = Explorer(state.setup() | viewer, language, rules=state.rules)
        self._frame = 0
        super().__init__(position=self._game.state, _words=front_end_words(explorer.model.language))
        self._show()
        self.on_msg(self._receive)

    @property
    def _game(self) -> Session:
        """The game on the table. While a set-up or a score sheet is there, the last one."""
        return cast(Session, self._explorer.model.last_game)

    @traitlets.observe("position")
    def _load(self, change: Any) -> None:
        if self.position is not self._game.state:
            self._explorer.load(self.position)
            self._show()

    def _seat(self, seating: Seating) -> None:
        self._game.seating = seating
        self._explorer.load(self.position)
        self._show()

    def _receive(self, _: object, event: dict[str, Any], buffers: object) -> None:
        self._explorer.handle(event)
        self._show(event)
        if export := self._explorer.export(event):
            self.send(export)
        self.position = self._game.state

    def _show(self, event: dict[str, Any] | None = None) -> None:
        # A kernel's shelf has no storage behind it.
        self._explorer.model.shelf.changes.clear()
        # The count makes every answer a change, even one that looks like the last.
        self._frame += 1
        self._view = self._explorer.view(event) | {"frame": self._frame}
        self._verdicts = self._explorer.verdicts() | {"frame": self._frame}

    def __repr__(self) -> str:
        game = self._game
        return (
            f"Explorer({game.state!r})" if game.is_public else f"Explorer(<{game.game.name}, hands hidden>)"
        )

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        game, language = self._game, self._explorer.model.language
        if game.is_public:
            data["image/svg+xml"] = game.state.svg(language)
            if not game.rules.variant():
                data[DIAGRAM_MIME] = game.state.setup()
        else:
            data["image/svg+xml"] = game.game.draw(sight(game).position, language).svg(language)
        return data | {"text/plain": repr(self)}, metadata
