"""Ring's score sheet, filled in by people who play with real cards."""

from itertools import permutations
from typing import Any

from booty.core.errors import BadInput
from booty.core.i18n import Phrase, all_of, say
from booty.core.input.parsing import whole_number
from booty.core.tuples import replaced
from booty.core.types import JsonObject
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.explorer.view.notes import Note
from booty.ring.board import SEATS
from booty.ring.names import SEAT_NAMES
from booty.ring.position import Call, Position
from booty.ring.rules import Rules
from booty.ring.scoring import Result
from booty.ring.state import deal
from booty.ring.ui.scores import matches_table, read_results, series_winners, standings_table
from booty.ring.validation import read_seat

STARTERS = Rules().starters()
MATCHES = len(STARTERS)
_SIDES = Rules.declared()["mode"]


def possible_winners(rules: Rules) -> list[tuple[str, ...]]:
    """All who can win a match together, however the sides may fall. The fewest come first."""
    ends = [Position(rules=rules)]
    if rules.is_call_due(ends[0]):
        pairs = (pair for pair in permutations([*SEATS, None], 2) if pair[0])
        ends = [
            Position(rules=rules, call=Call(caller or "", "G", "R1", partner, False))
            for caller, partner in pairs
        ]
    found = {rules.side(end, seat) for end in ends for seat in SEATS}
    found |= {rules.outcome(end.changed(knockout=seat)).winners for end in ends for seat in SEATS}
    return [(), *sorted(found, key=lambda winners: (len(winners), winners))]


class RingScoreSheet(ScoreSheet[Rules]):
    seats = SEATS
    begins_with_players = True

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._rules = rules
        self.clear()

    @property
    def rules(self) -> Rules:
        return self._rules

    def switch_to(self, rules: Rules) -> None:
        self._rules = rules

    def options(self) -> list[str]:
        return ["mode", "partners"] if len(self.rules.team("S")) > 1 else ["mode"]

    def clear(self) -> None:
        self.results, self.match = [Result()] * MATCHES, 0
        # The matches that ended with no winner, as against those still to be played.
        self.draws: set[int] = set()

    def to_json(self) -> JsonObject:
        options = self.rules.to_json()
        return {"matches": self.results, "match": self.match, "draws": sorted(self.draws), "options": options}

    def load(self, content: JsonObject) -> None:
        results = read_results(content["matches"], MATCHES)
        self.match = whole_number(content["match"], 0, MATCHES - 1)
        self.results = results + [Result()] * (MATCHES - len(results))
        self.draws = {whole_number(match, 0, MATCHES - 1) for match in content.get("draws", ())}
        if "options" in content:
            self._rules = self.rules.from_json(content["options"])
        else:  # Sheets used not to say how the sides were drawn.
            self._rules = min(
                (Rules(mode=mode) for mode in _SIDES.choices), key=lambda r: len(self._misfits(r))
            )

    def _misfits(self, rules: Rules) -> list[int]:
        possible = possible_winners(rules)
        return [match for match, result in enumerate(self.results) if result.winners not in possible]

    def change(self, what: str, value: Any) -> None:
        result = self.results[self.match]
        if what == "match":
            self.match = whole_number(value, 0, MATCHES - 1)
        elif what == "draw":
            if result.winners:
                raise BadInput(say("A draw has no winner. Take the star off first."))
            self.draws ^= {self.match}
        elif what == "won":
            self.results[self.match] = result._replace(
                winners=self._winners(result.winners, read_seat(value))
            )
            self.draws.discard(self.match)
        elif what in ("bonus", "faults"):
            self.results[self.match] = self._with_points(result, what, read_seat(value[0]), value[1])

    def _winners(self, before: tuple[str, ...], tapped: str) -> tuple[str, ...]:
        wanted = tuple(seat for seat in SEATS if (seat in before) != (seat == tapped))
        possible = possible_winners(self.rules)
        if tapped in before:
            # Partners lose their stars together, as they got them.
            return wanted if wanted in possible or before not in possible else ()
        # A seat that cannot have won with those who have the star takes it from them.
        return next(
            winners for seats in (wanted, (tapped,)) for winners in possible if {*seats} <= {*winners}
        )

    def _impossible(self, winners: tuple[str, ...]) -> Phrase:
        return say(
            "The winners cannot be {seats} while {option} is “{value}”.",
            option=_SIDES.label,
            value=_SIDES.choices[self.rules.mode],
            seats=all_of(SEAT_NAMES[seat] for seat in winners),
        )

    def _with_points(self, result: Result, what: str, seat: str, step: int) -> Result:
        n, counts = SEATS.index(seat), getattr(result, what)
        hand = deal(self.rules, seed=0).hand(seat)
        most = len(hand) * max(self.rules.bonus_points("R", ("G",)), self.rules.fault_points(hand[0]))
        if step > 0 and result.bonus[n] + result.faults[n] >= most:
            full = say(
                "{seat} has too few cards for more than {most} points in a match.",
                seat=SEAT_NAMES[seat],
                most=most,
            )
            raise BadInput(full)
        return result._replace(**{what: replaced(counts, n, max(counts[n] + step, 0))})

    def verdict(self) -> Note:
        if misfits := self._misfits(self.rules):
            check = say("Check match {number}.", number=misfits[0] + 1)
            return Note((check, self._impossible(self.results[misfits[0]].winners)), "no")
        done = sum(bool(result.winners) or n in self.draws for n, result in enumerate(self.results))
        if done == MATCHES:
            return Note((series_winners(self.rules, self.results),), "yes", ("ring.series",))
        return Note((say("Matches entered: {done} of {all}.", done=done, all=MATCHES),))

    def render(self, html: HtmlBuilder) -> tuple[Html, Html]:
        tabs = [
            html.button(
                (n + 1, " =" if n in self.draws else ""),
                "score",
                ["match", n],
                aria_pressed=n == self.match,
                aria_label=say("Match {number}", number=n + 1),
            )
            for n in range(MATCHES)
        ]
        rows = [
            (
                SEAT_NAMES[seat],
                self._won(html, seat),
                *(self._stepper(html, seat, w) for w in ("bonus", "faults")),
            )
            for seat in SEATS
        ]
        caption = say(
            "Match {number}: {seat} starts", number=self.match + 1, seat=SEAT_NAMES[STARTERS[self.match]]
        )
        draw = html.button(say("Draw"), "score", ["draw", None], aria_pressed=self.match in self.draws)
        entry = html.table(caption, [draw, say("Won"), say("Bonus"), say("Faults")], rows)
        return html.join(matches_table(html, tabs, self.results), entry), standings_table(
            html, self.rules, self.results
        )

    def _won(self, html: HtmlBuilder, seat: str) -> Html:
        won = seat in self.results[self.match].winners
        name = say("{seat} won", seat=SEAT_NAMES[seat])
        return html.button(
            "★" if won else "☆", "score", ["won", seat], ".bx-sign", aria_pressed=won, aria_label=name
        )

    def _stepper(self, html: HtmlBuilder, seat: str, what: str) -> Html:
        count = getattr(self.results[self.match], what)[SEATS.index(seat)]
        name = SEAT_NAMES[seat]
        if what == "bonus":
            fewer, more = (
                say("{seat}: one bonus point fewer", seat=name),
                say("{seat}: one more bonus point", seat=name),
            )
        else:
            fewer, more = (
                say("{seat}: one fault point fewer", seat=name),
                say("{seat}: one more fault point", seat=name),
            )
        return html.tag(
            "span.bx-stepper",
            html.button("−", "score", [what, [seat, -1]], ".bx-sign", aria_label=fewer, disabled=not count),
            html.tag("span", count),
            html.button("+", "score", [what, [seat, 1]], ".bx-sign", aria_label=more),
        )
