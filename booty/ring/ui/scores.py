"""Ring's score tables, for a match or a series on the screen, and for a series with real cards."""

from collections.abc import Sequence
from typing import Any

from booty.core.i18n import Phrase, all_of, say, sentences
from booty.core.input.parsing import whole_number
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.ring.board import SEATS
from booty.ring.cards import ORDER
from booty.ring.names import SEAT_NAMES
from booty.ring.rules import Rules
from booty.ring.scoring import Result
from booty.ring.series import result_of
from booty.ring.state import State
from booty.ring.validation import read_seat


def read_results(rows: Any, most: int) -> list[Result]:
    def counts(values: Any) -> tuple[int, ...]:
        return tuple(whole_number(value, grace=len(ORDER)) for value, _ in zip(values, SEATS, strict=True))

    whole_number(len(rows), 0, most)
    return [
        Result(tuple(read_seat(seat) for seat in winners), counts(bonus), counts(faults))
        for winners, bonus, faults in rows
    ]


def points(bonus: int, faults: int) -> tuple[str, Phrase]:
    """In signs and in words."""
    signs = " ".join(f"{sign}{count}" for sign, count in (("+", bonus), ("−", faults)) if count)
    return signs, say("Bonus: {bonus}, faults: {faults}", bonus=bonus, faults=faults)


def matches_table(html: HtmlBuilder, heads: Sequence[object], results: Sequence[Result]) -> Html:
    """The whole series, with a column for each match."""

    def cell(result: Result, n: int) -> Html:
        signs, words = points(result.bonus[n], result.faults[n])
        if won := SEATS[n] in result.winners:
            words = sentences(say("{seat} wins.", seat=SEAT_NAMES[SEATS[n]]), words)
        return html.tag("span", "★ " * won + signs, role="img", aria_label=words)

    whole = [*results, *[Result()] * (len(heads) - len(results))]
    rows = [(SEAT_NAMES[seat], *(cell(result, n) for result in whole)) for n, seat in enumerate(SEATS)]
    return html.table(say("★ win, + bonus points, − fault points"), [say("Match"), *heads], rows)


def standings_table(html: HtmlBuilder, rules: Rules, results: Sequence[Result]) -> Html:
    heads = [say("Player"), say("Place"), say("Wins"), say("Bonus"), say("Faults")]
    rows = [(SEAT_NAMES[s.seat], s.place, s.wins, s.bonus, s.faults) for s in rules.standings(results)]
    table = html.table(say("Standings"), heads, rows)
    return html.tag("div", table, html.tag("div.bx-rules", html.rule("ring.series")), data_key="standings")


def series_sheet(html: HtmlBuilder, rules: Rules, results: Sequence[Result]) -> Html:
    numbers = range(1, len(rules.starters()) + 1)
    return html.join(matches_table(html, numbers, results), standings_table(html, rules, results))


def series_winners(rules: Rules, results: Sequence[Result]) -> Phrase:
    first = [SEAT_NAMES[standing.seat] for standing in rules.standings(results) if standing.place == 1]
    if len(first) == 1:
        return say("{seat} wins the series.", seat=first[0])
    return say("{seats} share the series.", seats=all_of(first))


def ranking(html: HtmlBuilder, match: State) -> Html:
    """The winners, and then the others by what they hold. The rules give those no places."""
    rules, winners = match.rules, result_of(match).winners

    def counts(seat: str) -> tuple[list[int], list[int]]:
        own = rules.own_colours(match, seat)
        return [match.fields.count(c) for c in own], [sum(rules.counted_numbers(match, c)) for c in own]

    def cells(seat: str) -> list[object]:
        n, by_colour = SEATS.index(seat), (" / ".join(map(str, each)) for each in counts(seat))
        return [SEAT_NAMES[seat], *by_colour, match.bonus[n], match.faults[n]]

    ranked = sorted(SEATS, key=lambda seat: (seat in winners, counts(seat)), reverse=True)
    heads = [say("Player"), say("Fields"), say("Numbers"), say("Bonus"), say("Faults")]
    return html.ranking(heads, ((seat in winners, cells(seat)) for seat in ranked))
