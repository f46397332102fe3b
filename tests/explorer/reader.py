"""A reader at the Python object, who can use only the controls that its markup offers."""

import json
import random
from functools import cached_property

from bs4 import BeautifulSoup

from booty.explorer import diagrams
from booty.explorer.app import Explorer
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.seating import Seating
from booty.explorer.play.session import Session
from booty.games import game_called, parse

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


def link_to(start, **seating):
    return Session(MoveTree(parse(start) if isinstance(start, str) else start), Seating(**seating)).stored()


class Reader:
    def __init__(self, start, language="en", site_rules=None, **setup):
        rules = getattr(start, "rules", None)
        if not isinstance(start, dict):
            start = (parse(start) if isinstance(start, str) else start).setup()
        self.explorer = Explorer({"seed": 1, **start, **setup}, language, "../", rules, site_rules)
        self._take([self.explorer.view(), self.explorer.verdicts()])

    def _take(self, messages):
        self.messages = {message["type"]: message for message in messages}
        vars(self).pop("page", None)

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

    def close(self):
        return self.use("page", None) if self.explorer.model.page and self.explorer.model.item else self

    def menu(self, page=None):
        """Opens the menu, or one of its pages."""
        self.close().use("page", "menu")
        return self.use("page", page) if page else self

    def start(self, way, **choices):
        if self.explorer.model.page != "new":
            self.menu("new")
        for what, value in {"way": way, **choices}.items():
            self.use("choose", [what, value])
        return self.use("start")

    def set_up(self, mode="edit"):
        return self.menu().use("mode", mode)

    def switch(self, option, text):
        return self.menu("options").use("option", option, text)

    def view_as(self, viewer):
        self.menu("players").use("viewer", viewer)
        return (self.use("confirm-viewer") if self.controls("confirm-viewer") else self).close()

    def load(self, text):
        return self.menu("load").use("paste", text=text)

    def share(self, do, value=None):
        return self.menu("share").use(do, value).delivered

    def games(self):
        """The ids in Your games, the latest first."""
        if self.explorer.model.page != "shelf":
            self.use("page", "shelf") if self.explorer.model.page == "new" else self.menu("shelf")
        return [row["data-key"] for row in self.page.select(".bx-shelf > li:not([data-deleted])")]

    def resume(self, nth):
        return self.use("resume", self.games()[nth])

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
            self.send(event["do"], event.get("value"))
        return self

    @cached_property
    def page(self):
        return soup(self.messages["view"]["html"])

    @property
    def state(self):
        return self.explorer.model.last_game.state

    @property
    def text(self):
        return self.page.get_text(" ")

    @property
    def status(self):
        return " ".join(line.get_text() for line in self.page.select("[role=status] p"))

    @property
    def hand(self):
        return [card["data-card"] for card in self.page.select("[data-card]")]

    @property
    def delivered(self):
        return self.messages["export"]["text"]


class Browser:
    """Storage that tabs share."""

    def __init__(self, **unscoped):
        self.storage, self.unscoped, self.loads = {}, unscoped, 0
        # The rules that the site was built for.
        self.site_rules = None

    def tab(self, game="ring", fragment="", *, scores=False):
        return Tab(self, game, scores, {"fragment": fragment})


class Tab(Reader):
    """A reader on the explorer's own page. It does the front end's part: storage, the address and history."""

    def __init__(self, browser, game, scores, address):
        self.browser, self.history = browser, []
        self.go(game, scores, address)

    def go(self, game, scores, address):
        self.where, self.address, self.known = (game, scores), address, {}
        self.browser.loads += 1
        setup = (diagrams.score_sheet if scores else diagrams.full_page)(game_called(game))
        super().__init__(setup, site_rules=self.browser.site_rules, seed=self.browser.loads)
        return self.visit(address, first=True)

    def news(self):
        now, known = self.browser.storage, self.known
        self.known = dict(now)
        return {key: now.get(key) for key in {*now, *known} if now.get(key) != known.get(key)}

    def visit(self, address, first=False):
        self.address = address
        found = {"stored": self.news(), "unscoped": self.browser.unscoped, "first": first}
        return self.send("visit", address | found)

    def reload(self):
        return self.go(*self.where, self.address)

    def sync(self):
        return self.send("sync", self.news())

    def _take(self, messages):
        if not (messages := list(messages)):
            return
        super()._take(messages)
        for key, text, old in self.messages.get("store", {}).get("changes", ()):
            assert key not in self.browser.storage or not key.startswith("item.")
            for storage in self.browser.storage, self.known:
                storage.pop(old, None)
                storage.update({key: text} if key else {})
        if (address := self.messages.get("address")) and not address["failed"]:
            if address["path"]:
                game, page = address["path"].split("/")[-2:]
                self.go(game, page == "scores.html", {"fragment": address["fragment"]})
                return
            self.address = {key: address[key] for key in ("fragment", "item", "page")}
            self.history.append((*self.where, self.address))
