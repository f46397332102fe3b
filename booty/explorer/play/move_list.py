"""The list of a game's moves, with its side lines."""

from functools import lru_cache

from booty.core.i18n import Phrase, listed, say, sentences
from booty.core.input import limits
from booty.core.verdict import told_effects
from booty.explorer.play.move_tree import Step
from booty.explorer.state import ExplorerState
from booty.explorer.view.markup import Html, HtmlBuilder


def move_list(model: ExplorerState) -> Html:
    html, tree, known = model.html, model.session.tree, set(model.sight.steps)
    items = []
    for step in tree.line():
        branches = step.before.branches if step.before else ()
        others = tuple((other, other in known) for other in branches if other is not step)
        items.append(_item(html, step, step is tree.here, step in known, step.comment, others))
    return html.tag("ol.bx-moves", items, data_key="moves")


# The whole list is written again after each move, and all but two of its items stay as they were.
@lru_cache(maxsize=512)
def _item(
    html: HtmlBuilder,
    step: Step,
    is_current: bool,
    is_known: bool,
    comment: str,
    others: tuple[tuple[Step, bool], ...],
) -> Html:
    label: object = say("The start")
    if step.before:
        effects = [effect.phrase for effect in told_effects(step.verdict)] if is_known else []
        told = html.tag("span", _told(step, is_known), effects and html.tag("i", " ", sentences(*effects)))
        label = html.tag("small", step.depth), told
    return html.tag(
        "li",
        html.button(label, "jump", step.number, ".bx-move", aria_current="step" if is_current else None),
        (
            html.button(
                say("or: {move}", move=_told(other, known)), "jump", other.number, ".bx-move.bx-other"
            )
            for other, known in others
        ),
        bool(comment) and is_known and html.tag("p.bx-help", comment),
    )


def _told(step: Step, is_known: bool) -> Phrase:
    before, move = step.state.last_step
    game = before.game
    return game.move_sentence(before, move) if is_known else listed([game.seat_name(step.mover), "…"], " ")


def comment_box(model: ExplorerState) -> Html:
    here = model.session.tree.here
    label = say("Comment on move {number}", number=here.depth) if here.before else say("Comment on the start")
    return model.html.input(
        label, "comment", here.number, here.comment, maxlength=limits.COMMENT_CHARACTERS, data_live=True
    )


def step_buttons(model: ExplorerState, back: Phrase, forward: Phrase, kind: str = "") -> list[Html]:
    return [
        model.html.button(back, "undo", disabled=not model.step_back),
        model.html.button(forward, "redo", kind=kind, disabled=not model.step_ahead),
    ]
