"""The action that switches a rule option."""

from contextlib import suppress
from dataclasses import replace

from booty.core.errors import BadInput, IllegalMove, ImpossiblePosition
from booty.core.i18n import Phrase, say
from booty.core.input.parsing import pick, spelled_value, tidy, typed_value
from booty.core.options import NONE
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.explorer.play.start_actions import dealt
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup.actions import STILL_KEPT, draft_of, revise
from booty.explorer.setup.draft import Draft
from booty.explorer.state import SWITCHED, Event, ExplorerState
from booty.explorer.view.notes import Note


def option(model: ExplorerState, event: Event) -> None:
    page, choices, item = model.page, model.new_game, model.item
    before = choices.rules if page == "new" else model.rules
    if (rules := with_option(before, event, model.language)) == before:
        return
    if page == "new":
        model.remember(replace(choices, rules=rules))
    elif isinstance(item, ScoreSheet):
        item.switch_to(rules)
    elif isinstance(item, Draft):
        editor = item.editor.copy()
        editor.switch_to(rules)
        revise(model, editor, loses=editor.draft.with_rules(before) != item.editor.draft)
    elif not _continue_under(model, rules):
        draft = draft_of(model)
        draft.editor.switch_to(rules)
        model.begin_copy(draft, SWITCHED)
        unfit = say("The position does not fit that option, so here is a copy to mend.")
        model.feedback.note, page = Note((unfit,), "no"), ""
    model.page = page


def with_option(rules: GameRules, event: Event, language: str) -> GameRules:
    name = pick(event.value, rules.declared(), say("an option of this game"))
    words, default = tidy(event.text).replace(",", " ").split(), getattr(type(rules), name)
    text = " ".join(words)
    value = words if rules.declared()[name].is_list else typed_value(text)
    if default is None and text.lower() in ("", NONE.text(), NONE.text(language)):
        value = None
    try:
        return replace(rules, **{name: value})
    except BadInput as error:
        raise BadInput(_with_labels(error.phrase, rules)) from None


def _with_labels(phrase: Phrase, rules: GameRules) -> Phrase:
    """Calls an option, and the values that follow it, what the screen calls them."""
    labels = {name: option.label for name, option in rules.declared().items()}
    values = []
    for key, value in phrase.values:
        if isinstance(value, str) and value in labels:
            choices = rules.declared()[value].choices if value in rules.declared() else {}
            value = labels[value]
            labels |= {spelled_value(c): say("“{words}”", words=label) for c, label in choices.items()}
        values.append((key, value))
    return phrase._replace(values=tuple(values))


def _continue_under(model: ExplorerState, rules: GameRules) -> bool:
    """Goes on from the same position in a copy of the game, if the position fits the rules."""
    old = model.session
    model.feedback.note = STILL_KEPT
    if not (state := _under(model, rules)):
        return False
    new = old.with_game(state)
    new.series, new.earlier = old.series, list(old.earlier)
    if state.history:
        for step, original in zip(new.tree.line(), old.tree.line(), strict=False):
            step.comment = original.comment
    model.begin_copy(new, SWITCHED)
    return True


def _under(model: ExplorerState, rules: GameRules) -> GameState | None:
    """The same position under other rules, with its moves if they still lead there."""
    now, game = model.session.state, model.game
    whole_deal = not now.history and len(model.ui.editor(now).cards_used()) >= len(now.rules.deck()) - 2
    before, after = (game.deal(each, len(now.seats), 0) for each in (now.rules, rules))
    # An option that only says how to deal can do nothing for cards that have been dealt.
    only_deals = rules.deck() == now.rules.deck() and before.hands != after.hands
    if only_deals or (whole_deal and _hand_sizes(now) == _hand_sizes(before) != _hand_sizes(after)):
        return _dealt_again(model, rules)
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
        return game.state_from(editor.draft)
    return _dealt_again(model, rules) if whole_deal else None


def _hand_sizes(state: GameState) -> list[int]:
    return [len(state.hand(seat)) for seat in state.seats]


def _dealt_again(model: ExplorerState, rules: GameRules) -> GameState:
    again = Note((say("That option changes the deal, so the cards were dealt again."),))
    model.feedback.note, now = again.then(STILL_KEPT), model.session.state
    return dealt(model, rules, len(now.seats), now.start.turn)


ACTIONS = (option,)
