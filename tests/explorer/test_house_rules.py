"""House rules at the table: choosing one, and a site that was built for some."""

import pytest

from booty import battle
from booty.explorer.play.new_game import against_bots
from booty.formats.edition import Edition
from booty.formats.rules_file import RulesFile
from tests.explorer.reader import Browser, Reader, link_to
from tests.variants.brawl import BRAWL

HOUSE = Edition(
    ("must_hit=true", "set_points=7", "mode=teams"), (RulesFile("house.py", BRAWL, "Brawl"),)
).rules()


@pytest.fixture
def browser():
    browser = Browser()
    browser.site_rules = HOUSE
    return browser


def test_the_new_game_screen_says_that_care_stalls_and_offers_the_cure_in_one_tap():
    tab = Browser().tab("battle")
    assert "careful play stalls" in tab.text and "stalls" not in Browser().tab("ring").text
    tab.use("option", "hand_size", "4").use("choose", ["rules", {"must_hit": True}]).use("start")
    assert tab.state.rules == battle.Rules(must_hit=True, hand_size=4)
    assert "House rules: If you can hit a card, you must. Deal 4 cards to each player." in tab.status


def test_a_link_starts_a_game_under_its_options_and_a_reload_keeps_that_game():
    rules = battle.Rules(must_hit=True, joker_faces=("JWW",) * 6, marker_limit=3)
    tab = Browser().tab("battle", against_bots(rules, 3))
    state = tab.state
    assert (state.rules, len(state.seats)) == (rules, 3)
    assert tab.reload().state == state


@pytest.mark.parametrize("end", ["&hand_size=99", "&nonsense", "-for-9", "&variant=Brawl"])
def test_a_damaged_link_to_a_new_game_says_so(end):
    tab = Browser().tab("battle", f"#battle-against-bots{end}")
    assert tab.explorer.model.page == "new" and tab.page.select("[data-tone=no]")
    assert "went wrong" not in tab.status


def test_another_hand_size_deals_again_and_keeps_a_game_that_is_under_way():
    reader = Reader(battle.deal(seed=1)).switch("hand_size", "3")
    assert [len(hand) for hand in reader.state.hands] == [3, 3]
    hands = reader.close().play(reader.legal_moves()[0]).state.hands
    assert [len(hand) for hand in reader.switch("hand_size", "8").state.hands] == [8, 8]
    assert "dealt again" in reader.status and reader.resume(1).state.hands == hands


def test_a_variants_games_and_sheets_start_with_its_rules_and_come_back_with_them(browser):
    for game, rules in HOUSE.items():
        assert browser.tab(game).start("open").reload().state.rules == rules
        assert browser.tab(game, f"#{game}-against-bots").state.rules == rules
        assert browser.tab(game, scores=True).explorer.model.item.rules == rules
    sheet = browser.tab("battle", scores=True).use("score", ["card", "RGB"]).reload()
    assert sheet.explorer.model.item.rules == HOUSE["battle"]
    assert sheet.use("new-sheet").explorer.model.item.rules == HOUSE["battle"]


def test_what_was_stored_before_the_site_had_house_rules_neither_changes_nor_switches_them_off(browser):
    browser.site_rules = None
    old = browser.tab("battle").start("open").state
    browser.tab("battle", scores=True).use("score", ["card", "RGB"])
    browser.site_rules = HOUSE
    sheet = browser.tab("battle", scores=True)
    assert sheet.explorer.model.item.rules == battle.Rules()
    assert sheet.use("new-sheet").explorer.model.item.rules == HOUSE["battle"]
    tab = browser.tab("battle")
    assert tab.state == old == browser.tab("battle", link_to(old)).state
    assert tab.start("open").state.rules == HOUSE["battle"]


def test_a_variants_game_opens_from_the_other_games_page_and_nowhere_without_its_class(browser):
    state = browser.tab("battle").start("open").state
    assert browser.tab("ring").resume(0).state == state
    browser.site_rules = None
    assert 'variant "Brawl"' in browser.tab("battle").status


@pytest.mark.parametrize("edit", [("return 2 if", "return 1 if"), ("<= statistics.mode([2])", "!= 1")])
def test_a_game_whose_class_has_been_edited_says_so_and_stays_on_the_shelf(edit):
    browser = Browser()
    browser.site_rules = HOUSE
    state = HOUSE["battle"].game.parse(
        "battle; table RGB@0,0; hands BRY / PYG; turn 0", rules=type(HOUSE["battle"])
    )
    browser.tab("battle", link_to(state.play("BRY@1,0")))
    stored = dict(browser.storage)
    browser.site_rules = Edition((), (RulesFile("house.py", BRAWL.replace(*edit), "Brawl"),)).rules()
    tab = browser.tab("battle")
    assert "A rule has changed since this game was saved" in tab.status
    assert len(tab.games()) == 1 and browser.storage == stored
    browser.site_rules = HOUSE
    assert browser.tab("battle").state == state.play("BRY@1,0")
