import json
import subprocess
import sys
from unittest.mock import Mock

import pytest

import booty
from booty import battle, ring
from booty.analysis.stats.comparison import Comparison, pairs
from booty.analysis.stats.comparison_report import report_html
from booty.explorer import diagrams, static_page
from booty.explorer.play.new_game import choices_in
from booty.explorer.workbench import app as workbench
from tests.explorer.reader import Reader, soup


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    """Three deals a run, and one a step."""
    monkeypatch.setattr(workbench, "DEALS", 3)
    monkeypatch.setattr(workbench, "STEP_SECONDS", 0)


class Measurer(Reader):
    def __init__(self, rules):
        self.explorer = workbench.Workbench(rules, "en", "../")
        self._take([self.explorer.view()])

    def step(self, times=1):
        for _ in range(times):
            self.send(self.messages["view"]["next"]["do"])
        return self

    def visit(self, fragment):
        return self.send("visit", {"fragment": fragment})

    def read(self, selector):
        return self.page.select_one(selector).text

    def shows(self, rules, games, players=None):
        """Whether the figures are those of that many deals, against the designer's rules."""
        both = rules.game.rules(), rules
        comparison = Comparison(*both, bots="careful", players=players, seed=0, watched=True)
        for item in pairs(*both, games=games, players=players):
            comparison.add(item)
        return self.page.table == soup(report_html(comparison, "en")).table


def measuring():
    return Measurer(ring.Rules()).use("option", "equal_beats", "true").let_bots_move().use("measure")


def test_figures_come_back_after_a_reload_and_go_on_from_the_next_deal():
    stored = measuring().step(2).messages["figures"]
    found = {"fragment": stored["fragment"], "figures": {stored["fragment"]: stored["figures"]}}
    reader = Measurer(ring.Rules()).send("visit", found)
    assert reader.read(".bx-progress") == "Deals: 2 of 3"
    assert reader.use("measure").step().shows(ring.Rules(equal_beats=True), 3)
    # The same address, on a site whose rules have changed since.
    assert Measurer(ring.Rules(sevens=False)).send("visit", found).explorer.run is None


def test_a_changed_rule_is_shown_both_ways_before_anything_is_measured():
    reader = Measurer(ring.Rules())
    assert reader.messages["view"]["next"] is None and not reader.page.select(".bx-found")
    old, new = reader.use("option", "equal_beats", "true").let_bots_move().page.select(".bx-found p")
    assert "cannot cover" in old.text and "is high enough" in new.text


def test_a_run_can_be_stopped_and_carried_on_and_ends_by_itself():
    reader = measuring().use("measure").step().use("stop")
    assert reader.messages["view"]["next"] is None
    # A step that was already on its way plays nothing.
    assert reader.send("more").read(".bx-progress") == "Deals: 1 of 3"
    reader.use("measure").step(2)
    assert reader.messages["view"]["next"] is None and "Finished" in reader.read("[role=status]")
    assert reader.use("measure").step().read(".bx-progress") == "Deals: 4 of 6"
    assert reader.shows(ring.Rules(equal_beats=True), 4)
    assert "equals a field's strength" in reader.page.text and "equal_beats" not in reader.page.text


def test_a_step_changes_nothing_that_a_screen_reader_reads_out():
    reader = measuring()
    before = reader.page.select("[role=status], [role=alert], [aria-live]")
    assert reader.step(2).page.select("[role=status], [role=alert], [aria-live]") == before


def test_other_rules_or_players_get_their_own_figures():
    reader = Measurer(battle.Rules(must_hit=True)).use("measure").step().use("option", "hand_size", "2")
    assert not reader.page.select("table")
    reader.step().use("players", 3)
    assert not reader.page.select("table")
    assert reader.step().shows(battle.Rules(must_hit=True, hand_size=2), 1, players=3)


@pytest.mark.parametrize("text", ["11", "", "<b>many</b>"])
def test_a_bad_number_is_refused_beside_its_box_until_it_is_mended(text):
    reader = Measurer(battle.Rules()).use("option", "hand_size", text).use("measure")
    assert "Cards in a hand" in reader.read('[data-key="hand_size"] [role=alert]')
    assert reader.explorer.rules == battle.Rules() and not reader.page.select("[role=alert] *")
    assert not reader.use("option", "hand_size", "6").page.select("[role=alert]")


def test_play_pressed_straight_after_a_bad_number_lets_the_refusal_be_read():
    reader = Measurer(battle.Rules()).use("option", "hand_size", "11").send("play", [])
    assert "path" not in reader.messages["address"]
    assert "path" in reader.use("play").messages["address"]


def test_the_address_brings_the_choices_back_and_play_takes_them_along():
    first = battle.Rules(must_hit=True)
    wanted = battle.Rules(marker_limit=5, joker_faces=("JWW",) * 6)
    reader = Measurer(first).use("option", "must_hit", "false").use("option", "marker_limit", "5")
    fragment = (
        reader.use("option", "joker_faces", "JWW " * 6).use("players", 4).messages["address"]["fragment"]
    )
    address = Measurer(first).visit(fragment).visit("#a-heading").use("play").messages["address"]
    game = choices_in(address["fragment"], first)
    assert (address["path"], game.rules, game.players) == ("../docs/battle/explorer.html", wanted, 4)


@pytest.mark.parametrize("fragment", ["#hand_size=0", "#must_hit=true&players=9", "#colour=red"])
def test_a_damaged_link_is_said_to_be_so(fragment):
    reader = Measurer(battle.Rules()).visit(fragment)
    assert "cannot be read" in reader.read("[role=status]") and reader.explorer.rules == battle.Rules()


class Broken(ring.Rules):
    def beats(self, card, colour, strength):
        """Nobody knows."""
        raise LookupError("<unwritten>")


def test_a_rule_that_raises_ends_the_run_with_a_message():
    reader = Measurer(Broken()).let_bots_move().use("measure")
    assert "<unwritten>" in reader.read("[role=status]") and reader.messages["view"]["next"] is None


def test_an_interrupted_kernel_keeps_the_figures(monkeypatch):
    reader = measuring().step()
    with monkeypatch.context() as patch:
        patch.setattr(Comparison, "add", Mock(side_effect=KeyboardInterrupt))
        assert "Interrupted" in reader.step().read("[role=status]")
    assert reader.shows(ring.Rules(equal_beats=True), 1)
    assert reader.use("measure").step(2).shows(ring.Rules(equal_beats=True), 2)


def test_a_variants_site_starts_from_its_own_rules():
    rules = Broken(equal_beats=True)
    page = soup(static_page.markup(diagrams.workbench(rules.game), site_rules={"ring": rules}))
    assert page.select_one("""[data-value='"equal_beats"'] [selected]""")["value"] == "true"
    assert "Nobody knows." in page.text


def test_an_explorer_does_not_load_the_comparison():
    config = json.dumps({"setup": {"game": "ring"}, "language": "en", "book_url": ""})
    code = f"import sys, booty.explorer.static_page as h; h.open_explorer({config!r}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "booty.explorer.app" in loaded and "booty.analysis.stats.comparison" not in loaded


def test_in_a_notebook_the_kernel_sees_the_figures_and_play_opens_an_explorer():
    bench = booty.workbench("battle")
    events = [{"do": "option", "value": "must_hit", "text": "true"}, {"do": "players", "value": 3}]
    for event in [*events, {"do": "measure"}, {"do": "more"}, {"do": "play", "value": []}]:
        bench.children[0]._handle_custom_msg(event, [])
    explorer = bench.children[bench.selected_index]
    assert bench.rules == explorer.position.rules == battle.Rules(must_hit=True)
    assert bench.comparison.games == 1
    assert list(explorer._game.seating.bots) == ["1", "2"]
    assert not soup(explorer._view["html"]).select(".bx-pile")


@pytest.mark.parametrize(
    "arguments", [{"rules": "chess"}, {"rules": None}, {"rules": "ring", "language": "de"}]
)
def test_a_bad_game_or_language_is_named(arguments):
    with pytest.raises(booty.BadInput, match="is not a"):
        booty.workbench(**arguments)
