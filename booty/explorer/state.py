"""An explorer's whole state. Actions change it, and screens show it."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from booty.core.game import Game
from booty.core.rulebook import GameRules
from booty.core.state import Setup
from booty.core.types import GameMove
from booty.explorer.game_ui import GameUi, ui_of
from booty.explorer.item import Item
from booty.explorer.lessons import Attempt, Task
from booty.explorer.play.move_tree import Step
from booty.explorer.play.new_game import NewGame
from booty.explorer.play.seating import PASS_AND_PLAY
from booty.explorer.play.session import Session
from booty.explorer.play.sight import Sight, sight
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup.draft import Draft
from booty.explorer.shelf.storage import Entry, Shelf
from booty.explorer.shelf.stored_items import stored_item
from booty.explorer.view.markup import HtmlBuilder
from booty.explorer.view.notes import Note

if TYPE_CHECKING:
    from booty.analysis.entrants import Entrant
    from booty.analysis.finding import TimedSearch
    from booty.analysis.hints import Hint
    from booty.explorer.review.progress import Progress

# The rules that a site was built for, by game.
SiteRules = Mapping[str, GameRules]
LISTED_AT_FIRST = 10
# What a copy is made for: to switch an option, or to show a position that was found.
SWITCHED, FOUND = "switched", "found"
_Item = TypeVar("_Item", bound=Item)


class Event(NamedTuple):
    """What a control sends: its own value, and the text that was typed or chosen in it."""

    value: Any = None
    text: str = ""


class Outdated(Exception):
    """The event came from a control that has since left the screen, as one may if a widget is shown twice."""


@dataclass
class Feedback:
    """The explorer's answer to the last event, which lasts only until the next."""

    note: Note | None = None
    # A card to pick, and a move to preview, without the reader's doing.
    pick: str = ""
    show: GameMove | None = None
    # The moves to animate, and the one in the log that the reader has tapped.
    animated: list[Step] = field(default_factory=list)
    recalled: Step | None = None
    new_item: bool = False
    # The view that was asked for in pass-and-play, and waits to be confirmed.
    asked_viewer: str = ""
    # A file to save or text to copy, for the reader who asked.
    export: dict[str, str] | None = None


@dataclass
class TurnState:
    """What holds for one position only, and is dropped as soon as another is on the board."""

    step: Step | None = None
    lifted: bool = False
    hint: Hint | None = None
    # What the reader has picked so far of a move that comes before any card.
    opening_choice: str = ""


@dataclass
class ExplorerState:
    setup: Setup
    # The rules that it began with, and then those of each variant that it has been given.
    known_rules: list[GameRules]
    language: str = "en"
    book_url: str | None = None
    rng: Random = field(default_factory=Random)
    shelf: Shelf = field(default_factory=Shelf)
    site_rules: SiteRules = field(default_factory=dict)
    # What is on the table, as it was last stored, and its place on the shelf.
    item: Item | None = None
    text: str = ""
    entry: Entry | None = None
    # Why the last copy was made, and its text.
    _copy: tuple[str, str] = ("", "")
    # The id of the item that it was copied from. If that is deleted, the copy is all that is left of it.
    _original: str = ""
    # For Show me: the kinds of effect or the rule that the reader has chosen, and the search for them.
    wanted: set[str] = field(default_factory=set)
    search: TimedSearch | None = None
    _review: Progress | None = None
    # The game that is on the table, or last was.
    last_game: Session | None = None
    # The menu or the page that lies over the table, if any.
    page: str = ""
    feedback: Feedback = field(default_factory=Feedback)
    _turn: TurnState = field(default_factory=TurnState)
    # The bots wait for Go on: another tab has taken up this game, or one of them has just failed.
    watching: bool = False
    # The bots passed to `booty.explore`, by the names that a seating has for them.
    own_bots: dict[str, Entrant] = field(default_factory=dict)
    # A lesson or a puzzle, and the reader's moves in it that have not been taken back.
    task: Task | None = None
    attempts: list[Attempt] = field(default_factory=list)
    details: bool = True
    # On the shelf's page: how many entries are listed, the one being renamed, and those that can be put back.
    listed: int = LISTED_AT_FIRST
    renaming: str = ""
    deleted: dict[str, tuple[Entry, str]] = field(default_factory=dict)

    def begin(self, item: Item) -> None:
        """Puts something new on the table. What was there stays on the shelf."""
        self.begin_blank(item)
        if not self.small:
            self.entry = self.shelf.add(item.game.name, item.kind, self.text)

    def begin_copy(self, item: Item, purpose: str) -> None:
        """As `begin`, but it takes the place of an untouched copy that was made for the same purpose."""
        if self.entry and self.is_copy(purpose) and (purpose == FOUND or self.shelf.find(self._original)):
            self._take_up(item, self.shelf.replace(self.entry._replace(kind=item.kind, text=item.stored())))
        else:
            shelved, original = len(self.shelf.entries()), self.entry.id if self.entry else ""
            self.begin(item)
            if len(self.shelf.entries()) == shelved:  # It was there already, so it is no copy.
                return
            self._original = original
        self._copy = purpose, self.text

    def is_copy(self, purpose: str) -> bool:
        return self._copy == (purpose, self.text)

    def begin_blank(self, item: Item | None) -> None:
        """As `begin`, but it reaches the shelf only once it has been changed."""
        self.save()
        self._take_up(item, None)

    def resume(self, entry: Entry) -> None:
        self._take_up(stored_item(entry, self.variants), self.shelf.replace(entry))

    def follow_other_tabs(self) -> None:
        """If another tab has continued what is on the table, moves on with it."""
        if not self.entry or self.shelf.find(self.entry.key) or not (later := self.shelf.find(self.entry.id)):
            return
        if later.text != self.text:
            page = self.page
            self._take_up(stored_item(later, self.variants), later)
            self.page, self.feedback.new_item = page, False
        self.entry, self.watching = later, True

    def _take_up(self, item: Item | None, entry: Entry | None) -> None:
        self.item, self.entry, self.text = item, entry, item.stored() if item and not self.small else ""
        self.page, self.feedback.new_item = "" if item else "new", True
        if isinstance(item, Session):
            self.last_game = item

    def save(self) -> None:
        if self.entry:
            self.entry = self.shelf.find(self.entry.key) or self.entry
        if self.item and not (self.small or self.asked_of) and (text := self.item.stored()) != self.text:
            if self.entry:
                self.entry = self.shelf.replace(self.entry._replace(text=text))
            else:
                self.entry = self.shelf.add(self.game.name, self.item.kind, text)
            self.text = text

    @property
    def asked_of(self) -> Entry | None:
        """The game that Try any card was opened on. Such a question does not go on the shelf."""
        item = self.item
        return (
            self.shelf.find(item.origin)
            if isinstance(item, Draft) and item.trying and not self.entry
            else None
        )

    def on_table(self, kind: type[_Item]) -> _Item:
        if not isinstance(self.item, kind):
            raise Outdated
        return self.item

    @property
    def session(self) -> Session:
        return self.on_table(Session)

    @property
    def draft(self) -> Draft:
        return self.on_table(Draft)

    @property
    def turn(self) -> TurnState:
        step = self.item.tree.here if isinstance(self.item, Session) else None
        if self._turn.step is not step:
            self._turn = TurnState(step)
        return self._turn

    @property
    def review(self) -> Progress:
        """That of the game on the table, which must be over. It is kept while the reader tries a move."""
        from booty.analysis.review import Review
        from booty.explorer.review.progress import Progress

        if not (end := self.session.finished):
            raise Outdated
        last = self._review and self._review.review.states[-1]
        if not (self._review and last and (last.start, last.history) == (end.start, end.history)):
            viewer, bots = self.session.viewer, self.session.seating.bots
            seats = sorted(end.seats, key=lambda seat: (seat != viewer, str(seat) in bots))
            self._review = Progress(Review(end, seats))
        return self._review

    @property
    def is_working(self) -> bool:
        """Whether the open page has more to work out. Closing it stops that."""
        if self.page == "review":
            return self.review.is_working
        return self.page == "show" and bool(self.search and not self.search.is_over)

    @property
    def sight(self) -> Sight:
        return sight(self.session, self.turn.step if self.turn.lifted else None)

    @property
    def rules(self) -> GameRules:
        return self.item.rules if self.item else self.known_rules[0]

    @property
    def variants(self) -> list[GameRules]:
        return [rules for rules in (*self.known_rules, *self.site_rules.values()) if rules.variant()]

    @property
    def usual_rules(self) -> GameRules:
        """What a new game or sheet starts with."""
        return self.site_rules.get(self.game.name) or self.rules

    def blank_sheet(self) -> ScoreSheet:
        return self.ui.score_sheet(self.usual_rules)

    @property
    def game(self) -> Game:
        game: Game = self.rules.game
        return game

    @property
    def ui(self) -> GameUi:
        return ui_of(self.game)

    @property
    def small(self) -> bool:
        return bool(self.setup.get("small"))

    @property
    def new_game(self) -> NewGame:
        choices = NewGame(self.usual_rules, self.game.player_counts[0])
        choices.restore(self.shelf.stored.get(self._choices_key, "{}"))
        return choices

    def remember(self, choices: NewGame) -> None:
        choices.rules.game.deal(choices.rules, choices.players, 0)  # Refuses a deck that is too small.
        self.shelf.write(self._choices_key, choices.stored())

    @property
    def _choices_key(self) -> str:
        """Changes with the site's rules, so that stored new-game choices cannot switch those off."""
        spelled = self.usual_rules.spelled(defaults=False) if self.site_rules else ""
        return f"start.{self.game.name}" + (f".{zlib.crc32(spelled.encode()):08x}" if spelled else "")

    @property
    def html(self) -> HtmlBuilder:
        return self.html_for(self.item)

    def html_for(self, item: Item | None) -> HtmlBuilder:
        """A builder that calls an item's players by their names."""
        plain = HtmlBuilder(self.language, (), self.book_url, type(item.rules if item else self.rules))
        if isinstance(item, Session):
            return plain.naming(item.game, item.state.seats, item.seating.names)
        if isinstance(item, Draft):
            return plain.naming(item.game, item.editor.draft.seats, item.seating.names)
        return plain.naming(item.game, item.seats, item.names) if isinstance(item, ScoreSheet) else plain

    @property
    def playing(self) -> bool:
        return isinstance(self.item, Session) and not self.page and self.item.state.turn is not None

    @property
    def curtain(self) -> bool:
        passing = self.playing and self.session.seating.viewer == PASS_AND_PLAY
        return passing and not self.session.bot and self.sight.seat is None

    @property
    def task_status(self) -> str:
        return self.attempts[-1].status if self.attempts else "going"

    @property
    def follows_record(self) -> bool:
        return self.small and "record" in self.setup

    @property
    def step_back(self) -> Step | None:
        """Where Back leads. In a lesson or a puzzle, only a refutation can be stepped through."""
        here = self.session.tree.here
        if self.task and (self.task_status != "wrong" or here is self.attempts[-1].tried):
            return None
        return here.before

    @property
    def step_ahead(self) -> Step | None:
        """Where Next leads. A record goes on, whatever the reader has tried meanwhile."""
        here = self.session.tree.here
        if self.follows_record:
            return next(iter(here.on_first_line().branches), None)
        return None if self.task and self.task_status != "wrong" else here.ahead

    @property
    def readers_turn(self) -> bool:
        going = self.playing and self.task_status == "going"
        return going and self.session.state.turn == self.sight.seat and not self.session.bot

    @property
    def bot_is_due(self) -> bool:
        """A bot moves at the end of a line. It waits while the reader looks back, or is in the menu."""
        due = self.playing and bool(self.session.bot) and self.session.tree.here.ahead is None
        return due and not self.watching
