"""The explorer as a Jupyter widget."""

import os
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, cast

import traitlets

from booty.analysis.bots import Bot
from booty.analysis.found import Found
from booty.core.errors import ImpossiblePosition, refusal
from booty.core.game import Variant
from booty.core.i18n import read_language, say
from booty.core.input.notation import game_named_in
from booty.core.input.parsing import bare, invalid, native
from booty.core.rulebook import GameRules
from booty.core.state import DIAGRAM_MIME, GameState
from booty.core.types import GameMove
from booty.core.verdict import Verdict
from booty.explorer.app import Explorer, Message
from booty.explorer.play.seating import OPEN, OWN, Seating, read_bot, read_viewer, seat_called
from booty.explorer.play.session import Session
from booty.explorer.play.sight import sight
from booty.explorer.setup.any_card import verdict_on
from booty.explorer.setup.draft import Draft, editor_for
from booty.explorer.shelf.notebook_save import saved_board
from booty.explorer.view.base_widget import FrontEnd
from booty.formats.record import Record, as_record
from booty.games import RulesLike, as_rules, game_called, parse, under_any

# By seat: a function, or whatever else `simulate` takes for a bot.
SeatedBots = Mapping[Any, Bot | str] | None
Explorable = GameState | RulesLike | Found | Record | os.PathLike[str]


def as_state(given: object, variant: Variant = None) -> GameState:
    """A state as it is, the one that a line spells, or a fresh deal under some rules."""
    if isinstance(given, GameState):
        # A state can be constructed without the validator.
        given.game.load(given.to_json(), given.rules)
        return given
    if isinstance(given, str) and ";" in bare(given).rstrip("; "):
        return parse(given, rules=variant)
    if not isinstance(given, str | GameRules) and not (
        isinstance(given, type) and issubclass(given, GameRules)
    ):
        raise invalid(given, say("a one-line position"))
    rules = as_rules(given, variant)
    return rules.game.deal(rules, rules.game.player_counts[0], None)


class _Computed(traitlets.TraitType[object, object]):
    """A trait with a `_get_NAME` and a `_set_NAME` method. It is not synced, as it may hold hidden cards."""

    def get(self, widget: traitlets.HasTraits, cls: object = None) -> object:
        return getattr(widget, f"_get_{self.name}")()

    def set(self, widget: traitlets.HasTraits, value: object) -> None:
        if value is not self.get(widget):
            getattr(widget, f"_set_{self.name}")(value)
            cast(ExplorerWidget, widget)._update()

    def notify(self, widget: traitlets.HasTraits) -> None:
        """Tells its observers if the value has changed."""
        super().set(widget, self.get(widget))


class ExplorerWidget(FrontEnd):
    """`position`, `set_up`, `seat` and `language` are traits: read them, set them, observe and link them."""

    position = _Computed(help="The state on the board. Under a set-up or a score sheet, the last game's.")
    set_up = _Computed(help="The set-up on the board as a one-line position, or None.")
    seat = _Computed(help='The seat whose view is shown, "pass" in pass-and-play, or None for open hands.')
    language = _Computed(help='"en" or "hu".')

    def __init__(
        self,
        state: Explorable,
        *,
        language: str = "en",
        seat: str | int | None = None,
        bots: SeatedBots = None,
    ) -> None:
        given, record = state, as_record(state)
        state = as_state(record.state if record else given.state if isinstance(given, Found) else given)
        setup = state.setup()
        setup["viewer"] = _viewer(seat, state)
        if isinstance(given, Found):
            setup["show"] = str(given.move)
        self._explorer = Explorer(setup, language, rules=state.rules)
        if record:
            told = Session.from_record(record)
            self._game.tree = told.tree
            self._sit(told.seating if seat is None else replace(told.seating, viewer=setup["viewer"]))
        self._moved_by_hand = False
        if bots is not None:
            self._seat_bots(bots)
        super().__init__()
        self._update()
        self.on_msg(self._receive)

    def _seat_bots(self, bots: object) -> None:
        from booty.analysis.entrants import entrants  # Slow to import, and most explorers have no bots.

        if not isinstance(bots, Mapping):
            raise refusal(f"bots maps seats to bots, as in bots={{{self._game.state.seats[-1]!r}: my_bot}}.")
        model = self._explorer.model
        for seat, entrant in zip(bots, entrants(bots.values()), strict=True):
            kind = entrant.name if entrant.is_ours else OWN + entrant.name
            model.own_bots |= {} if entrant.is_ours else {kind: entrant}
            self._game.seating.bots[seat_called(native(seat), self._game.state.seats)] = read_bot(kind)
        self._explorer.load(self._game.state)

    @property
    def _game(self) -> Session:
        return cast(Session, self._explorer.model.last_game)

    @property
    def _shown(self) -> Session | Draft:
        item = self._explorer.model.item
        return item if isinstance(item, Draft) else self._game

    def _get_position(self) -> GameState:
        return self._game.state

    def _set_position(self, given: GameState | RulesLike) -> None:
        self._explorer.load(under_any(self._explorer.model.variants, partial(as_state, given)))

    def _get_seat(self) -> str | int | None:
        return self._game.viewer

    def _set_seat(self, seat: str | int | None) -> None:
        self._sit(replace(self._game.seating, viewer=_viewer(seat, self._game.state)))

    def _sit(self, seating: Seating) -> None:
        """Changes the seating. It closes any set-up, which may show cards that are now hidden."""
        self._game.seating, self._explorer.model.turn.lifted = seating, False
        self._explorer.load(self._game.state)

    def _get_language(self) -> str:
        return self._explorer.model.language

    def _set_language(self, language: str) -> None:
        self._explorer.model.language = read_language(language)
        self._redraw()

    def _get_set_up(self) -> str | None:
        item = self._explorer.model.item
        return item.game.spelled(item.editor.draft) if isinstance(item, Draft) else None

    def _set_set_up(self, line: GameState | str | None) -> None:
        model = self._explorer.model
        if line is None:
            self._explorer.load(self._game.state)
        elif isinstance(line, GameState):
            model.begin(_draft(str(line), line.rules))
        else:
            model.begin(under_any(model.variants, partial(_draft, line)))
        self._redraw()

    def explain(self, move: GameMove | str) -> Verdict:
        """The verdict on a move in what the board shows. In a set-up, that of Try any card."""
        item = self._shown
        return verdict_on(item.editor, move) if isinstance(item, Draft) else item.state.explain(move)

    def _redraw(self) -> None:
        self._explorer.handle({"do": "page", "value": self._explorer.model.page})

    def _receive(self, _: object, event: Message, buffers: object) -> None:
        before = self._explorer.model.text
        try:
            self._explorer.handle(event)
        finally:
            # The board waits for an answer, even if the kernel is interrupted.
            self._moved_by_hand |= self._explorer.model.text != before
            self._update(event)

    def _update(self, event: Message | None = None) -> None:
        explorer, viewer = self._explorer, self._game.viewer
        explorer.model.shelf.changes.clear()  # This shelf has no storage behind it.
        self._speak(explorer.model.language)
        # Before the view, so that a notebook saved at the sight of a move holds that move.
        self._kept = {
            "data": self._still(),
            "line": self._line(),
            "viewer": None if viewer is None else str(viewer),
            "savedBoard": saved_board(self._shown) if self._moved_by_hand else None,
        }
        export = event and explorer.export(event)
        self._show([explorer.view(event), *([export] if export else []), explorer.verdicts()])
        for trait in self.traits().values():
            if isinstance(trait, _Computed):
                trait.notify(self)

    def _line(self) -> str | None:
        """What the board shows as a one-line position, unless that would give hidden cards away."""
        if isinstance(item := self._shown, Draft):
            return item.game.spelled(item.editor.draft, defaults=False)
        return item.game.spelled(item.state, defaults=False) if item.is_public else None

    def __repr__(self) -> str:
        kind = "set-up " * isinstance(self._shown, Draft)
        return f"Explorer({kind}<{self._line() or f'{self._game.game.name}, hands hidden'}>)"

    def _still(self) -> dict[str, object]:
        """What stands for the explorer where it cannot be played. It holds no hidden card."""
        item, data = self._shown, dict[str, object]({"text/plain": repr(self)})
        if isinstance(item, Session) and item.is_public:
            data["image/svg+xml"] = item.state.svg(self._explorer.model.language)
            if not item.rules.variant():
                data[DIAGRAM_MIME] = item.state.setup()
        else:
            seen = item.editor.draft if isinstance(item, Draft) else sight(item).position
            data["image/svg+xml"] = item.game.draw(seen, self._explorer.model.language).svg(
                self._explorer.model.language
            )
        return data

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, object], dict[str, object]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | self._still(), metadata


def _viewer(seat: object, state: GameState) -> str:
    return OPEN if seat is None else read_viewer(native(seat), state.seats)


def _draft(line: str, variant: Variant) -> Draft:
    """A set-up may be impossible, but no part of its line may go unread."""
    game = game_called(game_named_in(line))
    editor = editor_for(line, game.own_rules(variant))
    try:
        game.parse(line, variant)
    except ImpossiblePosition as error:
        if unread := [fault for fault in error.faults if fault not in editor.faults()]:
            raise ImpossiblePosition(unread) from None
    return Draft(editor)
