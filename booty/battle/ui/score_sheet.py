"""Battle's score counter: tap in what each player captured, and the engine adds it up."""

from collections.abc import Iterable
from typing import Any

from booty.battle import drawing
from booty.battle.cards import COLOURS, PLAYER_COUNTS
from booty.battle.names import card_name, seat_name
from booty.battle.rules import Rules
from booty.battle.state import State, from_json
from booty.battle.ui.editor import suits
from booty.battle.ui.scores import collection, ranking
from booty.battle.validation import read_players
from booty.core.i18n import say
from booty.core.input.parsing import pick, whole_number
from booty.core.types import JsonObject
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.explorer.view.notes import Note, on_result


class BattleScoreSheet(ScoreSheet[Rules]):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        # All six collections, so that a player who is taken off the sheet can be put back.
        self.everybody = _finished(rules, [()] * PLAYER_COUNTS[-1])
        self.players, self.player, self.suit = PLAYER_COUNTS[0], 0, COLOURS[0]
        # Another player's card that was tapped, and waits to be confirmed.
        self.claimed = ""

    @property
    def rules(self) -> Rules:
        rules: Rules = self.everybody.rules
        return rules

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(self.players))

    @property
    def state(self) -> State:
        return _finished(self.rules, self.everybody.captured[: self.players])

    def switch_to(self, rules: Rules) -> None:
        self.everybody = _finished(rules, self.everybody.captured)

    def options(self) -> list[str]:
        names = [name for name, option in Rules.declared().items() if option.rule == "battle.score"]
        has_twins = any(self.rules.deck().count(card) > 1 for card in self._cards())
        return [name for name in names if has_twins or name != "pair_points"]

    def clear(self) -> None:
        self.everybody = _finished(self.rules, [()] * PLAYER_COUNTS[-1])

    def to_json(self) -> JsonObject:
        captured = self.everybody.captured
        return {
            "options": self.rules.to_json(),
            "captured": captured[: self.players],
            "aside": captured[self.players :],
        }

    def load(self, content: JsonObject) -> None:
        self.players = read_players(len(content["captured"]))
        aside = content.get("aside", [()] * (PLAYER_COUNTS[-1] - self.players))
        whole_number(len(aside) + self.players, PLAYER_COUNTS[-1], PLAYER_COUNTS[-1])
        self.everybody = _finished(self.rules.from_json(content["options"]), [*content["captured"], *aside])

    def change(self, what: str, value: Any) -> Note | None:
        self.claimed = ""
        if what == "player":
            self.player = min(whole_number(value), self.players - 1)
        elif what == "suit":
            self.suit = pick(value, (*COLOURS, "J"), say("a colour"))
        elif what == "players":
            self.players = read_players(value)
            self.player = min(self.player, self.players - 1)
        elif what in ("card", "take"):
            return self._tap(value, confirmed=what == "take")
        return None

    def _tap(self, card: str, *, confirmed: bool) -> Note | None:
        """Each tap adds a copy while the deck has one left. The next takes the player's off again."""
        captured = [[*cards] for cards in self.everybody.captured]
        own, card = captured[self.player], pick(card, self._cards(), say("a card of the deck in use"))
        owners = [n for n, cards in enumerate(captured) if card in cards and n != self.player]
        if confirmed and card in own:  # A second tap on the button that moved it.
            return None
        if self._is_free(card):
            own.append(card)
        elif confirmed:
            captured[owners[0]].remove(card)
            own.append(card)
        elif card in own:
            own[:] = [other for other in own if other != card]
        else:
            self.claimed = card
            return Note(
                (say("{seat} already has {card}.", seat=seat_name(owners[0]), card=card_name(card)),), "no"
            )
        self.everybody = _finished(self.rules, captured)
        return None

    def _cards(self) -> list[str]:
        """Those that can be captured."""
        return [*filter(self.rules.takes_hits, dict.fromkeys(self.rules.deck()))]

    def _is_free(self, card: str) -> bool:
        return sum(cards.count(card) for cards in self.everybody.captured) < self.rules.deck().count(card)

    def verdict(self) -> Note:
        state = self.state
        if not any(state.captured):
            return Note((say("No cards have been entered yet."),))
        return on_result(state.explain_result()[-1:])._replace(tone="yes")

    def render(self, html: HtmlBuilder) -> tuple[Html, Html]:
        state, name = self.state, seat_name(self.player)
        scores = state.rules.outcome(state).scores
        counts = (
            html.button(n, "score", ["players", n], aria_pressed=n == self.players) for n in PLAYER_COUNTS
        )
        players = (
            html.button(
                (html.tag("span", seat_name(n)), html.tag("b", scores[n])),
                "score",
                ["player", n],
                ".bx-scorer",
                aria_pressed=n == self.player,
            )
            for n in self.seats
        )
        take = html.button(
            say("Move it: it is {seat}'s", seat=name), "score", ["take", self.claimed], ".bx-primary"
        )
        entry = html.join(
            html.group(say("Number of players"), html.tag("div.bx-choices", counts)),
            html.group(
                say("Choose each card that {seat} captured.", seat=name), html.tag("div.bx-choices", players)
            ),
            suits(html, "score", self.suit, self._cards(), lambda cards: self._pieces(html, cards)),
            take if self.claimed else None,
        )
        collections = (
            html.tag("div.bx-list", html.tag("p", step.phrase), collection(html, self.rules, cards))
            for step, cards in zip(state.explain_result(), state.captured, strict=False)
            if cards
        )
        return entry, html.join(any(state.captured) and ranking(html, state), collections)

    def _pieces(self, html: HtmlBuilder, cards: list[str]) -> list[Html]:
        own = self.everybody.captured[self.player]
        return [
            html.piece(
                drawing.card_face(c),
                card_name(c),
                "score",
                ["card", c],
                aria_pressed=c in own,
                data_used=c not in own and not self._is_free(c),
                data_copies=own.count(c) if own.count(c) > 1 else None,
            )
            for c in cards
        ]


def _finished(rules: Rules, captured: Iterable[Iterable[str]]) -> State:
    return from_json({"hands": [[] for _ in captured], "captured": captured, "turn": None}, rules)
