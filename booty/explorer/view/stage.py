"""The parts that all screens share: the board with the layers over it, the status line, and the frame."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from booty.core.art import Picture
from booty.core.i18n import say
from booty.core.position import GamePosition
from booty.core.state import GameState
from booty.core.types import GameMove
from booty.core.verdict import Verdict
from booty.explorer.state import ExplorerState
from booty.explorer.view.flights import Flight
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.explorer.view.notes import Note
from booty.explorer.view.targets import preview


class Screen(NamedTuple):
    html: Html
    picture: Picture | None = None
    # The state whose verdicts the front end gets: for these cards, and these moves before any card.
    judged: GameState | None = None
    cards: tuple[str, ...] = ()
    opening: tuple[GameMove, ...] = ()
    # Where the verdicts come from, if not from that state.
    explain: Callable[[GameMove], Verdict] | None = None
    flights: Sequence[Flight] = ()


def stage(
    model: ExplorerState, picture: Picture, *, preview: str = "", motion: str = "", spots: object = None
) -> Html:
    html, box = model.html, picture.box
    layer = {"viewBox": box, "aria_hidden": True}
    board = html.tag(
        "div.bx-board",
        html.picture(picture),
        html.tag(
            "svg.bx-motion",
            Html(motion),
            data_key=f"motion-{model.turn.step and model.turn.step.number}",
            **layer,
        ),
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
    window = html.tag(
        "div.bx-window", board, style=f"background:{picture.background}", data_board=True, **scrolls
    )
    return html.tag("div.bx-stage", window, data_key="stage")


def previewed(
    model: ExplorerState, picture: Picture, state: GameState, verdict: Verdict
) -> tuple[Picture, str]:
    """The picture, grown to take in a move, and that move's SVG. The card's face is filled in here, as the
    front end would, for readers with no JavaScript."""
    board, move = model.ui.board, verdict.move
    if box := state.game.move_box(move):
        picture = picture._replace(box=picture.box.joined(box))
    svg = preview(board, state, verdict)
    if 'class="bx-ghost"' in svg:
        svg = svg.replace("></g>", f">{model.game.card_face(move.card).body}</g>", 1)
    return picture, svg


def facts(model: ExplorerState, position: GamePosition, pile_size: int, *more: object) -> Html | None:
    told = model.html.join(more, model.ui.board.facts(model.html, position, pile_size))
    return model.html.tag("div.bx-facts", told, data_key="facts") if told else None


def zoom_bar(model: ExplorerState, position: GamePosition, picture: Picture, first: object) -> Html:
    """The row under a table that can outgrow the screen. The front end frames the part that is in view."""
    html = model.html
    art = Html(model.ui.board.overview(position)), html.tag("rect.bx-in-view")
    overview = html.tag(
        "svg.bx-overview",
        art,
        viewBox=picture.box,
        style=f"background:{picture.background}",
        aria_hidden=True,
    )
    ways = (
        ("out", "−", say("Zoom out")),
        ("in", "+", say("Zoom in")),
        ("fit", "□", say("Fit the whole table")),
    )
    buttons = (
        html.tag("button.bx-button.bx-sign", sign, type="button", data_zoom=way, aria_label=name, title=name)
        for way, sign, name in ways
    )
    return html.tag("div.bx-zoom", first, overview, buttons, data_key="zoom")


def status(model: ExplorerState, note: Note | None) -> Html:
    # In a full explorer it scrolls if a verdict is long, so a keyboard must be able to reach it.
    html, stop = model.html, -1 if model.small else 0
    return html.tag(
        "div.bx-status", note and note.render(html), role="status", tabindex=stop, data_key="status"
    )


def tools(html: HtmlBuilder, *buttons: object) -> Html:
    """The Menu button, and the controls that are needed on every turn."""
    return html.tag(
        "div.bx-tools", html.button(say("Menu"), "page", "menu", ".bx-menu"), buttons, data_key="tools"
    )


def frame(html: HtmlBuilder, main: object, *side: object, **attributes: object) -> Html:
    """A full explorer. It fits the screen, with the board above the rest or beside it."""
    board = main and html.tag("div.bx-main", main, data_key="main")
    return html.tag("div.bx-app", board, html.tag("div.bx-side", side, data_key="side"), **attributes)
