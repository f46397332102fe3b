"""The screens for a draft: setting it up, and trying any card on it."""

from functools import reduce
from typing import Any

from booty.core.art import Box
from booty.core.errors import Fault, ImpossiblePosition
from booty.core.words import all_of, capitalised, listed, say
from booty.explorer.desk import Desk
from booty.explorer.editing import presets
from booty.explorer.editor import Editor
from booty.explorer.notes import Note
from booty.explorer.pen import Html, Pen, placed
from booty.explorer.screens import panels
from booty.explorer.screens.stage import Screen, stage, status, zoom_buttons


def set_up(desk: Desk, editor: Editor) -> Screen:
    pen = desk.pen
    position, faults = editor.position(), editor.inspect()[1]
    blank = not any(position.hands)
    # With no hands at all the validator sees a finished match, but the reader has only just begun.
    listed_faults = [fault for fault in faults if not (blank and fault.place in ("colours", "call"))]
    faulty = {fault.place for fault in listed_faults}
    spots = editor.spots(position)
    picture = desk.kit.board.picture(position, desk.language, details=desk.details)
    picture = picture._replace(box=reduce(Box.joined, (spot.box for spot in spots), picture.box))
    places = [spot.place for spot in spots]
    tab_stop = editor.selected if editor.selected in places else places[len(places) // 2]
    buttons = (
        pen.button(
            None,
            "select",
            spot.place,
            ".bx-spot",
            style=placed(spot.box.grown(-3), picture.box),
            aria_label=spot.name,
            aria_pressed=spot.place == editor.selected,
            data_fault=spot.place in faulty,
            data_key=spot.place,
            tabindex=0 if spot.place == tab_stop else -1,
        )
        for spot in spots
    )
    if listed_faults:
        note = _faults_note(editor, listed_faults)
    elif blank:
        note = Note(
            (say("With the board set up, try any card. To play on from here, fill in the hands too."),)
        )
    else:
        note = Note((say("This position can be played."),), "yes")
    if desk.moment.note:
        note = desk.moment.note.then(note) if listed_faults else desk.moment.note
    examples = {key: example.title for key, example in presets(desk.game.name).items()}
    starts = pen.tag(
        "div.bx-row",
        pen.button(say("Clear"), "clear"),
        pen.button(say("Random deal"), "random-draft"),
        pen.tag(
            "span.bx-grow", pen.select(say("Example"), "preset", None, {"": say("Examples…"), **examples}, "")
        ),
        data_key="starts",
    )
    side = [
        pen.tag("div.bx-turn", editor.spot_tools(pen), data_key="turn"),
        status(pen, note),
        pen.tag(
            "div.bx-row",
            pen.button(say("Try any card"), "mode", "try", ".bx-primary"),
            pen.button(say("Play from here"), "play-draft", disabled=bool(faults)),
            pen.button(say("Who wins if it ends now?"), "who-wins"),
            pen.button(say("Back to the game"), "drop-draft"),
            data_key="tools",
        ),
        _mover(desk, editor, position, faulty),
        editor.forms(pen, faulty),
        panels.options(desk, pen),
        panels.keep(desk, pen),
    ]
    return Screen(_columns(desk, pen, [starts, stage(desk, picture, spots=buttons)], position, side), picture)


def try_any_card(desk: Desk, editor: Editor) -> Screen:
    pen = desk.pen
    position, judged, assumption = editor.position(), None, None
    note = Note((say("Choose who plays, then any unused card. No hands or colours are needed."),))
    if editor.tried:
        try:
            judged, assumed = editor.trial()
        except ImpossiblePosition as error:
            note = _faults_note(editor, list(error.faults))
        else:
            desk.moment.pick, position = editor.tried, judged
            if assumed:
                assumption = pen.tag(
                    "p.bx-help", say("Assumed: {facts}.", facts=all_of(assumed)), data_key="assumed"
                )
    picture = desk.kit.board.picture(position, desk.language, details=desk.details)
    face = judged and pen.tag("span", desk.game.card_face(editor.tried), data_face=editor.tried, hidden=True)
    side = [
        status(pen, desk.moment.note or note),
        assumption,
        _mover(desk, editor, position, set()),
        pen.tag(
            "div.bx-turn", editor.palette(pen, "try", desk.game.deck(editor.rules)), face, data_key="turn"
        ),
        pen.tag(
            "div.bx-row",
            pen.button(say("Change the board"), "mode", "edit"),
            pen.button(say("Who wins if it ends now?"), "who-wins"),
            panels.strengths_switch(desk, pen),
            data_key="tools",
        ),
        panels.options(desk, pen),
    ]
    html = _columns(desk, pen, [stage(desk, picture)], position, side)
    return Screen(html, picture, judged, (editor.tried,) if judged else ())


def _columns(desk: Desk, pen: Pen, main: list[Html], position: Any, side: list[Any]) -> Html:
    board = desk.kit.board
    facts = board.zooms and pen.tag(
        "div.bx-facts", board.facts(pen, position, position), zoom_buttons(pen), data_key="facts"
    )
    return pen.tag("div.bx-columns", pen.tag("div.bx-main", main, facts), pen.tag("div.bx-side", side))


def _faults_note(editor: Editor, faults: list[Fault]) -> Note:
    return Note(
        tuple(listed([capitalised(editor.place_name(f.place)), f.phrase], ": ") for f in faults), "no"
    )


def _mover(desk: Desk, editor: Editor, position: Any, faulty: set[str]) -> Html:
    pen = desk.pen
    seats = (
        pen.button(
            desk.game.seat_name(seat), "change", ["turn", seat], aria_pressed=seat == editor.draft["turn"]
        )
        for seat in position.seats
    )
    choices = pen.tag("div.bx-choices.bx-grow", seats, role="group", aria_label=say("Mover"))
    return pen.tag(
        "div.bx-row", pen.tag("b", say("Mover"), data_fault="turn" in faulty), choices, data_key="mover"
    )
