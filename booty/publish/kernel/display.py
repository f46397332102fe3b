"""Shows a value in its richest form. In the browser this module is also `IPython.display`."""

from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pprint import pformat
from typing import Any

from booty.core.game import DIAGRAM_MIME, GameState
from booty.publish.kernel.boards import Board, Live
from booty.publish.kernel.output import output

# The richest comes first.
_METHODS = {
    "text/html": "_repr_html_",
    "text/markdown": "_repr_markdown_",
    "image/svg+xml": "_repr_svg_",
    "image/png": "_repr_png_",
    "image/jpeg": "_repr_jpeg_",
}
_LONGEST_TEXT = 40_000


def pretty(value: object) -> str:
    """Like IPython, it breaks a long collection into lines."""
    return (
        pformat(value, width=79, sort_dicts=False) if type(value) in (list, tuple, dict, set) else repr(value)
    )


def show(value: object, as_text: Callable[[object], str] = pretty) -> None:
    if output.is_full():
        return
    if isinstance(value, GameState):
        value = Board(value.setup() | {"small": True}, value.rules)
    if isinstance(value, Live):
        value._show()
    else:
        _show_bundle(_bundle(value), lambda: as_text(value))


def _bundle(value: object) -> dict[str, Any]:
    def ask(method: str, **arguments: object) -> Any:
        # A class has its instances' methods, and some objects claim to have any attribute.
        if callable(getattr(type(value), method, None)):
            with suppress(NotImplementedError):
                answer = getattr(value, method)(**arguments)
                return answer[0] if isinstance(answer, tuple) else answer
        return None

    bundle = dict(ask("_repr_mimebundle_", include=None, exclude=None) or {})
    return {mime: ask(method) for mime, method in _METHODS.items() if mime not in bundle} | bundle


def _show_bundle(bundle: dict[str, Any], text: Callable[[], str]) -> None:
    if DIAGRAM_MIME in bundle:
        Board(bundle[DIAGRAM_MIME])._show()
    elif mime := next((mime for mime in _METHODS if bundle.get(mime) is not None), None):
        data = bundle[mime]
        output.show(
            "rich", mime=mime, data=b64encode(data).decode() if isinstance(data, bytes) else str(data)
        )
    else:
        plain = str(bundle["text/plain"]) if "text/plain" in bundle else text()
        output.show("text", text=plain if len(plain) < _LONGEST_TEXT else f"{plain[:_LONGEST_TEXT]}…")


def display(*values: Any, raw: bool = False) -> None:
    for value in values:
        if raw:
            _show_bundle(value, str)
        else:
            show(value)


def clear_output(wait: bool = False) -> None:
    output.clear(wait=wait)


@dataclass
class HTML:
    data: str

    def _repr_html_(self) -> str:
        return self.data


@dataclass
class Markdown:
    data: str

    def _repr_markdown_(self) -> str:
        return self.data


@dataclass
class SVG:
    data: str

    def _repr_svg_(self) -> str:
        return self.data
