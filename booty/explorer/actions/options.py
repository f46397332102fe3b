"""The action that switches a rule option."""

from contextlib import suppress
from typing import Any

from booty.core.errors import IllegalMove, ImpossiblePosition
from booty.core.game import GameState
from booty.core.i18n import say
from booty.core.parsing import pick
from booty.explorer.actions.edit import open_editor
from booty.explorer.actions.play import dealt
from booty.explorer.notes import Note
from booty.explorer.state import Event, ExplorerState


def option(model: ExplorerState, event: Event) -> None:
    """Switches an option on the position at hand."""
    name = pick(event.value, model.rules.declared(), say("an option of this game"))
    value = ",".join(event.text.replace(",", " ").split()) or "null"
    rules = model.rules.with_options(f"{name}={value}")
    if model.editor:
        model.editor.switch_to(rules)
        return
    series, lifted = model.session.series, model.lifted
    if state := _under(model, rules):
        comments = [step.comment for step in model.session.tree.line()]
        model.begin(model.session.with_game(state))
        model.session.series, model.lifted = series, lifted
        if state.history:
            for step, comment in zip(model.session.tree.line(), comments, strict=False):
                step.comment = comment
    else:
        open_editor(model).switch_to(rules)
        model.feedback.note = Note(
            (say("The position does not fit that option. Mend it here, or deal again."),), "no"
        )


def _under(model: ExplorerState, rules: Any) -> GameState | None:
    """The same position under other rules, with its moves if they still lead there."""
    now, game = model.state, model.game
    with suppress(ImpossiblePosition, IllegalMove):
        replayed = game.state_from(now.start.with_rules(rules))
        for turn in now.history:
            replayed = replayed.play(turn.move)
        if replayed.to_json() == now.to_json():
            return replayed
    with suppress(ImpossiblePosition):
        return game.state_from(now.with_rules(rules))
    editor = model.ui.editor(now)
    editor.switch_to(rules)
    with suppress(ImpossiblePosition):
        return editor.state()
    if not now.history and len(editor.cards_used()) >= len(now.rules.deck()) - 2:
        model.feedback.note = Note((say("That option changes the deck, so the cards were dealt again."),))
        return dealt(model, rules, None, now.turn)
    return None


ACTIONS = (option,)
