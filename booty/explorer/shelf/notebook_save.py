"""What a saved notebook holds of the table, and the action that goes on from it. It holds no hidden card."""

from contextlib import suppress

from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.input import limits
from booty.core.types import JsonObject
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.session import Session
from booty.explorer.setup.actions import play_draft
from booty.explorer.setup.draft import Draft
from booty.explorer.shelf.stored_items import linked_items
from booty.explorer.state import Event, ExplorerState
from booty.explorer.view.notes import Note
from booty.formats.link import damaged, packed


def saved_board(item: Session | Draft) -> JsonObject:
    """A link's content. A game with hidden cards goes as a set-up of what is seen, and the moves played."""
    if isinstance(item, Draft):
        return item.shared()
    if item.is_public:
        return item.to_json()
    return Draft.of(item).shared() | {"played": [str(turn.move) for turn in item.state.history]}


def go_on(model: ExplorerState, event: Event) -> None:
    if not isinstance(kept := event.value, dict):
        raise damaged()
    item = linked_items(packed(kept), model.variants, limits.FILE_BYTES)[-1]
    if not (isinstance(item, Draft) and "played" in kept):
        model.begin(item)
    elif game := _replayed(model, item, kept):
        model.begin(game)
    else:
        model.begin(item)
        play_draft(model, Event())
        model.feedback.note = Note((say("The hidden cards were not saved, so they have been dealt afresh."),))


def _replayed(model: ExplorerState, seen: Draft, kept: JsonObject) -> Session | None:
    """The saved game with its hidden cards, if the cell has dealt the same ones again."""
    if not model.last_game:
        return None
    game = Session(MoveTree(model.last_game.state.start), seen.seating)
    with suppress(BadInput):
        for move in kept["played"]:
            game.tree.play(move)
        if game.seating == game.seating.at(game.state.seats) and saved_board(game) == kept:
            return game
    return None


ACTIONS = (go_on,)
