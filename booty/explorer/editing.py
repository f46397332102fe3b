"""Actions that change the draft, the rule options and the scores."""

from contextlib import suppress
from typing import Any, cast

from booty.core.errors import BadInput, IllegalMove, ImpossiblePosition
from booty.core.game import GameState
from booty.core.text import pick
from booty.core.words import say
from booty.explorer.desk import Action, Desk, Event, Mode
from booty.explorer.editor import Editor
from booty.explorer.notes import Note
from booty.explorer.playing import dealt

MODES = {"play": say("Play"), "edit": say("Set up"), "try": say("Try any card"), "scores": say("Scores")}


def _editor(desk: Desk) -> Editor:
    if desk.editor is None:
        # In a seat's view the draft starts from what that seat knows.
        desk.editor = desk.kit.editor(desk.state.rules, desk.visible.to_json())
    if desk.mode not in ("edit", "try"):
        desk.mode = "edit"
    return desk.editor


def is_untouched(desk: Desk, editor: Editor) -> bool:
    fresh = desk.kit.editor(desk.state.rules, desk.visible.to_json())
    return (editor.rules, editor.draft) == (fresh.rules, fresh.draft)


def mode(desk: Desk, event: Event) -> None:
    wanted = cast(Mode, pick(event.value, MODES, say("a part of the explorer")))
    if wanted == "play" and desk.editor:
        if is_untouched(desk, desk.editor):
            desk.editor = None
        else:
            desk.mode = "edit"
            play_draft(desk, event)
    elif wanted in ("edit", "try"):
        _editor(desk).tried = ""
    desk.mode = wanted


def play_draft(desk: Desk, event: Event) -> None:
    try:
        state = _editor(desk).state()
    except ImpossiblePosition:
        raise BadInput(
            say("This position cannot be played yet. Mend what is listed, or go back to the game.")
        ) from None
    desk.begin(desk.session.with_game(state))


def drop_draft(desk: Desk, event: Event) -> None:
    desk.editor, desk.mode = None, "play"


def select(desk: Desk, event: Event) -> None:
    editor = _editor(desk)
    if event.value not in [spot.place for spot in editor.spots(editor.position())]:
        editor.check_place(event.value)
    editor.selected = "" if editor.selected == event.value else event.value


def put(desk: Desk, event: Event) -> None:
    editor = _editor(desk)
    editor.put(editor.selected, event.value)
    editor.settle()


def remove(desk: Desk, event: Event) -> None:
    editor, (place, card) = _editor(desk), event.value
    with suppress(ValueError):  # A second tap may arrive before the card has gone from the screen.
        editor.cards_at(place).remove(card)
    editor.settle()


def change(desk: Desk, event: Event) -> None:
    editor, (what, *value) = _editor(desk), event.value
    editor.change(what, value[0] if value else event.text)
    editor.settle()
    if editor.tried not in editor.cards_to_try():
        editor.tried = ""


def clear(desk: Desk, event: Event) -> None:
    editor = _editor(desk)
    editor.clear()
    editor.selected = editor.tried = ""


def random_draft(desk: Desk, event: Event) -> None:
    desk.editor, desk.mode = desk.kit.editor(desk.rules, dealt(desk, desk.rules).to_json()), "edit"


def presets(game: str) -> dict[str, Any]:
    from booty.explorer.examples import EXAMPLES  # Only the editor needs them.

    return {key: example for key, example in EXAMPLES.items() if example.position.startswith(game)}


def preset(desk: Desk, event: Event) -> None:
    if event.text:
        examples = presets(desk.game.name)
        state = examples[pick(event.text, examples, say("an example"))].state()
        desk.editor, desk.mode = desk.kit.editor(state.rules, state.to_json()), "edit"


def try_card(desk: Desk, event: Event) -> None:
    editor = _editor(desk)
    desk.mode, editor.tried = "try", pick(event.value, editor.cards_to_try(), say("an unused card"))


def option(desk: Desk, event: Event) -> None:
    """Switches an option on the position at hand."""
    kind = desk.game.rules
    name = pick(event.value, kind.declared(), say("an option of this game"))
    others = [word for word in desk.rules.spelled().split() if not word.startswith(f"{name}=")]
    value = ",".join(event.text.replace(",", " ").split()) or "null"
    rules = kind.parse(" ".join([*others, f"{name}={value}"]))
    if desk.editor:
        desk.editor.rules = rules
        desk.editor.settle()
        if desk.editor.tried not in desk.editor.cards_to_try():
            desk.editor.tried = ""
        return
    series, lifted = desk.session.series, desk.lifted
    if state := _under(desk, rules):
        comments = [step.comment for step in desk.session.lines.line()]
        desk.begin(desk.session.with_game(state))
        desk.session.series, desk.lifted = series, lifted
        if state.history:
            for step, comment in zip(desk.session.lines.line(), comments, strict=False):
                step.comment = comment
    else:
        editor = _editor(desk)
        editor.rules = rules
        editor.settle()
        desk.moment.note = Note(
            (say("The position does not fit that option. Mend it here, or deal again."),), "no"
        )


def _under(desk: Desk, rules: Any) -> GameState | None:
    """The same position under other rules, with its moves if they still lead there."""
    now, game = desk.state, desk.game
    with suppress(ImpossiblePosition, IllegalMove):
        replayed = game.load(now.start.to_json(), rules)
        for turn in now.history:
            replayed = replayed.play(turn.move)
        if replayed.to_json() == now.to_json():
            return replayed
    with suppress(ImpossiblePosition):
        return game.load(now.to_json(), rules)
    editor = desk.kit.editor(rules, now.to_json())
    editor.settle()
    with suppress(ImpossiblePosition):
        return editor.state()
    if not now.history and len(editor.cards_used()) >= len(game.deck(now.rules)) - 2:
        desk.moment.note = Note((say("That option changes the deck, so the cards were dealt again."),))
        how = {"starter": now.turn} if game.name == "ring" else {}
        return cast(GameState, dealt(desk, rules, **how))
    return None


def tally(desk: Desk, event: Event) -> None:
    what, value = event.value
    if what == "name":
        desk.tally.rename(value, event.text)
    elif what == "bring-back" and desk.earlier_scores:
        desk.tally.restore(desk.earlier_scores)
        desk.earlier_scores = None
    else:
        if what in ("clear", "players"):
            desk.earlier_scores = desk.tally.stored()
        desk.tally.change(what, value, event.text)


ACTIONS: dict[str, Action] = {
    "mode": mode,
    "play-draft": play_draft,
    "drop-draft": drop_draft,
    "select": select,
    "put": put,
    "remove": remove,
    "change": change,
    "clear": clear,
    "random-draft": random_draft,
    "preset": preset,
    "try": try_card,
    "option": option,
    "tally": tally,
}
