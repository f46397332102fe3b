"""An explorer's whole state. Actions change it, and screens show it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from booty.core.errors import UnknownVariant
from booty.core.game import Game, GameState, Setup, Variant
from booty.explorer.editor import Editor
from booty.explorer.game_ui import GameUi, ui_of
from booty.explorer.markup import HtmlBuilder
from booty.explorer.notes import Note
from booty.explorer.score_sheet import ScoreSheet
from booty.explorer.session import OPEN, PASSED_ROUND, Session

Mode = Literal["play", "edit", "try", "scores"]
_Read = TypeVar("_Read")


class Event(NamedTuple):
    """What a control sends: its own value, and the text that was typed or chosen in it."""

    value: Any = None
    text: str = ""


@dataclass
class Feedback:
    """The explorer's answer to the last event, which lasts only until the next."""

    note: Note | None = None
    # A card to pick, and a move to preview, without the reader's doing.
    pick: str = ""
    show: Any = None
    just_moved: bool = False
    # A file to save or text to copy, for the reader who asked.
    export: dict[str, str] | None = None


@dataclass
class ExplorerState:
    session: Session
    setup: Setup
    language: str = "en"
    book_url: str | None = None
    rng: Random = field(default_factory=Random)
    mode: Mode = "play"
    feedback: Feedback = field(default_factory=Feedback)
    editor: Editor | None = None
    score_sheets: dict[str, ScoreSheet] = field(default_factory=dict)
    # What the last deal, load or clearing put away.
    earlier_session: Session | None = None
    earlier_scores: str | None = None
    # A lesson or a puzzle.
    task: Any = None
    task_status: str = "going"
    details: bool = True
    # What the reader has picked so far of a move that comes before any card.
    opening_choice: str = ""
    # In pass-and-play, the seat that has lifted the curtain.
    lifted: Any = None
    hint: Any = None

    @property
    def state(self) -> GameState:
        return self.session.state

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def ui(self) -> GameUi:
        return ui_of(self.game)

    @property
    def small(self) -> bool:
        return bool(self.setup.get("small"))

    @property
    def rules(self) -> Any:
        return self.editor.draft.rules if self.editor else self.state.rules

    @property
    def score_sheet(self) -> ScoreSheet:
        if self.game.name not in self.score_sheets:
            self.score_sheets[self.game.name] = self.ui.score_sheet()
        return self.score_sheets[self.game.name]

    @property
    def html(self) -> HtmlBuilder:
        session = self.session
        names = tuple(
            (self.game.seat_name(session.seats[seat]), name) for seat, name in session.names.items() if name
        )
        return HtmlBuilder(self.language, names, self.book_url, type(self.rules))

    @property
    def hands_open(self) -> bool:
        return self.session.viewer == OPEN

    @property
    def bot(self) -> str | None:
        """The kind of bot whose turn it is."""
        return self.session.bots.get(str(self.state.turn))

    @property
    def seat_shown(self) -> Any:
        """The seat whose hand lies in front of the reader, or None."""
        turn, viewer = self.state.turn, self.session.viewer
        if viewer == OPEN:
            return turn
        if viewer == PASSED_ROUND:
            return turn if self.lifted == turn and not self.bot else None
        return self.session.seats[viewer]

    @property
    def curtain(self) -> bool:
        passing = self.session.viewer == PASSED_ROUND and self.state.turn is not None
        return passing and not self.bot and self.lifted != self.state.turn

    @property
    def readers_turn(self) -> bool:
        turn = self.state.turn
        going = self.mode == "play" and self.task_status == "going"
        return going and turn is not None and turn == self.seat_shown and not self.bot

    @property
    def bot_is_due(self) -> bool:
        """A bot moves at the end of a line, but waits while the reader looks back through it."""
        return self.mode == "play" and bool(self.bot) and self.session.tree.here.ahead is None

    @property
    def visible(self) -> Any:
        """The position without what the reader may not see. Screens draw from this alone."""
        return self.state if self.hands_open else self.game.known_to(self.state, self.seat_shown)

    @property
    def matches_left(self) -> int:
        """In a series, how many come after this one."""
        played = self.session.series
        return 0 if played is None else len(self.state.rules.starters()) - len(played) - 1

    def opened(self, read: Callable[[Variant], _Read]) -> _Read:
        """What a text holds. If it names a variant, that may be the one being played here."""
        try:
            return read(None)
        except UnknownVariant:
            if not self.rules.variant():
                raise
            return read(self.rules)

    def begin(self, session: Session) -> None:
        """Switches to another game, keeping this one to bring back."""
        self.earlier_session, self.session = self.session, session
        self.mode, self.editor, self.lifted, self.hint = "play", None, None, None
