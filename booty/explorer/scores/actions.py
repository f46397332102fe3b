"""Actions that keep score."""

from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup.actions import STILL_KEPT
from booty.explorer.state import Event, ExplorerState


def keep_score(model: ExplorerState, event: Event) -> None:
    """The game's latest sheet, or a blank one."""
    wanted = model.game.name, ScoreSheet.kind
    if latest := next((each for each in model.shelf.entries() if (each.game, each.kind) == wanted), None):
        model.resume(latest)
    else:
        model.begin_blank(model.blank_sheet())


def new_sheet(model: ExplorerState, event: Event) -> None:
    if not isinstance(item := model.item, ScoreSheet):
        return
    blank = item.emptied()
    if house := model.site_rules.get(model.game.name):  # The last sheet may be older than the site's rules.
        blank.switch_to(house.with_json(item.rules.chosen() | house.chosen()))
    if blank.stored() != item.stored():
        model.begin(blank)
        model.feedback.note = STILL_KEPT


def score(model: ExplorerState, event: Event) -> None:
    sheet, (what, value) = model.on_table(ScoreSheet), event.value  # type: ignore[type-abstract]
    if what == "name":
        sheet.rename(value, event.text)
    else:
        model.feedback.note = sheet.change(what, value)


ACTIONS = (keep_score, new_sheet, score)
