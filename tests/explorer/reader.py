"""A reader at the Python object, who can use only the controls that its markup offers."""

import json
import random
from functools import cached_property

from bs4 import BeautifulSoup

from booty.explorer.explorer import Explorer
from booty.games import parse

COLOURS = "colours S:G E:B N:Y W:R"
RED_REGION = f"ring; fields NW:R SW:R; numbers W/NW:R6; hands S:G5,G7,GY E:B4,B5; turn S; {COLOURS}"
TWICE_HIT = "battle; table RGB@0,0**; hands BGR JWR / PYG; pile YRB; turn 0"
ANY = object()


def soup(html):
    return BeautifulSoup(html, "html.parser")


def played(state, moves, seed=0):
    rng = random.Random(seed)
    while moves and state.outcome is None:
        state, moves = state.play(rng.choice(state.legal_moves())), moves - 1
    return state


class Reader:
    def __init__(self, start, language="en", **setup):
        rules = getattr(start, "rules", None)
        if not isinstance(start, dict):
            start = (parse(start) if isinstance(start, str) else start).setup()
        self.explorer = Explorer({"seed": 1, **start, **setup}, language, "../", rules)
        self.link = self.scores = None
        self._take([self.explorer.view(), self.explorer.verdicts()])

    def _take(self, messages):
        self.messages = {message["type"]: message for message in messages}
        vars(self).pop("page", None)
        self.link = self.messages.get("keep", {}).get("link", self.link)
        self.scores = self.messages.get("keep", {}).get("scores", [None, self.scores])[1]

    def send(self, do, value=None, text=""):
        event = json.dumps({"do": do, "value": value, "text": text})
        self._take(map(json.loads, self.explorer.answer(event)))
        return self

    def controls(self, do=None):
        found = self.page.select("[data-do]:not([disabled])")
        return [each for each in found if do in (None, each["data-do"])]

    def use(self, do, value=ANY, text=""):
        values = [json.loads(control.get("data-value", "null")) for control in self.controls(do)]
        assert values and value in (ANY, *values), f"no control {do} {value}; there are {values}"
        return self.send(do, values[0] if value is ANY else value, text)

    def targets(self, card=None):
        verdicts = self.messages["verdicts"]
        entries = verdicts["cards"][card]["targets"] if card else verdicts["opening"]
        return {each["move"]: each for each in entries}

    def note(self, card, move):
        return soup(self.messages["verdicts"]["notes"][self.targets(card)[move]["note"]])

    def legal_moves(self):
        cards = (None, *self.messages["verdicts"]["cards"])
        return [move for card in cards for move, target in self.targets(card).items() if target["legal"]]

    def play(self, *moves):
        for move in moves:
            assert move in self.legal_moves()
            self.send("move", move)
        return self

    def let_bots_move(self):
        while event := self.messages["view"]["next"]:
            self.send(**event)
        return self

    @cached_property
    def page(self):
        return soup(self.messages["view"]["html"])

    @property
    def state(self):
        return self.explorer.model.state

    @property
    def status(self):
        return " ".join(line.get_text() for line in self.page.select("[role=status] p"))

    @property
    def hand(self):
        return [card["data-card"] for card in self.page.select("[data-card]")]

    @property
    def delivered(self):
        return self.messages["export"]["text"]
