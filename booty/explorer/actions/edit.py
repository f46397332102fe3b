"""Actions that change the editor's draft."""

from contextlib import suppress
from typing import Any, cast

from booty.core.errors import BadInput, ImpossiblePosition
from booty.core.i18n import say
from booty.core.parsing import pick
from booty.explorer.actions.play import dealt
from booty.explorer.editor import Editor
from booty.explorer.state import Event, ExplorerState, Mode

MODES = {"play": say("Play"), "edit": say("Set up"), "try": say("Try any card"), "scores": say("Scores")}


def open_editor(model: ExplorerState) -> Editor:
    if model.editor is None:
        # In a seat's view the draft starts from what that seat knows.
        model.editor = model.ui.editor(model.state.rules, model.visible.to_json())
    if model.mode not in ("edit", "try"):
        model.mode = "edit"
    return model.editor


def is_untouched(model: ExplorerState, editor: Editor) -> bool:
    fresh = model.ui.editor(model.state.rules, model.visible.to_json())
    return (editor.rules, editor.draft) == (fresh.rules, fresh.draft)


def mode(model: ExplorerState, event: Event) -> None:
    wanted = cast(Mode, pick(event.value, MODES, say("a part of the explorer")))
    if wanted == "play" and model.editor:
        if is_untouched(model, model.editor):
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
    if event.value not in [spot.place for spot in editor.spots(editor.position())]:
        editor.check_place(event.value)
    editor.selected = "" if editor.selected == event.value else event.value


def put(model: ExplorerState, event: Event) -> None:
    editor = open_editor(model)
    editor.put(editor.selected, event.value)
    editor.settle()


def remove(model: ExplorerState, event: Event) -> None:
    editor, (place, card) = open_editor(model), event.value
    with suppress(ValueError):  # A second tap may arrive before the card has gone from the screen.
        editor.cards_at(place).remove(card)
    editor.settle()


def change(model: ExplorerState, event: Event) -> None:
    editor, (what, *value) = open_editor(model), event.value
    editor.change(what, value[0] if value else event.text)
    editor.settle()
    if editor.tried not in editor.cards_to_try():
        editor.tried = ""


def clear(model: ExplorerState, event: Event) -> None:
    editor = open_editor(model)
    editor.clear()
    editor.selected = editor.tried = ""


def random_draft(model: ExplorerState, event: Event) -> None:
    model.editor, model.mode = model.ui.editor(model.rules, dealt(model, model.rules).to_json()), "edit"


def presets(game: str) -> dict[str, Any]:
    from booty.explorer.examples import EXAMPLES  # Only the editor needs them.

    return {key: example for key, example in EXAMPLES.items() if example.position.startswith(game)}


def preset(model: ExplorerState, event: Event) -> None:
    if event.text:
        examples = presets(model.game.name)
        state = examples[pick(event.text, examples, say("an example"))].state()
        model.editor, model.mode = model.ui.editor(state.rules, state.to_json()), "edit"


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
