"""Ring's score sheet: filled in by hand for real cards, or by the explorer during a series."""

from collections.abc import Sequence
from typing import Any

from booty.core import limits
from booty.core.i18n import Phrase, all_of, listed, say
from booty.core.parsing import whole_number
from booty.explorer.markup import Html, HtmlBuilder
from booty.explorer.score_sheet import ScoreSheet
from booty.ring.board import SEATS
from booty.ring.cards import ORDER
from booty.ring.names import SEAT_NAMES
from booty.ring.rules import Rules
from booty.ring.scoring import Result
from booty.ring.validation import read_seat

STARTERS = Rules().starters()
MATCHES = len(STARTERS)


def read_results(rows: Any, most: int) -> list[Result]:
    def points(values: Any) -> tuple[int, ...]:
        return tuple(whole_number(value, grace=len(ORDER)) for value, _ in zip(values, SEATS, strict=True))

    whole_number(len(rows), 0, most)
    return [
        Result(tuple(read_seat(seat) for seat in winners), points(bonus), points(faults))
        for winners, bonus, faults in rows
    ]


def _table(
    html: HtmlBuilder, caption: Phrase, heads: Sequence[Phrase], rows: Sequence[Sequence[object]]
) -> Html:
    head = html.tag("tr", (html.tag("th", name, scope="col") for name in heads))
    body = (
        html.tag("tr", html.tag("th", first, scope="row"), (html.tag("td", c) for c in rest))
        for first, *rest in rows
    )
    return html.tag(
        "table.bx-table", html.tag("caption", caption), html.tag("thead", head), html.tag("tbody", body)
    )


def standings_table(html: HtmlBuilder, rules: Rules, results: Sequence[Result]) -> Html:
    heads = [say("Player"), say("Place"), say("Wins"), say("Bonus"), say("Faults")]
    rows = [(SEAT_NAMES[s.seat], s.place, s.wins, s.bonus, s.faults) for s in rules.standings(results)]
    return html.join(
        _table(html, say("Standings"), heads, rows), html.tag("div.bx-rules", html.rule("ring.series"))
    )


def series_sheet(html: HtmlBuilder, rules: Rules, results: Sequence[Result]) -> Html:
    def who(points: tuple[int, ...]) -> Phrase:
        scored = [listed([SEAT_NAMES[seat], str(n)], " ") for seat, n in zip(SEATS, points, strict=True) if n]
        return listed(scored or ["–"])

    rows = [
        (n, all_of(SEAT_NAMES[s] for s in winners) if winners else say("Draw"), who(bonus), who(faults))
        for n, (winners, bonus, faults) in enumerate(results, 1)
    ]
    heads = [say("Match"), say("Won by"), say("Bonus"), say("Faults")]
    return html.join(
        bool(rows) and _table(html, say("Matches"), heads, rows), standings_table(html, rules, results)
    )


def series_winners(rules: Rules, results: Sequence[Result]) -> Phrase:
    first = [SEAT_NAMES[standing.seat] for standing in rules.standings(results) if standing.place == 1]
    if len(first) == 1:
        return say("{seat} wins the series.", seat=first[0])
    return say("{seats} share the series.", seats=all_of(first))


class RingScoreSheet(ScoreSheet):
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

    def render(self, html: HtmlBuilder) -> Html:
        plain = html._replace(names=())
        names = [
            plain.input(
                SEAT_NAMES[seat],
                "score",
                ["name", seat],
                self.names.get(seat, ""),
                maxlength=limits.NAME_CHARACTERS,
            )
            for seat in SEATS
        ]
        html = html._replace(names=tuple((SEAT_NAMES[s], self.names[s]) for s in SEATS if self.names.get(s)))
        matches = (
            html.button(
                say("Match {number}", number=n + 1), "score", ["match", n], aria_pressed=n == self.match
            )
            for n in range(MATCHES)
        )
        rows = [
            (
                SEAT_NAMES[seat],
                self._won(html, seat),
                self._stepper(html, seat, "bonus"),
                self._stepper(html, seat, "faults"),
            )
            for seat in SEATS
        ]
        caption = say(
            "Match {number}: {seat} starts", number=self.match + 1, seat=SEAT_NAMES[STARTERS[self.match]]
        )
        sheet = _table(html, caption, [say("Player"), say("Won"), say("Bonus"), say("Faults")], rows)
        return html.join(
            html.tag("div.bx-main", html.tag("div.bx-choices", matches), sheet),
            html.tag(
                "div.bx-side",
                html.tag("div", standings_table(html, Rules(), self.results), aria_live="polite"),
                html.panel("names", say("Names"), names),
            ),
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
