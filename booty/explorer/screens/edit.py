"""The screens for a draft: setting it up, and trying any card on it."""

from functools import reduce
from typing import Any

from booty.content.book import book_of
from booty.core.art import Box
from booty.core.errors import Fault, ImpossiblePosition
from booty.core.i18n import all_of, capitalised, listed, say
from booty.explorer.editor import Editor
from booty.explorer.markup import Html, HtmlBuilder, placed
from booty.explorer.notes import Note
from booty.explorer.screens import panels
from booty.explorer.screens.stage import Screen, stage, status, zoom_buttons
from booty.explorer.state import ExplorerState


def set_up(model: ExplorerState, editor: Editor) -> Screen:
    html = model.html
    position, faults = editor.draft, editor.faults()
    blank = not any(position.hands)
    # With no hands at all the validator sees a finished game, but the reader has only just begun.
    listed_faults = [fault for fault in faults if not (blank and fault.place in editor.settled_at_the_end)]
    faulty = {fault.place for fault in listed_faults}
    spots = editor.spots()
    picture = model.ui.board.picture(position, model.language, details=model.details)
    picture = picture._replace(box=reduce(Box.joined, (spot.box for spot in spots), picture.box))
    places = [spot.place for spot in spots]
    tab_stop = editor.selected if editor.selected in places else places[len(places) // 2]
    buttons = (
        html.button(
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
    if model.feedback.note:
        note = model.feedback.note.then(note) if listed_faults else model.feedback.note
    examples = {key: example.title for key, example in book_of(model.game).examples.items()}
    starts = html.tag(
        "div.bx-row",
        html.button(say("Clear"), "clear"),
        html.button(say("Random deal"), "random-draft"),
        html.tag(
            "span.bx-grow",
            html.select(say("Example"), "preset", None, {"": say("Examples…"), **examples}, ""),
        ),
        data_key="starts",
    )
    side = [
        html.tag("div.bx-turn", editor.spot_tools(html), data_key="turn"),
        status(html, note),
        html.tag(
            "div.bx-row",
            html.button(say("Try any card"), "mode", "try", ".bx-primary"),
            html.button(say("Play from here"), "play-draft", disabled=bool(faults)),
            html.button(say("Who wins if it ends now?"), "who-wins"),
            html.button(say("Back to the game"), "drop-draft"),
            data_key="tools",
        ),
        _mover(model, editor, position, faulty),
        editor.forms(html, faulty),
        panels.options(model, html),
        panels.keep(model, html),
    ]
    return Screen(
        _columns(model, html, [starts, stage(model, picture, spots=buttons)], position, side), picture
    )


def try_any_card(model: ExplorerState, editor: Editor) -> Screen:
    html = model.html
    position, judged, assumption = editor.draft, None, None
    note = Note((say("Choose who plays, then any unused card. No hands or colours are needed."),))
    if editor.tried:
        try:
            judged, assumed = editor.trial()
        except ImpossiblePosition as error:
            note = _faults_note(editor, list(error.faults))
        else:
            model.feedback.pick, position = editor.tried, judged
            if assumed:
                assumption = html.tag(
                    "p.bx-help", say("Assumed: {facts}.", facts=all_of(assumed)), data_key="assumed"
                )
    picture = model.ui.board.picture(position, model.language, details=model.details)
    face = judged and html.tag(
        "span", model.game.card_face(editor.tried), data_face=editor.tried, hidden=True
    )
    side = [
        status(html, model.feedback.note or note),
        assumption,
        _mover(model, editor, position, set()),
        html.tag(
            "div.bx-turn",
            editor.palette(html, "try-card", editor.draft.rules.deck()),
            face,
            data_key="turn",
        ),
        html.tag(
            "div.bx-row",
            html.button(say("Change the board"), "mode", "edit"),
            html.button(say("Who wins if it ends now?"), "who-wins"),
            panels.details_switch(model, html),
            data_key="tools",
        ),
        panels.options(model, html),
    ]
    page = _columns(model, html, [stage(model, picture)], position, side)
    return Screen(page, picture, judged, (editor.tried,) if judged else ())


def _columns(
    model: ExplorerState, html: HtmlBuilder, main: list[Html], position: Any, side: list[Any]
) -> Html:
    board = model.ui.board
    facts = board.zooms and html.tag(
        "div.bx-facts", board.facts(html, position, position), zoom_buttons(html), data_key="facts"
    )
    return html.tag("div.bx-columns", html.tag("div.bx-main", main, facts), html.tag("div.bx-side", side))


def _faults_note(editor: Editor, faults: list[Fault]) -> Note:
    return Note(
        tuple(listed([capitalised(editor.place_name(f.place)), f.phrase], ": ") for f in faults), "no"
    )


def _mover(model: ExplorerState, editor: Editor, position: Any, faulty: set[str]) -> Html:
    html = model.html
    seats = (
        html.button(
            model.game.seat_name(seat), "change", ["turn", seat], aria_pressed=seat == editor.draft.turn
        )
        for seat in position.seats
    )
    choices = html.tag("div.bx-choices.bx-grow", seats, role="group", aria_label=say("Mover"))
    return html.tag(
        "div.bx-row", html.tag("b", say("Mover"), data_fault="turn" in faulty), choices, data_key="mover"
    )
