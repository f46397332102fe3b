"""The list of a game's moves, with its side lines."""

from booty.core.i18n import Phrase, listed, say
from booty.core.input import limits
from booty.explorer.play.move_tree import Step
from booty.explorer.state import ExplorerState
from booty.explorer.view.markup import Html


def move_list(model: ExplorerState) -> Html:
    html, tree, known = model.html, model.session.tree, set(model.sight.steps)

    def entry(step: Step, label: object, kind: str = "") -> Html:
        current = "step" if step is tree.here else None
        return html.button(label, "jump", step.number, f".bx-move{kind}", aria_current=current)

    def told(step: Step) -> Phrase:
        before, move = step.state.last_step
        return (
            model.game.move_sentence(before, move)
            if step in known
            else listed([model.game.seat_name(before.mover), "…"], " ")
        )

    items = []
    for step in tree.line():
        if step.before:
            others = (other for other in step.before.branches if other is not step)
            item = [
                entry(step, (html.tag("small", step.depth), told(step))),
                *(entry(other, say("or: {move}", move=told(other)), ".bx-other") for other in others),
            ]
        else:
            item = [entry(step, say("The start"))]
        items.append(
            html.tag("li", item, bool(step.comment) and step in known and html.tag("p.bx-help", step.comment))
        )
    return html.tag("ol.bx-moves", items, data_key="moves")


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
