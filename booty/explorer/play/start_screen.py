"""The one screen that starts a game."""

from collections.abc import Iterable, Mapping
from typing import Any

from booty.core.i18n import Phrase, capitalised, say
from booty.core.types import Seat
from booty.explorer.play.new_game import AGAINST_BOTS, SET_UP, WAYS, NewGame
from booty.explorer.play.seating import OPEN, PASS_AND_PLAY, bot_names
from booty.explorer.state import ExplorerState
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.explorer.view.options import option_fields, rules_in_force

_ABOUT = {
    AGAINST_BOTS: say("You play first, and bots take the other seats."),
    PASS_AND_PLAY: say("Friends share this device. Each sees only their own cards."),
    OPEN: say("Every card is face up, for learning or for study."),
    SET_UP: say("Copy the cards on your table, then ask about any move or play on."),
}


def new_game(model: ExplorerState) -> Html:
    html, game, choices = model.html_for(None), model.game, model.new_game
    seats = game.deal(choices.rules, choices.players, 0).seats
    playing = choices.way != SET_UP

    def chooser(title: object, what: str, options: Mapping[Any, object]) -> Html:
        chosen = getattr(choices, what)
        buttons = ((name, [what, key], key == chosen) for key, name in options.items())
        return _choices(html, what, title, buttons, data_chooses=what)

    lengths = {False: say("One match"), True: say("A series of four")}
    rules = html.panel(
        "rules",
        say("Rules: {options}", options=rules_in_force(choices.rules)),
        option_fields(
            html, choices.rules, [name for name in choices.rules.declared() if name != model.ui.way_option]
        ),
    )
    deck, tip, way = (
        choices.rules.deck(),
        model.ui.suggestion,
        choices.rules.declared().get(model.ui.way_option),
    )
    return html.join(
        html.tag(
            "div.bx-fan", html.cards(game, deck[len(deck) // 10 :: len(deck) // 5 or 1]), aria_hidden=True
        ),
        chooser(say("New game"), "way", WAYS),
        html.tag("p.bx-help", _ABOUT[choices.way]),
        way and _option_buttons(html, choices, model.ui.way_option, way.label, way.choices),
        playing
        and tip
        and _option_buttons(html, choices, tip.option, tip.why, {False: tip.off, True: tip.on}),
        len(game.player_counts) > 1
        and chooser(say("Number of players"), "players", {n: n for n in game.player_counts}),
        playing and model.ui.series and chooser(say("Length"), "series", lengths),
        playing and html.tag("div.bx-names", _people(model, choices, seats), data_key="names"),
        playing
        and bool(choices.seating(seats).bots)
        and chooser(say("The bots' level"), "level", bot_names(model.own_bots)),
        rules,
        html.button(say("Show me…"), "page", "show"),
    )


def _option_buttons(
    html: HtmlBuilder, choices: NewGame, name: str, title: Phrase, labels: Mapping[Any, Phrase]
) -> Html:
    chosen = getattr(choices.rules, name)
    buttons = (
        (capitalised(label), ["rules", {name: value}], value == chosen) for value, label in labels.items()
    )
    return _choices(html, name, title, buttons)


def _choices(
    html: HtmlBuilder, key: str, title: object, options: Iterable[tuple[object, object, bool]], **marks: str
) -> Html:
    """A row of buttons, each given by its label, its value and whether it is chosen."""
    buttons = (html.button(label, "choose", value, aria_pressed=chosen) for label, value, chosen in options)
    row = html.tag("div.bx-choices", buttons, role="group", aria_label=title, **marks)
    return html.tag("div.bx-field", key != "way" and html.tag("span", title), row, data_key=key)


def _people(model: ExplorerState, choices: NewGame, seats: tuple[Seat, ...]) -> list[Html]:
    html, rows = model.html_for(None), []
    for seat in seats[:1] if choices.way == AGAINST_BOTS else seats:
        key, who = str(seat), model.game.seat_name(seat)
        box = html.name_box(who, "choose", ["name", key], choices.names.get(key, ""))
        switch = choices.way != AGAINST_BOTS and html.button(
            say("Bot"),
            "choose",
            ["bot_seats", sorted({*choices.bot_seats} ^ {key})],
            aria_pressed=key in choices.bot_seats,
            aria_label=say("{seat} is a bot", seat=who),
        )
        rows.append(html.tag("div.bx-person", box, switch, data_key=key))
    return rows
