"""A game, or a series of them: the lines tried, and who plays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from booty.core.i18n import Phrase, say
from booty.core.input.parsing import whole_number
from booty.core.rulebook import RULES_VERSION, GameRules
from booty.core.state import GameState
from booty.core.types import JsonObject, MatchResult, Seat
from booty.explorer.game_ui import ui_of
from booty.explorer.item import Item
from booty.explorer.play.move_tree import MoveTree, Step
from booty.explorer.play.seating import OPEN, PASS_AND_PLAY, Seating, read_bot
from booty.formats.link import packed
from booty.formats.record import Record


@dataclass(eq=False)
class Session(Item):
    kind = "game"

    tree: MoveTree
    seating: Seating = field(default_factory=Seating)
    # The results of a series' earlier matches, or None outside a series.
    series: list[MatchResult] | None = None
    # The last of those matches themselves. Links used to hold only the results.
    earlier: list[MoveTree] = field(default_factory=list)

    @property
    def state(self) -> GameState:
        return self.tree.here.state

    @property
    def rules(self) -> GameRules:
        return self.state.rules

    @property
    def finished(self) -> GameState | None:
        """The last state of the present line of moves, if the game is over there."""
        end = self.tree.line()[-1].state
        return end if end.turn is None and end.previous else None

    @property
    def is_public(self) -> bool:
        return self.seating.viewer == OPEN

    @property
    def has_hidden_cards(self) -> bool:
        return not self.is_public and any(map(self.state.hand, self.state.seats))

    @property
    def viewer(self) -> str | int | None:
        """The seat whose view is shown, PASS_AND_PLAY, or None for open hands."""
        seats = {str(seat): seat for seat in self.state.seats}
        return None if self.is_public else seats.get(self.seating.viewer, PASS_AND_PLAY)

    @property
    def bot(self) -> str | None:
        """The kind of bot whose turn it is."""
        return self.seating.bots.get(str(self.state.turn))

    @property
    def matches_left(self) -> int:
        """In a series, how many come after this one."""
        return 0 if self.series is None else len(self.starters) - len(self.series) - 1

    @property
    def match_title(self) -> Phrase | None:
        if self.series is None:
            return None
        return say("Series: match {number} of {all}", number=len(self.series) + 1, all=len(self.starters))

    @property
    def starters(self) -> Sequence[Seat]:
        """Who starts each match of a series."""
        series = ui_of(self.rules.game).series
        return series.starters(self.rules) if series else ()

    @property
    def results(self) -> list[MatchResult]:
        """The series so far, with the present match if it is over."""
        series = ui_of(self.game).series
        present = [series.result_of(self.state)] if series and self.state.turn is None else []
        return [*(self.series or ()), *present]

    def with_game(self, state: GameState) -> Session:
        """The same people at another game."""
        return Session(MoveTree(state), self.seating.at(state.seats))

    def to_record(self, end: Step) -> Record:
        names, bots = self.seating.names, self.seating.bots
        return Record(
            end.state,
            {seat: names[str(seat)] for seat in self.state.seats if names.get(str(seat))},
            {step.depth: step.comment for step in end.path() if step.comment},
            {seat: bots[str(seat)] for seat in self.state.seats if str(seat) in bots},
        )

    @classmethod
    def from_record(cls, record: Record) -> Session:
        """A record does not say who may see what. An unfinished game shows only a lone person's hand."""
        names = {str(seat): name for seat, name in record.names.items()}
        bots = {str(seat): read_bot(bot) for seat, bot in record.bots.items()}
        people = [str(seat) for seat in record.state.seats if seat not in record.bots]
        viewer = OPEN if record.state.turn is None else people[0] if len(people) == 1 else PASS_AND_PLAY
        session = cls(MoveTree(record.state), Seating(names, bots, viewer))
        for number, comment in record.comments.items():
            session.tree.steps[number].comment = comment
        return session

    def stored(self) -> str:
        return packed(self.to_json())

    def to_json(self) -> JsonObject:
        content = {"rules": RULES_VERSION} | self.tree.to_json() | self.seating.at(self.state.seats).to_json()
        if self.series is not None:
            content |= {"series": self.series, "earlier": [tree.to_json() for tree in self.earlier]}
        return content

    @classmethod
    def from_json(cls, content: JsonObject, rules: GameRules) -> Session:
        """`rules` has the values for options that the content does not name."""
        tree = MoveTree.from_json(content, rules)
        session = cls(tree, Seating.from_json(content, tree.here.state.seats))
        if "series" in content and (series := ui_of(session.game).series):
            session.series = series.read_results(content["series"], len(session.starters) - 1)
            whole_number(len(earlier := content.get("earlier", ())), 0, len(session.series))
            session.earlier = [MoveTree.from_json(match, rules) for match in earlier]
        return session
