"""Battle's result and its collections, for a game on the screen and for one with real cards."""

from collections.abc import Callable, Iterator
from itertools import groupby

from booty.battle.names import seat_name
from booty.battle.rules import Rules
from booty.battle.state import State
from booty.core.i18n import say
from booty.explorer.view.markup import Html, HtmlBuilder


def ranking(html: HtmlBuilder, state: State) -> Html:
    scores = state.rules.outcome(state).scores
    rows = (
        (
            place == 1,
            [(f"{place}. ", seat_name(n)), *state.rules.score(state.captured[n]), html.tag("b", scores[n])],
        )
        for place, n in _places(state)
    )
    return html.ranking([say("Player"), say("Cards"), say("Sets"), say("Rows"), say("Total")], rows)


def _places(state: State) -> Iterator[tuple[int, int]]:
    """Each place goes to whoever would win if those ahead had not played."""
    left = list(state.seats)
    while left:
        rest = state.changed(hands=((),) * len(left), captured=tuple(state.captured[n] for n in left))
        winners = state.rules.outcome(rest).winners if len(left) > 1 else ()
        best = [left[n] for n in winners] or left
        yield from ((len(state.seats) - len(left) + 1, n) for n in best)
        left = [n for n in left if n not in best]


def collection(html: HtmlBuilder, rules: Rules, cards: tuple[str, ...]) -> Html:
    """The cards by colour, and again by their marks where several share them."""

    def groups(key: Callable[[str], str], part: str, fewest: int) -> list[Html]:
        laid = []
        for _, alike in groupby(sorted(cards, key=key), key):
            if len(group := tuple(alike)) >= fewest:
                points = getattr(rules.score(group), part)
                bonus = points > 0 and html.tag("b", f"+{points}")
                laid.append(html.tag("div.bx-group", html.cards(rules.game, group), bonus))
        return laid

    parts = {
        say("Rows"): groups(lambda card: card[0], "rows", 1),
        say("Sets"): groups(lambda card: card[1:], "sets", 2),
    }
    return html.join(html.group(title, html.row(laid)) for title, laid in parts.items() if laid)
