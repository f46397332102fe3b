"""The Review page: the chart, the turning points, and the position of the one that was tapped."""

from booty.core.art import outline
from booty.core.i18n import Phrase, say
from booty.explorer.review import report
from booty.explorer.state import ExplorerState
from booty.explorer.view import stage
from booty.explorer.view.markup import Html
from booty.explorer.view.notes import Note


def body(model: ExplorerState) -> Html:
    html, progress = model.html, model.review
    review = progress.review

    def entries(title: Phrase, kind: str, told: list[tuple[int, Phrase]]) -> Html:
        buttons = (
            html.button(
                (html.tag("small", number), phrase),
                "review-move",
                [kind, number],
                ".bx-move",
                aria_current="step" if progress.chosen == (kind, number) else None,
                data_key=number,
            )
            for number, phrase in told
        )
        return html.tag("div", bool(told) and html.group(title, buttons), data_key=kind)

    points = [(point.number, report.played(review, point)) for point in progress.points]
    wins = [(win.number, phrase) for win, phrase in report.forced_wins(review)]
    return html.join(
        report.chart(html, review, progress.points, has_buttons=True),
        entries(report.TURNING_POINTS, "point", points),
        entries(report.FORCED_WINS, "win", wins),
    )


def board(model: ExplorerState) -> Html:
    """Only the table is drawn, and no hand."""
    review, shown = model.review.review, ""
    state, move = model.review.position or (review.states[-1], None)
    picture = model.ui.board.picture(model.html, model.game.known_to(state, None), details=model.details)
    if move:
        picture, shown = stage.previewed(model, picture, state, state.explain(move))
        shown += outline(box) if (box := model.game.move_box(move)) else ""
    return stage.stage(model, picture, preview=shown)


def note(model: ExplorerState) -> Note:
    progress, review = model.review, model.review.review
    if progress.chosen and progress.position:
        state, move = progress.position
        point = next((each for each in review.mistakes if ("point", each.number) == progress.chosen), None)
        told = report.better(review, point) if point else say("This wins, however the others play.")
        return Note((told,), "yes", (state.explain(move).rule,))
    if progress.is_working:
        return Note((say("Bots are playing each move out, yours first."),))
    if review.done < len(review.jobs):
        return Note((say("The review was cut short."),))
    return Note(
        (
            report.CHART_KEY,
            say("Tap a move to see a better one.") if review.mistakes else report.NO_TURNING_POINTS,
        )
    )


def footer(model: ExplorerState) -> list[Html]:
    html, progress, review = model.html, model.review, model.review.review
    is_done = review.done == len(review.jobs)
    label = say("Go on") if progress.is_stopped else say("Stop"), f" ({review.done / len(review.jobs):.0%})"
    return [
        html.button(
            say("Done") if is_done else label, "review-stop", not progress.is_stopped, disabled=is_done
        ),
        html.button(
            say("Try it against bots"), "review-try", kind=".bx-primary", disabled=not progress.chosen
        ),
    ]
