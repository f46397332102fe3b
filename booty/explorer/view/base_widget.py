"""The front end as a Jupyter widget, which the explorer and the workbench build on."""

import re
from base64 import b64encode
from difflib import get_close_matches
from uuid import uuid4

import anywidget
import traitlets

from booty.core.i18n import say
from booty.explorer.app import Message
from booty.explorer.static_page import front_end_words
from booty.paths import PACKAGE

FRONT_END = PACKAGE / "explorer" / "frontend"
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


class Strict:
    """Refuses a public attribute that the class lacks, since setting it would do nothing."""

    def __setattr__(self, name: str, value: object) -> None:
        if not (name.startswith("_") or hasattr(type(self), name)):
            near = get_close_matches(name, [known for known in dir(type(self)) if known[0] != "_"], n=1)
            hint = f" Did you mean {near[0]}?" if near else ""
            raise AttributeError(f"{type(self).__name__} has no {name} to set.{hint}")
        super().__setattr__(name, value)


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

    def __init__(self, **traits: object) -> None:
        # anywidget does not tell a front end the id of its own model.
        name = uuid4().hex
        super().__init__(model_id=name, _id=name, **traits)

    def _speak(self, language: str) -> None:
        own = {key: phrase.text(language) for key, phrase in _WORDS.items()}
        self._words = front_end_words(language) | own | {"lang": language}

    def _show(self, messages: list[Message]) -> None:
        # The count makes every answer a change, even one that looks like the last.
        self._frame += 1
        for message in messages:
            if message["type"] == "export":
                self.send(message)
            else:
                setattr(self, f"_{message['type']}", message | {"frame": self._frame})
