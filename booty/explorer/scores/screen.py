"""The screen for a score sheet."""

from booty.core.i18n import say
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.state import ExplorerState
from booty.explorer.view import stage
from booty.explorer.view.options import option_fields


def screen(model: ExplorerState, sheet: ScoreSheet) -> stage.Screen:
    html = model.html
    entry, sums = sheet.render(html)
    names = (
        html.name_box(model.game.seat_name(seat), "score", ["name", seat], sheet.names.get(str(seat), ""))
        for seat in sheet.seats
    )
    players = html.join(html.tag("div.bx-names", names), option_fields(html, sheet.rules, sheet.options()))
    first, rest = entry, html.join(sums, players)
    if sheet.begins_with_players:
        is_blank = sheet.stored() == sheet.emptied().stored()
        first, rest = (
            html.join(html.panel("players", say("Names and sides"), players, open=is_blank), entry),
            sums,
        )
    body = html.tag(
        "div.bx-body.bx-sheet",
        html.tag("div.bx-list", first),
        html.tag("div.bx-list", rest),
        data_key="sheet",
    )
    tools = stage.tools(
        html, html.button(say("Your games"), "page", "shelf"), html.button(say("New sheet"), "new-sheet")
    )
    return stage.Screen(
        stage.frame(html, None, body, stage.status(model, model.feedback.note or sheet.verdict()), tools)
    )
