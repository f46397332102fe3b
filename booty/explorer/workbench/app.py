"""The workbench: choose rules, and watch bots compare them with the designer's. Events in, views out."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from time import monotonic
from urllib.parse import parse_qsl, urlencode

from booty.analysis.finding import TimedSearch, search_difference
from booty.analysis.simulation import MOST_GAMES
from booty.analysis.stats.comparison import Comparison, side_by_side
from booty.analysis.tactics import Row
from booty.core.errors import BadInput
from booty.core.i18n import Phrase, read_language, say
from booty.core.input.parsing import spelled_value, typed_value, whole_number
from booty.core.rulebook import GameRules
from booty.core.types import JsonObject
from booty.explorer.app import Message
from booty.explorer.play.new_game import against_bots
from booty.explorer.play.option_actions import with_option
from booty.explorer.state import Event
from booty.explorer.view.markup import HtmlBuilder
from booty.explorer.workbench.screen import screen

# A run ends by itself after this many deals, so that a forgotten tab does not drain a phone.
DEALS = 200
# Bots play for this long between two views. Stop waits for it, and so does a notebook's next cell.
STEP_SECONDS = 0.4
_BOTS = "careful"


@dataclass
class Run:
    comparison: Comparison
    # The deals to come, or None once they have been broken off.
    ahead: Iterator[Sequence[Row]] | None
    goal: int = 0
    going: bool = False


class Workbench:
    """`book_url` leads from its page to the rulebook's root. In a notebook it is None."""

    def __init__(self, rules: GameRules, language: str = "en", book_url: str | None = None) -> None:
        self.html = HtmlBuilder(read_language(language), book_url=book_url)
        self.rules = self._first = rules
        self.players: int = rules.game.player_counts[0]
        # Always of the present rules and players.
        self.run: Run | None = None
        self._look_for_example()
        # What went wrong, by the option whose value was refused, or else under "".
        self.faults: dict[str, Phrase] = {}

    def handle(self, event: Message) -> None:
        do, value = event["do"], event.get("value", "")
        try:
            if do == "option":
                self.faults = {}
                choice = Event(value, event.get("text", ""))
                self._choose(with_option(self.rules, choice, self.html.language), self.players)
            elif do == "players":
                self._choose(self.rules, value)
            elif do == "visit":
                self._visit(value["fragment"])
                self._restore(value.get("figures", {}).get(self._fragment()))
            elif do == "measure":
                self._measure()
            elif do == "more":
                self._more()
            elif do in ("stop", "play") and self.run:
                self.run.going = False
        except BadInput as error:
            self.faults = {value if do == "option" else "": error.phrase}

    @property
    def is_working(self) -> bool:
        return bool((self.run and self.run.going) or (self.search and not self.search.is_over))

    def starts_game(self, event: Message) -> bool:
        """Play counts only if the reader has seen every refused option, which its event lists."""
        return event["do"] == "play" and self.faults.keys() <= set(event["value"])

    def _choose(self, rules: GameRules, players: object) -> None:
        counts = rules.game.player_counts
        players = whole_number(players, counts[0], counts[-1])
        if (rules, players) == (self.rules, self.players):
            return
        was_going = self.run and self.run.going
        self.rules, self.players, self.run, self.faults = rules, players, None, {}
        self._look_for_example()
        if was_going:
            self._measure()

    def _look_for_example(self) -> None:
        """Begins to look for the smallest position on which these rules and the designer's differ."""
        usual = self.rules.game.rules()
        self.search = (
            None if self.rules == usual else TimedSearch(search_difference(usual, self.rules, self.players))
        )

    def _measure(self) -> None:
        self.faults.pop("", None)
        if not (self.run and self.run.ahead):
            self.run = self._run_on(
                Comparison(
                    self.rules.game.rules(), self.rules, bots=_BOTS, players=self.players, watched=True
                )
            )
        if self.run.comparison.games >= self.run.goal:
            self.run.goal += DEALS
        self.run.going = True

    def _run_on(self, comparison: Comparison, goal: int = 0) -> Run:
        both = comparison.rules_a, comparison.rules_b
        ahead = side_by_side(both, MOST_GAMES, _BOTS, self.players, comparison.seed, None, comparison.games)
        return Run(comparison, ahead, goal)

    def _restore(self, figures: JsonObject | None) -> None:
        """Takes up what this tab had measured before a reload, unless a rule has been edited since."""
        if figures and not self.run and figures["rules"][1] == self.rules.spelled():
            self.run = self._run_on(Comparison.from_json(figures, self.rules), figures["goal"])

    def _more(self) -> None:
        run, until = self.run, monotonic() + STEP_SECONDS
        try:
            if self.search:
                self.search.go_on()
            while run and run.going and run.ahead:
                run.comparison.add(next(run.ahead))
                run.going = run.comparison.games < run.goal
                if monotonic() >= until:
                    break
        # A variant's own code may raise anything, and a kernel may be interrupted. Either ends the generator.
        except (Exception, KeyboardInterrupt) as error:
            cause = error.phrase if isinstance(error, BadInput) else repr(error)
            failed = say("The games could not go on: {cause}", cause=cause)
            self.faults[""] = (
                failed if isinstance(error, Exception) else say("Interrupted. Measure starts afresh.")
            )
            self.search = None
            if run:
                run.ahead, run.going = None, False

    def _visit(self, fragment: str) -> None:
        # Any other fragment names a place on the page.
        if options := dict(parse_qsl(fragment.removeprefix("#"))):
            players = typed_value(options.pop("players", str(self.rules.game.player_counts[0])))
            try:
                self._choose(self._first.with_options(" ".join(map("=".join, options.items()))), players)
            except BadInput:
                raise BadInput(say("The rules in this link cannot be read, so they were left out.")) from None

    def _fragment(self) -> str:
        first, now = self._first.to_json(), self.rules.to_json()
        changed = {name: spelled_value(value) for name, value in now.items() if value != first[name]}
        if self.players != self.rules.game.player_counts[0]:
            changed["players"] = str(self.players)
        return f"#{urlencode(changed, safe=',')}" if changed else ""

    def view(self, event: Message | None = None) -> Message:
        return {
            "type": "view",
            "html": screen(self),
            "answers": (event or {}).get("from"),
            "unasked": (event or {}).get("do") == "more",
            "next": {"do": "more", "unasked": True} if self.is_working else None,
        }

    def verdicts(self) -> Message:
        """It has no cards to judge."""
        return {}

    def answer(self, event_json: str) -> Iterator[str]:
        """The site's whole exchange for one event."""
        self.handle(event := json.loads(event_json))
        address = {"type": "address", "fragment": self._fragment(), "after": event["do"]}
        if self.starts_game(event):
            address["path"] = f"{self.html.book_url}docs/{self.rules.game.name}/explorer.html"
            address["fragment"] = against_bots(self.rules, self.players)
        if event["do"] != "more":
            yield json.dumps(address)
        elif self.run:
            figures = self.run.comparison.to_json() | {"goal": self.run.goal}
            yield json.dumps({"type": "figures", "fragment": self._fragment(), "figures": figures})
        yield json.dumps(self.view(event))
