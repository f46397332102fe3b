"""Actions that make a set-up, change it, and play from it."""

from dataclasses import replace

from booty.content.book import book_of
from booty.core.errors import BadInput, ImpossiblePosition
from booty.core.i18n import say
from booty.core.input.parsing import pick
from booty.core.tuples import without
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.session import Session
from booty.explorer.play.start_actions import dealt
from booty.explorer.setup.draft import Draft
from booty.explorer.setup.editor import UNKNOWN, Editor
from booty.explorer.state import Event, ExplorerState, Outdated
from booty.explorer.view.notes import Note

STILL_KEPT = Note((say("What was here before is still in Your games."),))


def draft_of(model: ExplorerState) -> Draft:
    return Draft.of(model.session, model.entry.id if model.entry else "")


def mode(model: ExplorerState, event: Event) -> None:
    """Setting up or trying cards, on the set-up at hand or on one that is taken from the game."""
    draft = draft_of(model) if isinstance(model.item, Session) else model.draft
    draft.trying, draft.editor.tried, draft.asked = event.value == "try", "", None
    if draft is not model.item:
        (model.begin_blank if draft.trying else model.begin)(draft)
    model.page = ""


def play_draft(model: ExplorerState, event: Event) -> None:
    draft = model.draft
    try:
        state = model.game.state_from(draft.editor.turned_up(model.rng))
    except ImpossiblePosition:
        draft.trying = False
        raise BadInput(say("This position cannot be played yet.")) from None
    model.begin(Session(MoveTree(state), draft.seating.at(state.seats)))


def select(model: ExplorerState, event: Event) -> None:
    editor = model.draft.editor
    if event.value not in [spot.place for spot in editor.spots()]:
        editor.check_place(event.value)
    editor.selected = "" if editor.selected == event.value else event.value


def put(model: ExplorerState, event: Event) -> None:
    editor = model.draft.editor.copy()
    if not editor.selected:
        raise Outdated
    editor.put(editor.selected, event.value)
    revise(model, editor)


def remove(model: ExplorerState, event: Event) -> None:
    editor, (place, card) = model.draft.editor.copy(), event.value
    if card == UNKNOWN:
        editor.face_down[place] = editor.face_down.get(place, ())[:-1]
    elif card in editor.cards_at(place):
        editor.set_cards(place, without(editor.cards_at(place), card))
    revise(model, editor)


def revise(model: ExplorerState, editor: Editor, *, loses: bool = False) -> None:
    """Changes the set-up. A change that drops other cards too is made on a copy."""
    editor.settle()
    before = model.draft.editor
    if loses:
        model.begin(replace(model.draft, editor=editor))
        model.feedback.note = STILL_KEPT
    if (editor.draft, editor.face_down) != (before.draft, before.face_down):
        model.draft.earlier += (before,)
    model.draft.editor, model.draft.asked = editor, None


def undo_edit(model: ExplorerState, event: Event) -> None:
    if (draft := model.draft).earlier:
        draft.editor, draft.earlier, draft.asked = draft.earlier[-1].copy(), draft.earlier[:-1], None


def change(model: ExplorerState, event: Event) -> None:
    before, (what, *value) = model.draft.editor, event.value
    editor = before.copy()
    editor.change(what, value[0] if value else event.text)
    editor.settle()
    removes_one = value == [None]
    revise(model, editor, loses=before.card_count() - editor.card_count() > removes_one)


def _begin_afresh(model: ExplorerState, editor: Editor) -> None:
    model.begin(Draft(editor))
    model.feedback.note = STILL_KEPT


def clear(model: ExplorerState, event: Event) -> None:
    editor = model.ui.editor(model.draft.editor.draft)
    editor.clear()
    _begin_afresh(model, editor)


def random_draft(model: ExplorerState, event: Event) -> None:
    _begin_afresh(model, model.ui.editor(dealt(model, model.rules, len(model.draft.editor.draft.seats))))


def preset(model: ExplorerState, event: Event) -> None:
    examples = book_of(model.game).examples
    state = examples[pick(event.value, examples, say("an example"))].state()
    # The example's options, with whatever house rules are being played here.
    _begin_afresh(model, model.ui.editor(state.with_rules(replace(model.rules, **state.rules.to_json()))))


def try_card(model: ExplorerState, event: Event) -> None:
    draft = model.draft
    draft.editor.tried = pick(event.value, draft.editor.cards_to_try(), say("an unused card"))
    draft.trying, draft.asked = True, None


def try_move(model: ExplorerState, event: Event) -> None:
    draft, move = model.draft, model.game.read_move(event.value)
    draft.asked = move if move.card == draft.editor.tried else None


ACTIONS = (
    mode,
    play_draft,
    select,
    put,
    remove,
    undo_edit,
    change,
    clear,
    random_draft,
    preset,
    try_card,
    try_move,
)
