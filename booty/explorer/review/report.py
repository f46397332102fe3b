"""A review's chart and sentences, for the explorer, a notebook and the command alike."""

from booty.analysis.hints import reason
from booty.analysis.review import ForcedWin, Review, TurningPoint
from booty.core.art import FLOOR, GOLD, INK, PAPER, Box, disc, label, num, rect
from booty.core.i18n import Phrase, all_of, say, sentences
from booty.explorer.game_ui import ui_of
from booty.explorer.view.board import Tint
from booty.explorer.view.markup import Html, HtmlBuilder, placed

_PLOT = Box(12, 12, 336, 76)
# So that the lines differ without their colours too.
_DASHES = ("", "7 4", "2 4", "10 3 2 3", "4 7", "14 4")
TURNING_POINTS = say("Turning points, judged by what each player could see")
NO_TURNING_POINTS = say("No move was clearly a mistake.")
FORCED_WINS = say("Proved with all cards open")
CHART_KEY = say("Prospects move by move, with all cards open. The numbers mark the turning points.")


def chart(
    html: HtmlBuilder, review: Review, marked: list[TurningPoint], *, has_buttons: bool = False
) -> Html:
    end = review.states[-1]
    board, parts, key = ui_of(end.game).board, [rect(_PLOT.grown(12), FLOOR, 8)], []

    def point(played: int, share: float) -> tuple[float, float]:
        return _PLOT.x + _PLOT.width * played / max(len(review.moves), 1), _PLOT.y + _PLOT.height * (
            1 - share
        )

    for share in (0, 0.5, 1):
        parts.append(
            f'<path d="M{_PLOT.x} {point(0, share)[1]}h{_PLOT.width}" stroke="{PAPER}" opacity=".2"/>'
        )
    for side, dashes in zip(review.sides, _DASHES, strict=False):
        tint, known = board.tint(end, side[0]), sorted(review.prospects.items())
        points = (point(played, sum(shares[seat] for seat in side) / len(side)) for played, shares in known)
        parts.append(_line(" ".join(f"{num(x)},{num(y)}" for x, y in points), tint, dashes))
        sample = rect(Box(0, 0, 34, 12), FLOOR, 3) + _line("3,6 31,6", tint, dashes)
        sign = html.tag(
            "svg", Html(sample), viewBox="0 0 34 12", width=34, style="display:inline", aria_hidden=True
        )
        names = all_of(map(end.game.seat_name, side))
        key.append(html.tag("span", sign, " ", names, style="display:inline-block;margin-right:.8em"))
    buttons = []
    for turning in marked:
        x, y = point(turning.number, review.prospects.get(turning.number, {}).get(turning.seat, 0))
        parts.append(disc(x, y, 9, GOLD, INK, 1) + label(turning.number, x, y, 10))
        # The list has the same buttons, for a keyboard or a screen reader.
        place = placed(Box(x, y, 0, 0).grown(16), _PLOT.grown(12))
        buttons.append(
            html.button(
                None, "review-move", ["point", turning.number], style=place, tabindex=-1, aria_hidden=True
            )
        )
    picture = html.tag("svg", Html("".join(parts)), viewBox=_PLOT.grown(12), role="img", aria_label=CHART_KEY)
    return html.tag(
        "div.bx-chart",
        html.tag("div", picture, has_buttons and buttons),
        html.tag("p", key),
        style="max-width:36rem",
        data_key="chart",
    )


def _line(points: str, tint: Tint, dashes: str) -> str:
    line = f'<polyline points="{points}" fill="none" stroke-linejoin="round" stroke-dasharray="{dashes}"'
    return f'{line} stroke="{tint.ink}" stroke-width="3.6"/>{line} stroke="{tint.fill}" stroke-width="2.4"/>'


def played(review: Review, point: TurningPoint) -> Phrase:
    before = review.states[point.number - 1]
    cost = say("Prospects: −{loss}%.", loss=round(100 * point.loss))
    return sentences(before.game.move_sentence(before, point.move), cost)


def better(review: Review, point: TurningPoint) -> Phrase:
    before = review.states[point.number - 1]
    instead = say("Better: {move}", move=before.game.move_sentence(before, point.better))
    return sentences(instead, reason(before.view(point.seat), point.better))


def forced_wins(review: Review) -> list[tuple[ForcedWin, Phrase]]:
    """Those that were missed, and each seat's first that was not."""
    told, kept = [], set()
    for win in review.forced_wins:
        before = review.states[win.number - 1]
        move = before.game.move_sentence(before, win.winning)
        if win.was_missed:
            kept.discard(win.seat)
            told.append((win, say("A forced win was missed here: {move}", move=move)))
        elif win.seat not in kept:
            kept.add(win.seat)
            told.append((win, say("This forces a win: {move}", move=move)))
    return told
