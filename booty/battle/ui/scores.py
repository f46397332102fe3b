"""Battle's score counter: tap in what each player captured, and the engine adds it up."""

from typing import Any

from booty.battle import drawing
from booty.battle.cards import COLOURED_CARDS, COLOURS, PLAYER_COUNTS
from booty.battle.names import card_name, seat_name
from booty.battle.rules import Rules
from booty.battle.state import State, from_json
from booty.battle.ui.editor import suits
from booty.battle.validation import read_players
from booty.core import limits
from booty.core.i18n import say
from booty.core.parsing import pick, typed_value, whole_number
from booty.explorer.markup import Html, HtmlBuilder
from booty.explorer.notes import on_result
from booty.explorer.score_sheet import ScoreSheet


class BattleScoreSheet(ScoreSheet):
    def __init__(self) -> None:
        super().__init__()
        self.state = _finished(Rules(), [[], []])
        self.player, self.suit = 0, "R"

    def to_json(self) -> dict[str, Any]:
        return {"options": self.state.rules.to_json(), "captured": self.state.captured}

    def load(self, content: dict[str, Any]) -> None:
        self.state = _finished(Rules.from_json(content["options"]), content["captured"])

    def change(self, what: str, value: Any, text: str) -> None:
        rules, captured = self.state.rules, [list(cards) for cards in self.state.captured]
        if what == "player":
            self.player = whole_number(value, 0, len(captured) - 1)
        elif what == "suit":
            self.suit = pick(value, COLOURS, say("a colour"))
        elif what == "players":
            players = read_players(typed_value(text))
            captured = (captured + [[]] * players)[:players]
            self.player = min(self.player, players - 1)
        elif what == "option":
            rules = Rules.from_json(rules.to_json() | {value: typed_value(text.strip())})
        elif what == "clear":
            captured = [[]] * len(captured)
        elif what == "card":
            had = value in captured[self.player]
            captured = [[card for card in cards if card != value] for cards in captured]
            captured[self.player] += [] if had else [value]
        self.state = _finished(rules, captured)

    def render(self, html: HtmlBuilder) -> Html:
        seats, plain = self.state.seats, html._replace(names=())
        counts = {str(n): n for n in PLAYER_COUNTS}
        names = [
            plain.input(
                seat_name(n),
                "score",
                ["name", n],
                self.names.get(str(n), ""),
                maxlength=limits.NAME_CHARACTERS,
            )
            for n in seats
        ]
        values = [
            html.input(
                option.label,
                "score",
                ["option", name],
                str(getattr(self.state.rules, name)),
                inputmode="numeric",
            )
            for name, option in Rules.declared().items()
            if option.rule == "battle.score"
        ]
        html = html._replace(
            names=tuple((seat_name(n), self.names[str(n)]) for n in seats if self.names.get(str(n)))
        )
        players = (
            html.button(seat_name(n), "score", ["player", n], aria_pressed=n == self.player) for n in seats
        )
        collection = self.state.captured[self.player]
        return html.join(
            html.tag(
                "div.bx-main",
                html.select(say("Number of players"), "score", ["players", None], counts, str(len(seats))),
                html.tag("div.bx-choices", players),
                html.tag(
                    "p.bx-help", say("Choose each card that {seat} captured.", seat=seat_name(self.player))
                ),
                suits(
                    html, "score", self.suit, list(COLOURED_CARDS), lambda cards: self._pieces(html, cards)
                ),
                html.row(
                    html.tag("span.bx-mini", drawing.card_face(c), role="img", aria_label=card_name(c))
                    for c in collection
                ),
            ),
            html.tag(
                "div.bx-side",
                html.tag(
                    "div",
                    any(self.state.captured) and on_result(self.state.explain_result()).render(html),
                    aria_live="polite",
                ),
                html.panel("names", say("Names"), names),
                html.panel("values", say("Points"), values),
            ),
        )

    def _pieces(self, html: HtmlBuilder, cards: list[str]) -> list[Html]:
        own = self.state.captured[self.player]
        others = {card for collection in self.state.captured for card in collection} - {*own}
        return [
            html.piece(
                drawing.card_face(c),
                card_name(c),
                "score",
                ["card", c],
                aria_pressed=c in own,
                data_used=c in others,
            )
            for c in cards
        ]


def _finished(rules: Rules, captured: Any) -> State:
    return from_json({"hands": [[] for _ in captured], "captured": captured, "turn": None}, rules)
