"""Actions that change the editor's draft."""

from dataclasses import replace
from typing import cast

from booty.content.book import book_of
from booty.core.errors import BadInput, ImpossiblePosition
from booty.core.i18n import say
from booty.core.parsing import pick
from booty.core.tuples import without
from booty.explorer.actions.play import dealt
from booty.explorer.editor import Editor
from booty.explorer.state import Event, ExplorerState, Mode

MODES = {"play": say("Play"), "edit": say("Set up"), "try": say("Try any card"), "scores": say("Scores")}


def open_editor(model: ExplorerState) -> Editor:
    if model.editor is None:
        # In a seat's view the draft starts from what that seat knows.
        model.editor = model.ui.editor(model.visible)
    if model.mode not in ("edit", "try"):
        model.mode = "edit"
    return model.editor


def mode(model: ExplorerState, event: Event) -> None:
    wanted = cast(Mode, pick(event.value, MODES, say("a part of the explorer")))
    if wanted == "play" and model.editor:
        if model.editor.draft == model.ui.editor(model.visible).draft:
            model.editor = None
        else:
            model.mode = "edit"
            play_draft(model, event)
    elif wanted in ("edit", "try"):
        open_editor(model).tried = ""
    model.mode = wanted


def play_draft(model: ExplorerState, event: Event) -> None:
    try:
        state = open_editor(model).state()
    except ImpossiblePosition:
        raise BadInput(
            say("This position cannot be played yet. Mend what is listed, or go back to the game.")
        ) from None
    model.begin(model.session.with_game(state))


def drop_draft(model: ExplorerState, event: Event) -> None:
    model.editor, model.mode = None, "play"


def select(model: ExplorerState, event: Event) -> None:
    editor = open_editor(model)
    if event.value not in [spot.place for spot in editor.spots()]:
        editor.check_place(event.value)
    editor.selected = "" if editor.selected == event.value else event.value


def put(model: ExplorerState, event: Event) -> None:
    editor = open_editor(model)
    editor.put(editor.selected, event.value)
    editor.settle()


def remove(model: ExplorerState, event: Event) -> None:
    editor, (place, card) = open_editor(model), event.value
    # A second tap may arrive before the card has gone from the screen.
    if card in editor.cards_at(place):
        editor.set_cards(place, without(editor.cards_at(place), card))
    editor.settle()


def change(model: ExplorerState, event: Event) -> None:
    editor, (what, *value) = open_editor(model), event.value
    editor.change(what, value[0] if value else event.text)
    editor.settle()


def clear(model: ExplorerState, event: Event) -> None:
    editor = open_editor(model)
    editor.clear()
    editor.selected = editor.tried = ""


def random_draft(model: ExplorerState, event: Event) -> None:
    model.editor, model.mode = model.ui.editor(dealt(model, model.rules)), "edit"


def preset(model: ExplorerState, event: Event) -> None:
    if event.text:
        examples = book_of(model.game).examples
        state = examples[pick(event.text, examples, say("an example"))].state()
        # The example's options, with whatever house rules are being played here.
        rules = replace(model.rules, **state.rules.to_json())
        model.editor, model.mode = model.ui.editor(state.with_rules(rules)), "edit"


def try_card(model: ExplorerState, event: Event) -> None:
    editor = open_editor(model)
    model.mode, editor.tried = "try", pick(event.value, editor.cards_to_try(), say("an unused card"))


ACTIONS = (
    mode,
    play_draft,
    drop_draft,
    select,
    put,
    remove,
    change,
    clear,
    random_draft,
    preset,
    try_card,
)
