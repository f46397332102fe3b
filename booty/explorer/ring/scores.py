"""Ring's score sheet: filled in by hand for real cards, or by the explorer during a series."""

from collections.abc import Sequence
from typing import Any

from booty.core import limits
from booty.core.text import whole_number
from booty.core.words import Phrase, all_of, listed, say
from booty.explorer.pen import Html, Pen
from booty.explorer.session import read_results
from booty.explorer.tally import Tally
from booty.ring.board import SEATS
from booty.ring.names import SEAT_NAMES
from booty.ring.series import MATCHES, Result, standings, starter
from booty.ring.validation import read_seat


def _table(pen: Pen, caption: Phrase, heads: Sequence[Phrase], rows: Sequence[Sequence[object]]) -> Html:
    head = pen.tag("tr", (pen.tag("th", name, scope="col") for name in heads))
    body = (
        pen.tag("tr", pen.tag("th", first, scope="row"), (pen.tag("td", c) for c in rest))
        for first, *rest in rows
    )
    return pen.tag(
        "table.bx-table", pen.tag("caption", caption), pen.tag("thead", head), pen.tag("tbody", body)
    )


def standings_table(pen: Pen, results: Sequence[Result]) -> Html:
    heads = [say("Player"), say("Place"), say("Wins"), say("Bonus"), say("Faults")]
    rows = [(SEAT_NAMES[s.seat], s.place, s.wins, s.bonus, s.faults) for s in standings(results)]
    return pen.html(
        _table(pen, say("Standings"), heads, rows), pen.tag("div.bx-rules", pen.rule("ring.series"))
    )


def series_sheet(pen: Pen, results: Sequence[Result]) -> Html:
    def who(points: tuple[int, ...]) -> Phrase:
        scored = [listed([SEAT_NAMES[seat], str(n)], " ") for seat, n in zip(SEATS, points, strict=True) if n]
        return listed(scored or ["–"])

    rows = [
        (n, all_of(SEAT_NAMES[s] for s in winners) if winners else say("Draw"), who(bonus), who(faults))
        for n, (winners, bonus, faults) in enumerate(results, 1)
    ]
    heads = [say("Match"), say("Won by"), say("Bonus"), say("Faults")]
    return pen.html(bool(rows) and _table(pen, say("Matches"), heads, rows), standings_table(pen, results))


def series_winners(results: Sequence[Result]) -> Phrase:
    first = [SEAT_NAMES[standing.seat] for standing in standings(results) if standing.place == 1]
    if len(first) == 1:
        return say("{seat} wins the series.", seat=first[0])
    return say("{seats} share the series.", seats=all_of(first))


class ScoreSheet(Tally):
    def __init__(self) -> None:
        super().__init__()
        self.results = [Result()] * MATCHES
        self.match = 0

    def to_json(self) -> dict[str, Any]:
        return {"matches": self.results, "match": self.match}

    def load(self, content: dict[str, Any]) -> None:
        results = read_results(content["matches"], MATCHES)
        self.match = whole_number(content["match"], 0, MATCHES - 1)
        self.results = results + [Result()] * (MATCHES - len(results))

    def change(self, what: str, value: Any, text: str) -> None:
        result = self.results[self.match]
        if what == "match":
            self.match = whole_number(value, 0, MATCHES - 1)
        elif what == "clear":
            self.results, self.match = [Result()] * MATCHES, 0
        elif what == "won":
            winners = {*result.winners} ^ {read_seat(value)}
            self.results[self.match] = result._replace(
                winners=tuple(seat for seat in SEATS if seat in winners)
            )
        elif what in ("bonus", "faults"):
            seat, step = value
            points = list(getattr(result, what))
            at = SEATS.index(read_seat(seat))
            points[at] = min(max(points[at] + step, 0), limits.COUNT)
            self.results[self.match] = result._replace(**{what: tuple(points)})

    def html(self, pen: Pen) -> Html:
        plain = pen._replace(names=())
        names = [
            plain.input(
                SEAT_NAMES[seat],
                "tally",
                ["name", seat],
                self.names.get(seat, ""),
                maxlength=limits.NAME_CHARACTERS,
            )
            for seat in SEATS
        ]
        pen = pen._replace(names=tuple((SEAT_NAMES[s], self.names[s]) for s in SEATS if self.names.get(s)))
        matches = (
            pen.button(
                say("Match {number}", number=n + 1), "tally", ["match", n], aria_pressed=n == self.match
            )
            for n in range(MATCHES)
        )
        rows = [
            (
                SEAT_NAMES[seat],
                self._won(pen, seat),
                self._stepper(pen, seat, "bonus"),
                self._stepper(pen, seat, "faults"),
            )
            for seat in SEATS
        ]
        caption = say(
            "Match {number}: {seat} starts", number=self.match + 1, seat=SEAT_NAMES[starter(self.match)]
        )
        sheet = _table(pen, caption, [say("Player"), say("Won"), say("Bonus"), say("Faults")], rows)
        return pen.html(
            pen.tag("div.bx-main", pen.tag("div.bx-choices", matches), sheet),
            pen.tag(
                "div.bx-side",
                pen.tag("div", standings_table(pen, self.results), aria_live="polite"),
                pen.panel("names", say("Names"), names),
            ),
        )

    def _won(self, pen: Pen, seat: str) -> Html:
        won = seat in self.results[self.match].winners
        name = say("{seat} won", seat=SEAT_NAMES[seat])
        return pen.button(
            "★" if won else "☆", "tally", ["won", seat], ".bx-sign", aria_pressed=won, aria_label=name
        )

    def _stepper(self, pen: Pen, seat: str, what: str) -> Html:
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
        return pen.tag(
            "span.bx-stepper",
            pen.button("−", "tally", [what, [seat, -1]], ".bx-sign", aria_label=fewer, disabled=not count),
            pen.tag("span", count),
            pen.button("+", "tally", [what, [seat, 1]], ".bx-sign", aria_label=more),
        )
