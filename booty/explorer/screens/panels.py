"""The folding panels beside a full explorer's board."""

from typing import Any

from booty.battle.dealing import FEWEST_PLAYERS, MOST_PLAYERS
from booty.core import limits
from booty.core.text import spelled_value
from booty.core.words import Phrase, listed, say
from booty.explorer import notes
from booty.explorer.desk import Desk
from booty.explorer.lines import Step
from booty.explorer.pen import Html, Pen
from booty.explorer.ring.scores import series_sheet
from booty.explorer.session import BOTS, OPEN, PASSED_ROUND
from booty.ring.series import MATCHES, Result, result_of


def for_play(desk: Desk, pen: Pen) -> Html:
    series = None
    if desk.session.series is not None:
        title = say("Series: match {number} of {all}", number=len(desk.session.series) + 1, all=MATCHES)
        series = pen.panel("series", title, series_sheet(pen, series_results(desk)), open=True)
    return pen.html(
        series,
        pen.panel("new", say("New game"), _new_game(desk, pen), open=True),
        pen.panel("seats", say("At the table"), seats(desk, pen, pile=desk.hands_open)),
        pen.panel("moves", say("Moves"), _moves(desk, pen)),
        pen.panel("players", say("Players and bots"), _players(desk, pen)),
        options(desk, pen),
        keep(desk, pen),
    )


def series_results(desk: Desk) -> list[Result]:
    """The series so far, with the present match if it is over."""
    match: Any = desk.state
    if desk.session.series is None:
        return []
    return desk.session.series + ([result_of(match)] if match.outcome else [])


def strengths_switch(desk: Desk, pen: Pen) -> Html | None:
    if desk.game.name != "ring":
        return None
    return pen.button(say("Strengths"), "details", aria_pressed=desk.details)


def seats(desk: Desk, pen: Pen, *, pile: bool) -> Html:
    game, visible = desk.game, desk.visible

    def cards(held: tuple[str, ...]) -> Html:
        return pen.row(
            pen.tag("span.bx-mini", game.card_face(c), role="img", aria_label=game.card_name(c)) for c in held
        )

    rows = []
    for seat in desk.state.seats:
        held, count = visible.hand(seat), len(desk.state.hand(seat))
        size = pen.tag("span.bx-help", say("Cards in hand: {count}", count=count))
        rows.append(pen.tag("li", _standing(desk, pen, seat), size, bool(held) and cards(held)))
    if pile and (stack := getattr(visible, "pile", ())):
        top = stack if desk.task else stack[: len(desk.state.seats) * 3]
        rows.append(
            pen.tag("li", pen.tag("div.bx-facts", pen.tag("b", say("Top of the draw pile"))), cards(top))
        )
    return pen.tag("ul.bx-seats", rows, data_key="seats")


def standings(desk: Desk, pen: Pen) -> Html:
    """Each seat's colours or score, without the hands."""
    return pen.tag(
        "ul.bx-seats",
        (pen.tag("li", _standing(desk, pen, seat)) for seat in desk.state.seats),
        data_key="seats",
    )


def _standing(desk: Desk, pen: Pen, seat: Any) -> Html:
    name = pen.tag("b", desk.game.seat_name(seat))
    return pen.tag("div.bx-facts", name, desk.kit.board.standing(pen, desk.visible, seat))


def _new_game(desk: Desk, pen: Pen) -> Html:
    if desk.game.name == "ring":
        extra = pen.button(say("Start a series"), "series")
    else:
        counts = {str(n): say("{count} players", count=n) for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}
        extra = pen.tag(
            "span.bx-grow", pen.select(say("Deal for"), "deal", None, counts, str(len(desk.state.seats)))
        )
    return pen.row(
        pen.button(say("Deal"), "deal"),
        pen.button(say("Play against bots"), "face-bots"),
        extra,
        desk.earlier_session and pen.button(say("Bring back the previous game"), "bring-back"),
    )


def _moves(desk: Desk, pen: Pen) -> Html:
    lines = desk.session.lines

    def entry(step: Step, label: object, kind: str = "") -> Html:
        return pen.button(
            label, "jump", step.number, f".bx-move{kind}", aria_current="step" if step is lines.here else None
        )

    line = lines.line()
    # A move that lies ahead, or was taken back, would show a card that is still hidden.
    known = lines.steps if desk.hands_open else line[: line.index(lines.here) + 1]

    def told(step: Step) -> Phrase:
        before, move = step.state.past
        return (
            notes.told(before, move)
            if step in known
            else listed([desk.game.seat_name(before.turn), "…"], " ")
        )

    items = []
    for count, step in enumerate(line):
        if step.before:
            others = (other for other in step.before.branches if other is not step)
            item = [
                entry(step, (pen.tag("small", count), told(step))),
                *(entry(other, say("or: {move}", move=told(other)), ".bx-other") for other in others),
            ]
        else:
            item = [entry(step, say("The start"))]
        items.append(
            pen.tag("li", item, bool(step.comment) and step in known and pen.tag("p.bx-help", step.comment))
        )
    here = lines.here
    comment = pen.input(
        say("Comment on this move"), "comment", here.number, here.comment, maxlength=limits.COMMENT_CHARACTERS
    )
    return pen.html(pen.tag("ol.bx-moves", items), comment)


def _players(desk: Desk, pen: Pen) -> Html:
    session, plain = desk.session, pen._replace(names=())
    views = {
        OPEN: say("all hands open"),
        PASSED_ROUND: say("pass and play"),
        **{
            key: say("only what {seat} sees", seat=desk.game.seat_name(seat))
            for key, seat in session.seats.items()
        },
    }
    rows = [pen.select(say("View"), "viewer", None, views, session.viewer)]
    for key, seat in session.seats.items():
        who = desk.game.seat_name(seat)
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
        rows.append(pen.tag("div.bx-pair", name, bot))
    return pen.html(rows)


def options(desk: Desk, pen: Pen) -> Html:
    fields, pen = [], pen._replace(names=())
    for name, option in desk.game.rules.declared().items():
        value = getattr(desk.rules, name)
        if option.choices:
            choices = {spelled_value(choice): label for choice, label in option.choices.items()}
            fields.append(pen.select(option.label, "option", name, choices, spelled_value(value)))
        else:
            text = "" if value is None else spelled_value(value).replace(",", " ")
            numeric = None if isinstance(value, tuple) else "numeric"
            fields.append(
                pen.input(
                    option.label,
                    "option",
                    name,
                    text,
                    inputmode=numeric,
                    placeholder=value is None and say("none"),
                )
            )
    return pen.panel("options", say("Rule options"), fields)


def keep(desk: Desk, pen: Pen) -> Html:
    warning = not desk.hands_open and pen.tag(
        "p.bx-help",
        say("A link, a position or a record holds the hidden cards too, and shows them to whoever opens it."),
    )
    upload = pen.tag(
        "input", type="file", accept=".txt,text/plain", data_do="load-file", data_most=limits.FILE_BYTES
    )
    box = pen.tag("textarea", rows=3, spellcheck="false", autocapitalize="off")
    return pen.panel(
        "keep",
        say("Save and load"),
        warning,
        pen.row(
            pen.book_url is not None and pen.button(say("Copy link"), "copy-link"),
            pen.button(say("Copy position"), "copy-position"),
            not desk.editor and pen.button(say("Save record"), "save-record"),
            (
                pen.button(say("Save {kind}", kind=kind.upper()), "save-picture", kind)
                for kind in ("svg", "png")
            ),
        ),
        pen.tag(
            "label.bx-field", pen.tag("span", say("A position, a record or a link")), box, data_key="box"
        ),
        pen.row(pen.button(say("Load from the box"), "paste")),
        pen.tag("label.bx-field", pen.tag("span", say("Load a record from a file")), upload),
    )
