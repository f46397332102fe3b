"""Battle's score counter: tap in what each player captured, and the engine adds it up."""

from typing import Any

from booty.battle import drawing, explaining
from booty.battle.cards import COLOURED_CARDS, COLOURS
from booty.battle.dealing import FEWEST_PLAYERS, MOST_PLAYERS
from booty.battle.names import card_name, seat_name
from booty.battle.options import Rules
from booty.battle.state import State, from_json
from booty.core import limits
from booty.core.text import pick, typed_value, whole_number
from booty.core.words import say
from booty.explorer.battle.editor import suits
from booty.explorer.notes import on_result
from booty.explorer.pen import Html, Pen
from booty.explorer.tally import Tally


class ScoreCounter(Tally):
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
            players = whole_number(typed_value(text), FEWEST_PLAYERS, MOST_PLAYERS)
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

    def html(self, pen: Pen) -> Html:
        seats, plain = self.state.seats, pen._replace(names=())
        counts = {str(n): n for n in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)}
        names = [
            plain.input(
                seat_name(n),
                "tally",
                ["name", n],
                self.names.get(str(n), ""),
                maxlength=limits.NAME_CHARACTERS,
            )
            for n in seats
        ]
        values = [
            pen.input(
                option.label,
                "tally",
                ["option", name],
                str(getattr(self.state.rules, name)),
                inputmode="numeric",
            )
            for name, option in Rules.declared().items()
            if option.rule == "battle.score"
        ]
        pen = pen._replace(
            names=tuple((seat_name(n), self.names[str(n)]) for n in seats if self.names.get(str(n)))
        )
        players = (
            pen.button(seat_name(n), "tally", ["player", n], aria_pressed=n == self.player) for n in seats
        )
        collection = self.state.captured[self.player]
        return pen.html(
            pen.tag(
                "div.bx-main",
                pen.select(say("Number of players"), "tally", ["players", None], counts, str(len(seats))),
                pen.tag("div.bx-choices", players),
                pen.tag(
                    "p.bx-help", say("Choose each card that {seat} captured.", seat=seat_name(self.player))
                ),
                suits(pen, "tally", self.suit, list(COLOURED_CARDS), lambda cards: self._pieces(pen, cards)),
                pen.row(
                    pen.tag("span.bx-mini", drawing.card_face(c), role="img", aria_label=card_name(c))
                    for c in collection
                ),
            ),
            pen.tag(
                "div.bx-side",
                pen.tag(
                    "div",
                    any(self.state.captured) and on_result(explaining.explain_result(self.state)).html(pen),
                    aria_live="polite",
                ),
                pen.panel("names", say("Names"), names),
                pen.panel("values", say("Points"), values),
            ),
        )

    def _pieces(self, pen: Pen, cards: list[str]) -> list[Html]:
        own = self.state.captured[self.player]
        others = {card for collection in self.state.captured for card in collection} - {*own}
        return [
            pen.piece(
                drawing.card_face(c),
                card_name(c),
                "tally",
                ["card", c],
                aria_pressed=c in own,
                data_used=c in others,
            )
            for c in cards
        ]


def _finished(rules: Rules, captured: Any) -> State:
    return from_json({"hands": [[] for _ in captured], "captured": captured, "turn": None}, rules)
