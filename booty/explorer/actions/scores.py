"""Actions that keep score."""

from booty.explorer.actions.edit import STILL_KEPT
from booty.explorer.score_sheet import ScoreSheet
from booty.explorer.state import Event, ExplorerState


def keep_score(model: ExplorerState, event: Event) -> None:
    """The game's latest sheet, or a blank one."""
    wanted = model.game.name, ScoreSheet.kind
    if latest := next((each for each in model.shelf.entries() if (each.game, each.kind) == wanted), None):
        model.resume(latest)
    else:
        model.begin_blank(model.blank_sheet())


def new_sheet(model: ExplorerState, event: Event) -> None:
    item = model.item
    if isinstance(item, ScoreSheet) and (blank := item.emptied()).stored() != item.stored():
        model.begin(blank)
        model.feedback.note = STILL_KEPT


def score(model: ExplorerState, event: Event) -> None:
    sheet, (what, value) = model.on_table(ScoreSheet), event.value  # type: ignore[type-abstract]
    if what == "name":
        sheet.rename(value, event.text)
    else:
        model.feedback.note = sheet.change(what, value)


ACTIONS = (keep_score, new_sheet, score)
