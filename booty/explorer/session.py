"""A game as a link holds it: the lines tried, names, bots, who may see what, and the series."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from booty.core.game import GameState, Variant
from booty.core.i18n import say
from booty.core.notation import game_named_in
from booty.core.parsing import pick, whole_number
from booty.core.rulebook import RULES_VERSION
from booty.explorer.game_ui import ui_of
from booty.explorer.move_tree import MoveTree
from booty.formats.link import damaged, from_a_later_edition
from booty.formats.record import Record, checked_comment, checked_name
from booty.games import game_called

OPEN, PASSED_ROUND = "open", "pass"
BOTS = {
    "uniform": say("Bot: random"),
    "greedy": say("Bot: greedy"),
    "careful": say("Bot: careful"),
    "search": say("Bot: thinks ahead"),
}


@dataclass
class Session:
    tree: MoveTree
    # Seats are keyed by their spelling, as in JSON.
    names: dict[str, str] = field(default_factory=dict)
    bots: dict[str, str] = field(default_factory=dict)
    # OPEN, PASSED_ROUND, or the one seat whose hand is shown.
    viewer: str = OPEN
    # The earlier matches of a series, or None outside one.
    series: list[Any] | None = None

    @property
    def state(self) -> GameState:
        return self.tree.here.state

    @property
    def seats(self) -> dict[str, Any]:
        return {str(seat): seat for seat in self.state.seats}

    def with_game(self, state: GameState) -> Session:
        """The same people at another game."""
        new = Session(MoveTree(state))
        new.names = {seat: name for seat, name in self.names.items() if seat in new.seats}
        new.bots = {seat: bot for seat, bot in self.bots.items() if seat in new.seats}
        keeps_seat = self.viewer in (OPEN, *new.seats)
        new.viewer = self.viewer if keeps_seat else PASSED_ROUND
        return new

    def seat_called(self, spelling: object) -> str:
        return pick(str(spelling), self.seats, say("a seat"))

    def view_as(self, viewer: object) -> None:
        self.viewer = str(viewer) if viewer in (OPEN, PASSED_ROUND) else self.seat_called(viewer)

    def to_record(self) -> Record:
        line = self.tree.line()
        names = {seat: self.names[key] for key, seat in self.seats.items() if key in self.names}
        return Record(line[-1].state, names, {n: step.comment for n, step in enumerate(line) if step.comment})

    @classmethod
    def from_record(cls, record: Record) -> Session:
        session = cls(MoveTree(record.state), {str(seat): name for seat, name in record.names.items()})
        for number, comment in record.comments.items():
            session.tree.steps[number].comment = comment
        return session

    def to_json(self) -> dict[str, Any]:
        steps = self.tree.steps
        content = {
            "rules": RULES_VERSION,
            "start": str(steps[0].state),
            # Each move names the step that it is played from. Step 0 is the start, and step 1 the first here.
            "moves": [[step.before.number, str(step.move)] for step in steps if step.before],
            "end": self.tree.line()[-1].number,
            "at": self.tree.here.number,
            "comments": {str(step.number): step.comment for step in steps if step.comment},
            "names": self.names,
            "bots": self.bots,
            "viewer": self.viewer,
        }
        series = {} if self.series is None else {"series": self.series}
        return {key: value for key, value in content.items() if value} | series

    @classmethod
    def from_json(cls, content: dict[str, Any], rules: Variant = None) -> Session:
        if (version := whole_number(content["rules"], 1)) > RULES_VERSION:
            raise from_a_later_edition()
        game = game_called(game_named_in(content["start"]))
        session = cls(MoveTree(game.parse(content["start"], game.own_rules(rules).as_of(version))))
        tree = session.tree

        def step(number: object) -> Any:
            return tree.steps[whole_number(number, 0, len(tree.steps) - 1)]

        for number, (before, move) in enumerate(content.get("moves", ()), 1):
            tree.here = step(before)
            tree.play(move)
            if tree.here.number != number:  # A repeat makes no step, and so would escape their limit.
                raise damaged()
        tree.go_to(step(content.get("end", 0)))
        tree.go_to(step(content.get("at", 0)))
        for number, comment in content.get("comments", {}).items():
            step(int(number)).comment = checked_comment(comment)
        for seat, name in content.get("names", {}).items():
            session.names[session.seat_called(seat)] = checked_name(name)
        for seat, bot in content.get("bots", {}).items():
            session.bots[session.seat_called(seat)] = pick(bot, BOTS, say("a bot"))
        session.view_as(content.get("viewer", OPEN))
        if "series" in content and (series := ui_of(session.state.game).series):
            session.series = series.read_results(content["series"], len(session.state.rules.starters()) - 1)
        return session
