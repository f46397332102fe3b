"""Reviews to read: in a notebook, on a page of their own, or as text."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from textwrap import fill

from booty.analysis.review import Review
from booty.core.i18n import Phrase, listed, say, sentences
from booty.core.types import Seat
from booty.explorer.play.seating import bot_names
from booty.explorer.review import report
from booty.explorer.view import notes
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.formats.record import Record

_BY_PLAYER = say("By player")
_HEADS = say("Player"), say("Games"), say("Wins"), say("Moves"), say("Mistakes"), say("Prospects lost a game")


class ReviewOfRecord(Review):
    """A review that knows its players' names, and shows itself."""

    def __init__(self, record: Record, seats: Sequence[Seat], seed: int, language: str) -> None:
        super().__init__(record.state, seats, seed)
        self.record, end = record, record.state
        names = {str(seat): name for seat, name in record.names.items()}
        self.html = HtmlBuilder(language).naming(end.game, end.seats, names)

    def _result(self) -> Phrase:
        end = self.states[-1]
        result = notes.winners(end) if end.outcome else say("The game is not over.")
        return sentences(result, say("The review was cut short.")) if self.done < len(self.jobs) else result

    def __repr__(self) -> str:
        def item(number: int, *told: Phrase) -> str:
            text = " ".join(map(self.html.text, told))
            return fill(text, 79, initial_indent=f"{number:3}. ", subsequent_indent=" " * 5)

        points = [
            item(each.number, report.played(self, each), report.better(self, each))
            for each in self.turning_points
        ]
        wins = [item(win.number, phrase) for win, phrase in report.forced_wins(self)]
        lines = [self._result(), report.TURNING_POINTS if points else report.NO_TURNING_POINTS, *points]
        return "\n".join(map(self.html.text, [*lines, *([report.FORCED_WINS, *wins] if wins else ())]))

    def _repr_html_(self) -> str:
        html = self.html
        points = [
            html.tag(
                "div",
                html.tag("div", Html(self.states[each.number - 1].svg(html.language, each.better, 200))),
                html.tag(
                    "div",
                    html.tag("p", html.tag("b", each.number, ". "), report.played(self, each)),
                    html.tag("p", report.better(self, each)),
                    style="flex:1 1 14em",
                ),
                style="display:flex;flex-wrap:wrap;gap:0 1em;margin:.6em 0",
            )
            for each in self.turning_points
        ]
        wins = [
            html.tag("p", html.tag("b", win.number, ". "), told) for win, told in report.forced_wins(self)
        ]
        return html.tag(
            "div",
            html.tag("p", html.tag("b", self._result())),
            report.chart(html, self, self.turning_points),
            html.tag("p", report.CHART_KEY),
            html.tag("p", html.tag("b", report.TURNING_POINTS) if points else report.NO_TURNING_POINTS),
            points,
            bool(wins) and html.tag("p", html.tag("b", report.FORCED_WINS)),
            wins,
            lang=html.language,
        )


def _by_player(reviews: Sequence[ReviewOfRecord]) -> Iterator[list[object]]:
    """Players go by their names. The others go by their kind of bot, or else by their seats."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for review in reviews:
        end, names, bots = review.states[-1], review.record.names, review.record.bots
        for seat in review.seats:
            who = (
                listed([say("Bot"), bot_names([bots[seat]]).get(bots[seat], bots[seat])], ": ")
                if seat in bots
                else end.game.seat_name(seat)
            )
            mistakes = [point.loss for point in review.mistakes if point.seat == seat]
            totals[names.get(seat) or review.html.text(who)].update(
                games=1,
                wins=int(bool(end.outcome and seat in end.outcome.winners)),
                moves=sum(turn.seat == seat for turn in end.since_start),
                mistakes=len(mistakes),
                lost=round(100 * sum(mistakes)),
            )
    for player, sums in sorted(totals.items()):
        yield [
            player,
            *(sums[key] for key in ("games", "wins", "moves", "mistakes")),
            f"{sums['lost'] / sums['games']:.0f}%",
        ]


def summary_text(reviews: Sequence[ReviewOfRecord]) -> str:
    rows = [[*map(reviews[0].html.text, row)] for row in (_HEADS, *_by_player(reviews))]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]) for name, *cells in rows
    )


def summary_html(reviews: Sequence[ReviewOfRecord]) -> Html:
    return HtmlBuilder(reviews[0].html.language).table(_BY_PLAYER, _HEADS, _by_player(reviews))
