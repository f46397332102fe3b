"""The action that changes the score sheet."""

from booty.explorer.state import Event, ExplorerState


def score(model: ExplorerState, event: Event) -> None:
    what, value = event.value
    if what == "name":
        model.score_sheet.rename(value, event.text)
    elif what == "bring-back" and model.earlier_scores:
        model.score_sheet.restore(model.earlier_scores)
        model.earlier_scores = None
    else:
        if what in ("clear", "players"):
            model.earlier_scores = model.score_sheet.stored()
        model.score_sheet.change(what, value, event.text)


ACTIONS = (score,)
