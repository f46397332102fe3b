"""The folding panels beside a full explorer's board."""

from typing import Any

from booty.core import limits
from booty.core.i18n import Phrase, listed, say
from booty.core.parsing import spelled_value
from booty.explorer import notes
from booty.explorer.game_ui import SeriesUi
from booty.explorer.markup import Html, HtmlBuilder
from booty.explorer.move_tree import Step
from booty.explorer.session import BOTS, OPEN, PASSED_ROUND
from booty.explorer.state import ExplorerState


def for_play(model: ExplorerState, html: HtmlBuilder) -> Html:
    series = None
    if (ui := model.ui.series) and model.session.series is not None:
        number = len(model.session.series) + 1
        title = say("Series: match {number} of {all}", number=number, all=number + model.matches_left)
        series = html.panel(
            "series", title, ui.render(html, model.rules, series_results(model, ui)), open=True
        )
    return html.join(
        series,
        html.panel("new", say("New game"), _new_game(model, html), open=True),
        html.panel("seats", say("At the table"), seats(model, html, pile=model.hands_open)),
        html.panel("moves", say("Moves"), _moves(model, html)),
        html.panel("players", say("Players and bots"), _players(model, html)),
        options(model, html),
        keep(model, html),
    )


def series_results(model: ExplorerState, series: SeriesUi) -> list[Any]:
    """The series so far, with the present match if it is over."""
    return [*(model.session.series or ()), *([series.result_of(model.state)] if model.state.outcome else [])]


def details_switch(model: ExplorerState, html: HtmlBuilder) -> Html | None:
    label = model.ui.board.details
    return html.button(label, "details", aria_pressed=model.details) if label else None


def seats(model: ExplorerState, html: HtmlBuilder, *, pile: bool) -> Html:
    game, visible = model.game, model.visible

    def cards(held: tuple[str, ...]) -> Html:
        return html.row(
            html.tag("span.bx-mini", game.card_face(c), role="img", aria_label=game.card_name(c))
            for c in held
        )

    rows = []
    for seat in model.state.seats:
        held, count = visible.hand(seat), len(model.state.hand(seat))
        size = html.tag("span.bx-help", say("Cards in hand: {count}", count=count))
        rows.append(html.tag("li", _standing(model, html, seat), size, bool(held) and cards(held)))
    if pile and (stack := getattr(visible, "pile", ())):
        top = stack if model.task else stack[: len(model.state.seats) * 3]
        rows.append(
            html.tag("li", html.tag("div.bx-facts", html.tag("b", say("Top of the draw pile"))), cards(top))
        )
    return html.tag("ul.bx-seats", rows, data_key="seats")


def standings(model: ExplorerState, html: HtmlBuilder) -> Html:
    """Each seat's colours or score, without the hands."""
    return html.tag(
        "ul.bx-seats",
        (html.tag("li", _standing(model, html, seat)) for seat in model.state.seats),
        data_key="seats",
    )


def _standing(model: ExplorerState, html: HtmlBuilder, seat: Any) -> Html:
    name = html.tag("b", model.game.seat_name(seat))
    return html.tag("div.bx-facts", name, model.ui.board.standing(html, model.visible, seat))


def _new_game(model: ExplorerState, html: HtmlBuilder) -> Html:
    counts = {str(n): say("{count} players", count=n) for n in model.game.player_counts}
    players = html.select(say("Deal for"), "deal", None, counts, str(len(model.state.seats)))
    return html.row(
        html.button(say("Deal"), "deal"),
        html.button(say("Play against bots"), "face-bots"),
        model.ui.series and html.button(say("Start a series"), "series"),
        len(counts) > 1 and html.tag("span.bx-grow", players),
        model.earlier_session and html.button(say("Bring back the previous game"), "bring-back"),
    )


def _moves(model: ExplorerState, html: HtmlBuilder) -> Html:
    tree = model.session.tree

    def entry(step: Step, label: object, kind: str = "") -> Html:
        return html.button(
            label, "jump", step.number, f".bx-move{kind}", aria_current="step" if step is tree.here else None
        )

    line = tree.line()
    # A move that lies ahead, or was taken back, would show a card that is still hidden.
    known = tree.steps if model.hands_open else line[: line.index(tree.here) + 1]

    def told(step: Step) -> Phrase:
        before, move = step.state.previous, step.move
        return (
            notes.told(before, move)
            if step in known
            else listed([model.game.seat_name(before.turn), "…"], " ")
        )

    items = []
    for count, step in enumerate(line):
        if step.before:
            others = (other for other in step.before.branches if other is not step)
            item = [
                entry(step, (html.tag("small", count), told(step))),
                *(entry(other, say("or: {move}", move=told(other)), ".bx-other") for other in others),
            ]
        else:
            item = [entry(step, say("The start"))]
        items.append(
            html.tag("li", item, bool(step.comment) and step in known and html.tag("p.bx-help", step.comment))
        )
    here = tree.here
    comment = html.input(
        say("Comment on this move"), "comment", here.number, here.comment, maxlength=limits.COMMENT_CHARACTERS
    )
    return html.join(html.tag("ol.bx-moves", items), comment)


def _players(model: ExplorerState, html: HtmlBuilder) -> Html:
    session, plain = model.session, html._replace(names=())
    views = {
        OPEN: say("all hands open"),
        PASSED_ROUND: say("pass and play"),
        **{
            key: say("only what {seat} sees", seat=model.game.seat_name(seat))
            for key, seat in session.seats.items()
        },
    }
    rows = [html.select(say("View"), "viewer", None, views, session.viewer)]
    for key, seat in session.seats.items():
        who = model.game.seat_name(seat)
        name = plain.input(
            say("Name of {seat}", seat=who),
            "name",
            key,
            session.names.get(key, ""),
            maxlength=limits.NAME_CHARACTERS,
        )
        bot = plain.select(
            say("{seat} is played by", seat=who),
            "seat-bot",
            key,
            {"": say("A person"), **BOTS},
            session.bots.get(key, ""),
        )
        rows.append(html.tag("div.bx-pair", name, bot))
    return html.join(rows)


def options(model: ExplorerState, html: HtmlBuilder) -> Html:
    fields, html = [], html._replace(names=())
    for name, option in model.game.rules.declared().items():
        value = getattr(model.rules, name)
        if option.choices:
            choices = {spelled_value(choice): label for choice, label in option.choices.items()}
            fields.append(html.select(option.label, "option", name, choices, spelled_value(value)))
        else:
            text = "" if value is None else spelled_value(value).replace(",", " ")
            numeric = None if isinstance(value, tuple) else "numeric"
            fields.append(
                html.input(
                    option.label,
                    "option",
                    name,
                    text,
                    inputmode=numeric,
                    placeholder=value is None and say("none"),
                )
            )
    return html.panel("options", say("Rule options"), fields)


def keep(model: ExplorerState, html: HtmlBuilder) -> Html:
    warning = not model.hands_open and html.tag(
        "p.bx-help",
        say("A link, a position or a record holds the hidden cards too, and shows them to whoever opens it."),
    )
    upload = html.tag(
        "input", type="file", accept=".txt,text/plain", data_do="load-file", data_most=limits.FILE_BYTES
    )
    box = html.tag("textarea", rows=3, spellcheck="false", autocapitalize="off")
    return html.panel(
        "keep",
        say("Save and load"),
        warning,
        html.row(
            html.book_url is not None and html.button(say("Copy link"), "copy-link"),
            html.button(say("Copy position"), "copy-position"),
            not model.editor and html.button(say("Save record"), "save-record"),
            (
                html.button(say("Save {kind}", kind=kind.upper()), "save-picture", kind)
                for kind in ("svg", "png")
            ),
        ),
        html.tag(
            "label.bx-field", html.tag("span", say("A position, a record or a link")), box, data_key="box"
        ),
        html.row(html.button(say("Load from the box"), "paste")),
        html.tag("label.bx-field", html.tag("span", say("Load a record from a file")), upload),
    )
