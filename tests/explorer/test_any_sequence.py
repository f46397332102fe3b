"""Whatever two tabs do, nothing entered is lost, nothing is raised, and no hidden card is sent to a screen.

Loss is judged from the stored text alone, and sight from this file's own account of the curtain.
"""

import json
import re
from html import unescape

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from booty.explorer.menu import pages_for
from booty.explorer.play.session import Session
from booty.explorer.setup.draft import Draft
from booty.formats.link import read_link
from tests.explorer.reader import Browser, Tab

CONTROL = re.compile(r'<(button|select|input)\b([^>]*data-do="([\w-]+)"[^>]*)>((?:<option.*?</option>)*)')
CARD = re.compile(r"\b(?:[RGBY][1-7]|[RGBYPJ][RGBYPW]{1,2})\b")
# How many entries the reader means to take away with an event.
REMOVALS = {"name": 1, "comment": 1, "score": 2, "put": 1, "remove": 1, "change": 1, "undo-edit": 99}
choices = st.integers(0, 10**6)
tabs = st.integers(0, 1)


def moves_in(match):
    lines = [(match["start"],)]
    for before, move in match.get("moves", ()):
        lines.append((*lines[before], move))
    return {*lines, *((lines[int(step)], text) for step, text in match.get("comments", {}).items())}


def entered(stored):
    """Each move, name, comment, score or card in a stored item."""
    entry = json.loads(stored)
    if entry["kind"] == "scores":
        sheet = json.loads(entry["text"])
        facts = {(seat, name) for seat, name in sheet["names"].items() if name}
        for match, (winners, *points) in enumerate(sheet.get("matches", ())):
            facts |= {(match, seat) for seat in winners}
            facts |= {
                (match, k, s, n)
                for k, row in enumerate(points)
                for s, many in enumerate(row)
                for n in range(many)
            }
        return facts | {
            card for cards in (*sheet.get("captured", ()), *sheet.get("aside", ())) for card in cards
        }
    content = read_link(entry["text"], 10**6)
    if "draft" in content:
        down = {(place, n) for place, cards in content.get("down", {}).items() for n in range(len(cards))}
        return down | {*CARD.findall(re.sub("^.*?;|call [^;]*", "", content["draft"]))}
    return {*content.get("names", {}).items()}.union(*map(moves_in, [content, *content.get("earlier", ())]))


def items(storage):
    return {key: text for key, text in storage.items() if key.startswith("item.")}


class CheckedTab(Tab):
    # The position on which this reader has said "show my cards".
    lifted_on = None
    # The last copy that this tab made by itself, with nothing of the reader's in it.
    copy = None

    def send(self, do, value=None, text=""):
        model, before = self.explorer.model, items(self.browser.storage)
        game = model.item if isinstance(model.item, Session) else None
        step, was_lifted = game and game.tree.here, self.lifted_on
        super().send(do, value, text)
        assert "went wrong" not in self.messages["view"]["html"]
        self._check_nothing_is_lost(do, before)
        if self.explorer.model is not model:  # It went to another page, and was checked there.
            return self
        now = model.item.tree.here if isinstance(model.item, Session) else None
        moved_again = do == "move" and was_lifted and now.state.turn == was_lifted.state.turn
        lifts = do == "lift" and step and value == step.number
        self.lifted_on = now if lifts or moved_again or was_lifted is now else None
        if now and not model.item.is_public:
            self._check_nothing_shows(model.item)
        if game and not game.is_public and isinstance(model.item, Draft) and do in ("mode", "option"):
            own = [
                place
                for place, cards in model.item.editor.lists().items()
                if cards and "captured" not in place
            ]
            assert own in ([], [f"hands.{game.seating.viewer}"])
        return self

    def _check_nothing_is_lost(self, do, before):
        after = items(self.browser.storage)
        new = [entered(text) for key, text in after.items() if key not in before]
        gone = [entered(text) for key, text in before.items() if key not in after]
        if do in ("option", "show-me"):
            copies = [text for text in before.values() if json.loads(text)["text"] == self.copy]
            gone = [entered(text) for key, text in before.items() if key not in after and text not in copies]
            if copies or len(after) > len(before):
                self.copy = self.explorer.model.text
        if do == "delete":
            assert len(gone) <= 1
        else:
            assert all(new and min(len(old - each) for each in new) <= REMOVALS.get(do, 0) for old in gone)
        # What is on the table is on the shelf, unless it is a blank sheet or a question about a game.
        model = self.explorer.model
        if model.item and not model.asked_of and (model.entry or model.item.stored() != model.text):
            assert model.entry.text == model.item.stored()

    def _check_nothing_shows(self, game):
        state, viewer, page = game.state, game.seating.viewer, self.explorer.model.page
        if page in ("shelf", "new"):  # They show other games, and a fan of cards.
            return
        if page == "review" and game.tree.line()[-1].state.outcome:
            return
        own = [s for s in state.seats if str(s) == viewer or (self.lifted_on and s == state.turn)]
        hidden = {card for seat in state.seats if seat not in own for card in state.hand(seat)}
        hidden |= {*getattr(state, "pile", ())}
        html = self.messages["view"]["html"]
        assert not hidden & {*re.findall(r'data-card="(\w+)"', html)}
        if call := getattr(state, "call", None):
            hidden.discard(call.card)
            if not call.revealed and call.partner not in own:
                assert "in secret" not in html
        elif "Then call a card" in html:  # Every card can be called.
            return
        verdicts = self.messages["verdicts"]
        sent = re.sub(
            r"Fields: [^.]*|data-do=.option.[^>]*|value=.J[^>]*", "", html + "".join(verdicts["notes"])
        ).lower()
        assert not hidden & {*verdicts["cards"]}
        assert [card for card in hidden if state.game.card_name(card).text().lower() in sent] == []


class TwoTabs(RuleBasedStateMachine):
    @initialize(
        game=st.sampled_from(["ring", "battle"]),
        way=st.sampled_from(["pass", "bots", "open"]),
        secret=st.booleans(),
    )
    def open_them(self, game, way, secret):
        self.browser = Browser()
        first = CheckedTab(self.browser, game, False, {})
        if secret and game == "ring":
            first.send("option", "mode", "secret")
        for choice in (["way", way], ["series", True], ["players", 4]):
            first.send("choose", choice)
        first.send("start")
        self.tabs = [first, CheckedTab(self.browser, game, False, {})]

    def teardown(self):
        """All that is stored still opens."""
        for text in items(getattr(self, "browser", Browser()).storage).values():
            entry = json.loads(text)
            tab = Tab(
                self.browser, entry["game"], entry["kind"] == "scores", {"fragment": f"#item={entry['id']}"}
            )
            assert tab.explorer.model.entry

    def _lift(self, tab):
        if lift := re.search(r'data-do="lift" data-value="(\d+)"', tab.messages["view"]["html"]):
            tab.send("lift", int(lift[1]))
        return tab

    def _tap(self, tab, choice, times=1):
        offered = {}
        for element, attributes, do, options in CONTROL.findall(tab.messages["view"]["html"]):
            if " disabled" not in attributes and do != "load-file":
                value = re.search('data-value="([^"]*)"', attributes)
                texts = (
                    re.findall('value="([^"]*)"', options)
                    or ["", "3", "<b>"][: 3 if element == "input" else 1]
                )
                offered.setdefault(do, []).extend(
                    (value and json.loads(unescape(value[1])), text) for text in texts
                )
        choice, kind = divmod(choice, len(offered))
        do, events = list(offered.items())[kind]
        for _ in range(times):
            tab.send(do, *events[choice % len(events)])

    @rule(n=tabs, rng=st.randoms(use_true_random=True), twice=st.booleans())
    def tap_about(self, n, rng, twice):
        for _ in range(5):
            self._tap(self.tabs[n], rng.randrange(10**6), 1 + (twice and rng.random() < 0.4))

    @rule(n=tabs, rng=st.randoms(use_true_random=True), turns=st.sampled_from([1, 2, 5, 45]))
    def play(self, n, rng, turns):
        tab = self.tabs[n].send("page")
        for _ in range(turns if tab.where[0] == "ring" else min(turns, 5)):
            self._lift(tab)
            if moves := tab.legal_moves():
                tab.send("move" if tab.messages["view"]["plays"] else "try-move", rng.choice(moves))
            elif event := tab.messages["view"]["next"]:
                tab.send(**event)
            elif 'data-do="next-match"' in tab.messages["view"]["html"]:
                tab.send("next-match")

    @rule(
        n=tabs,
        event=st.sampled_from([("undo",), ("jump", 0), ("mode", "edit"), ("mode", "try"), ("keep-score",)]),
    )
    def take_a_short_cut(self, n, event):
        self._lift(self.tabs[n].send("page")).send(*event)

    @rule(n=tabs)
    def look_through_the_menu(self, n):
        tab = self.tabs[n]
        for page in (*pages_for(tab.explorer.model.item), None):
            tab.send("page", page)

    @rule(
        n=tabs,
        event=st.sampled_from([("clear",), ("random-draft",), ("change", ["players", 2]), ("play-draft",)]),
    )
    def change_a_set_up(self, n, event):
        self._lift(self.tabs[n].send("page")).send("mode", "edit")
        if event[0] != "change" or self.tabs[n].where[0] == "battle":
            self.tabs[n].send(*event)

    @rule(n=tabs)
    def reload(self, n):
        self.tabs[n].reload()

    @rule(n=tabs)
    def hear_from_the_other_tab(self, n):
        self.tabs[n].sync()

    @rule(n=tabs, choice=choices)
    def go_back(self, n, choice):
        tab = self.tabs[n]
        *where, address = tab.history[choice % len(tab.history)]
        tab.visit(address) if tuple(where) == tab.where else tab.go(*where, address)

    @rule(n=tabs, do=st.sampled_from(["copy-link", "save-record", "copy-position", "export"]))
    def send_to_the_other_tab(self, n, do):
        if parcel := self.tabs[n].send(do).messages.get("export"):
            other = self.tabs[1 - n]
            other.visit({"fragment": parcel["text"]}) if do == "copy-link" else other.send(
                "paste", None, parcel["text"]
            )


@pytest.mark.parametrize("examples", [20, pytest.param(400, marks=pytest.mark.slow)])
def test_any_sequence_of_events(examples):
    run_state_machine_as_test(TwoTabs, settings=settings(max_examples=examples, stateful_step_count=25))
