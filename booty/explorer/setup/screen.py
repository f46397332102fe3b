"""The screens for a set-up: putting it together, and trying any card on it."""

from functools import reduce

from booty.core.art import Box, Picture
from booty.core.errors import Fault, ImpossiblePosition
from booty.core.i18n import capitalised, listed, say
from booty.explorer.setup.any_card import Trial
from booty.explorer.setup.editor import Editor
from booty.explorer.state import ExplorerState
from booty.explorer.view import notes, stage
from booty.explorer.view.markup import Html, placed
from booty.explorer.view.notes import Note
from booty.explorer.view.stage import Screen


def board(model: ExplorerState, picture: Picture | None = None, **layers: str) -> Html:
    editor = model.draft.editor
    pile_size = len(editor.lists().get("pile", ())) + len(editor.face_down.get("pile", ()))
    picture, facts = picture or _picture(model), stage.facts(model, editor.draft, pile_size)
    below = stage.zoom_bar(model, editor.draft, picture, facts) if model.ui.board.zooms else None
    return model.html.join(stage.stage(model, picture, **layers), below)


def _facts_apart(model: ExplorerState) -> Html | None:
    """With no zoom bar to hold them, they stand where they cannot push the board about."""
    return None if model.ui.board.zooms else stage.facts(model, model.draft.editor.draft, 0)


def _picture(model: ExplorerState) -> Picture:
    return model.ui.board.picture(model.html, model.draft.editor.draft, details=model.details)


def set_up(model: ExplorerState) -> Screen:
    html, editor = model.html, model.draft.editor
    faults, blank = editor.faults(), not (any(editor.draft.hands) or editor.face_down)
    # With no hands at all the validator sees a finished game, but the reader has only just begun.
    listed_faults = [fault for fault in faults if not (blank and fault.place in editor.settled_at_the_end)]
    faulty = {fault.place for fault in listed_faults}
    spots, picture = editor.spots(), _picture(model)
    picture = picture._replace(box=reduce(Box.joined, (spot.box for spot in spots), picture.box))
    places = [spot.place for spot in spots]
    tab_stop = editor.selected if editor.selected in places else places[len(places) // 2]
    buttons = html.join(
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
    names = (
        html.name_box(
            model.game.seat_name(seat), "name", str(seat), model.draft.seating.names.get(str(seat), "")
        )
        for seat in editor.draft.seats
    )
    # A new key for each spot puts its tools at the top, however far the forms had been scrolled.
    key = f"body-{editor.selected if editor.selected in places else ''}"
    body = html.tag(
        "div.bx-body",
        editor.spot_tools(html),
        _mover(model, faulty),
        editor.forms(html, faulty),
        _facts_apart(model),
        html.panel("names", say("Names"), html.tag("div.bx-names", names)),
        data_key=key,
    )
    tools = stage.tools(
        html,
        html.button(say("Undo"), "undo-edit", disabled=not model.draft.earlier),
        html.button(say("Try any card"), "mode", "try", ".bx-primary"),
        html.button(say("Play"), "play-draft", disabled=bool(faults) or not editor.card_count()),
    )
    return Screen(
        stage.frame(html, board(model, picture, spots=buttons), body, stage.status(model, note), tools),
        picture,
    )


def try_any_card(model: ExplorerState) -> Screen:
    html, draft, editor, feedback = model.html, model.draft, model.draft.editor, model.feedback
    picture, shown, trial = _picture(model), "", None
    note = Note((say("Choose who plays, then any unused card. No hands or colours are needed."),))
    try:
        trial = Trial(editor) if editor.tried else None
    except ImpossiblePosition as error:
        note = _faults_note(editor, list(error.faults))
    if trial:
        feedback.pick, feedback.show = editor.tried, draft.asked
    if trial and draft.asked:
        verdict = trial.explain(draft.asked)
        picture, shown = stage.previewed(model, picture, trial.state, verdict)
        feedback.note = feedback.note or notes.on_verdict(verdict)
    hand = f"hands.{editor.draft.turn}"
    body = html.tag(
        "div.bx-body",
        editor.palette(html, "try-card", editor.draft.rules.deck()),
        trial and html.tag("span", model.game.card_face(editor.tried), data_face=editor.tried, hidden=True),
        bool(editor.cards_at(hand))
        and html.group(editor.place_name(hand), html.cards(model.game, editor.cards_at(hand))),
        _facts_apart(model),
        data_key="body",
    )
    back = draft.origin and model.shelf.find(draft.origin)
    tools = stage.tools(
        html,
        html.button(say("Set up"), "mode", "edit"),
        html.button(say("Back to the game"), "resume", back.id) if back else None,
    )
    said = stage.status(model, feedback.note or note)
    page = stage.frame(html, board(model, picture, preview=shown), _mover(model, set()), body, said, tools)
    return (
        Screen(page, picture, trial.state, (editor.tried,), (), trial.explain)
        if trial
        else Screen(page, picture)
    )


def _faults_note(editor: Editor, faults: list[Fault]) -> Note:
    return Note(
        tuple(listed([capitalised(editor.place_name(f.place)), f.phrase], ": ") for f in faults), "no"
    )


def _mover(model: ExplorerState, faulty: set[str]) -> Html:
    html, position = model.html, model.draft.editor.draft
    seats = (
        html.button(model.game.seat_name(seat), "change", ["turn", seat], aria_pressed=seat == position.turn)
        for seat in position.seats
    )
    choices = html.tag("div.bx-choices.bx-grow", seats, role="group", aria_label=say("Mover"))
    return html.tag(
        "div.bx-row.bx-mover",
        html.tag("b", say("Mover"), data_fault="turn" in faulty),
        choices,
        data_key="mover",
    )
