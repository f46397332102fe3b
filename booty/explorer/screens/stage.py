"""The board with the layers over it, and the status line under it."""

from typing import Any, NamedTuple

from booty.core.art import Picture
from booty.core.game import GameState
from booty.core.words import say
from booty.explorer.desk import Desk
from booty.explorer.notes import Note
from booty.explorer.pen import Html, Pen


class Screen(NamedTuple):
    html: Html
    picture: Picture | None = None
    # The state whose verdicts the front end gets: for these cards, and these moves before any card.
    judged: GameState | None = None
    cards: tuple[str, ...] = ()
    opening: tuple[Any, ...] = ()


def stage(desk: Desk, picture: Picture, *, preview: str = "", motion: str = "", spots: object = None) -> Html:
    pen, box = desk.pen, picture.box
    layer = {"viewBox": box, "aria_hidden": True}
    board = pen.tag(
        "div.bx-board",
        pen.picture(picture),
        pen.tag("svg.bx-motion", Html(motion), data_key=f"motion-{desk.session.lines.here.number}", **layer),
        pen.tag("svg.bx-preview", Html(preview), data_key="preview", **layer),
        pen.tag(
            "div.bx-targets", spots, data_key="targets", role="group", aria_label=say("Places on the board")
        ),
        style=f"--ratio:{box.width / box.height:.4f};--cells:{box.width / 100:.2f}",
    )
    zooms = desk.kit.board.zooms
    scrolls = (
        {"tabindex": 0, "role": "group", "aria_label": say("Table"), "data_zooms": True} if zooms else {}
    )
    window = pen.tag("div.bx-window", board, style=f"background:{picture.background}", **scrolls)
    return pen.tag("div.bx-stage", window, data_key="stage")


def zoom_buttons(pen: Pen) -> Html:
    buttons = (
        ("out", "−", say("Zoom out")),
        ("in", "+", say("Zoom in")),
        ("fit", "□", say("Fit the whole table")),
    )
    return pen.tag(
        "span.bx-zoom",
        (
            pen.tag(
                "button.bx-button.bx-sign", sign, type="button", data_zoom=way, aria_label=name, title=name
            )
            for way, sign, name in buttons
        ),
    )


def status(pen: Pen, note: Note | None) -> Html:
    return pen.tag("div.bx-status", note and note.html(pen), role="status", data_key="status")
