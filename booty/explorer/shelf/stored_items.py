"""Reads items back from links and from storage."""

from collections.abc import Iterable
from functools import partial

from booty.core.errors import BadInput
from booty.core.game import Variant
from booty.core.input import limits
from booty.core.input.notation import game_named_in
from booty.core.input.parsing import whole_number
from booty.core.rulebook import RULES_VERSION, GameRules
from booty.core.types import JsonObject
from booty.explorer.game_ui import ui_of
from booty.explorer.item import Item
from booty.explorer.play.seating import PASS_AND_PLAY
from booty.explorer.play.session import Session
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup.draft import Draft
from booty.explorer.shelf.storage import Entry
from booty.formats.link import damaged, from_a_later_edition, read_link
from booty.games import game_called, under_any


def linked_items(link: str, variants: Iterable[GameRules], most: int = limits.LINK_CHARACTERS) -> list[Item]:
    """A game or a set-up. A link that an earlier edition wrote may hold one of each."""
    try:
        return under_any(variants, partial(_items, read_link(link, most)))
    except BadInput:
        raise
    except (ValueError, TypeError, LookupError, AttributeError):
        raise damaged() from None


def _items(content: JsonObject, variant: Variant) -> list[Item]:
    if (version := whole_number(content["rules"], 1)) > RULES_VERSION:
        raise from_a_later_edition()
    game = game_called(game_named_in(content.get("start") or content["draft"]))
    rules = game.own_rules(variant).as_of(version)
    items: list[Item] = [Session.from_json(content, rules)] if "start" in content else []
    if "draft" in content:
        draft = Draft.from_json(content, rules)
        if items and content.get("viewer") == PASS_AND_PLAY:
            # Such a set-up may hold the hand of whoever had lifted the curtain.
            draft.editor = draft.editor.showing(game.known_to(draft.editor.draft, None))
            draft.seating.viewer = PASS_AND_PLAY
        items.append(draft)
    return items


def stored_item(entry: Entry, variants: Iterable[GameRules]) -> Item:
    if entry.fault:
        raise BadInput(entry.fault)
    if entry.kind == ScoreSheet.kind:
        game = game_called(entry.game)
        restored = ui_of(game).score_sheet.restored
        return under_any(variants, lambda variant: restored(entry.text, game.own_rules(variant)))
    return linked_items(entry.text, variants, limits.FILE_BYTES)[0]
