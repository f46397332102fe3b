"""The board with the layers over it, and the status line under it."""

from typing import Any, NamedTuple

from booty.core.art import Picture
from booty.core.game import GameState
from booty.core.i18n import say
from booty.explorer.markup import Html, HtmlBuilder
from booty.explorer.notes import Note
from booty.explorer.state import ExplorerState


class Screen(NamedTuple):
    html: Html
    picture: Picture | None = None
    # The state whose verdicts the front end gets: for these cards, and these moves before any card.
    judged: GameState | None = None
    cards: tuple[str, ...] = ()
    opening: tuple[Any, ...] = ()


def stage(
    model: ExplorerState, picture: Picture, *, preview: str = "", motion: str = "", spots: object = None
) -> Html:
    html, box = model.html, picture.box
    layer = {"viewBox": box, "aria_hidden": True}
    board = html.tag(
        "div.bx-board",
        html.picture(picture),
        html.tag("svg.bx-motion", Html(motion), data_key=f"motion-{model.session.tree.here.number}", **layer),
        html.tag("svg.bx-preview", Html(preview), data_key="preview", **layer),
        html.tag(
            "div.bx-targets", spots, data_key="targets", role="group", aria_label=say("Places on the board")
        ),
        style=f"--ratio:{box.width / box.height:.4f};--cells:{box.width / 100:.2f}",
    )
    zooms = model.ui.board.zooms
    scrolls = (
        {"tabindex": 0, "role": "group", "aria_label": say("Table"), "data_zooms": True} if zooms else {}
    )
    window = html.tag("div.bx-window", board, style=f"background:{picture.background}", **scrolls)
    return html.tag("div.bx-stage", window, data_key="stage")


def zoom_buttons(html: HtmlBuilder) -> Html:
    buttons = (
        ("out", "−", say("Zoom out")),
        ("in", "+", say("Zoom in")),
        ("fit", "□", say("Fit the whole table")),
    )
    return html.tag(
        "span.bx-zoom",
        (
            html.tag(
                "button.bx-button.bx-sign", sign, type="button", data_zoom=way, aria_label=name, title=name
            )
            for way, sign, name in buttons
        ),
    )


def status(html: HtmlBuilder, note: Note | None) -> Html:
    return html.tag("div.bx-status", note and note.render(html), role="status", data_key="status")
