"""Nothing replaces a game."""

import base64
import json
from pathlib import Path
from random import Random

import pytest

from booty import battle, parse
from tests.explorer.reader import RED_REGION, TWICE_HIT, Browser, link_to, played

FROZEN = Path(__file__).parent / "frozen" / "shelf-1.json"


def begun(browser=None):
    return (browser or Browser()).tab("ring", link_to(RED_REGION)).play("G5@SE")


def upload(tab, content):
    tab.use("page", "shelf").use("page", "load")
    return tab.use("load-file", text=base64.b64encode(content).decode())


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.start("open").send("start").start("bots"),
        lambda tab: tab.switch("jokers", "matching").use("option", "lockout", "none"),
        lambda tab: tab.visit({"fragment": link_to(played(battle.deal(seed=1), 3))}),
        lambda tab: tab.load("booty record 1\ngame: ring\nstart: hands S:R1; turn S\n"),
        lambda tab: tab.set_up().menu().use("clear").menu().use("random-draft").use("play-draft"),
    ],
    ids=["deals", "options", "link", "record", "set-up"],
)
def test_the_game_is_still_there(leave):
    tab = leave(begun()).reload()
    assert tab.explorer.model.session.state != parse(RED_REGION).play("G5@SE")
    assert tab.resume(-1).state == parse(RED_REGION).play("G5@SE")


def test_a_series_outlasts_another_game():
    tab = Browser().tab().start("open", series=True).start("bots", series=False)
    assert "Series: match 1 of 4" in tab.resume(1).menu("series").text


@pytest.mark.parametrize("edit", [("clear",), ("change", ["players", 2]), ("change", ["pile", False])])
def test_an_edit_that_drops_cards_is_made_on_a_copy(edit):
    state = battle.deal(players=3, seed=1)
    tab = Browser().tab("battle", link_to(state)).set_up().send(*edit)
    assert "still in Your games" in tab.status
    assert tab.resume(1).use("play-draft").state == state


def test_the_plain_address_resumes_the_last_item_of_its_game():
    browser = Browser()
    tab = begun(browser).start("open").resume(1)
    browser.tab("battle").start("open")
    browser.tab("ring", scores=True).use("score", ["won", "S"])
    assert browser.tab().state.history == tab.state.history != ()


def test_a_link_that_is_opened_twice_is_one_item_until_it_is_played_on():
    browser = Browser()
    browser.tab("ring", link_to(RED_REGION))
    assert len(begun(browser).games()) == 1
    assert len(browser.tab("ring", link_to(RED_REGION)).games()) == 2


def test_a_tab_follows_what_another_does():
    browser = Browser()
    first, second = begun(browser), browser.tab()
    second.play("B4@NE")
    assert first.sync().state == second.state and first.address == second.address
    assert len(first.games()) == 1


def test_only_the_tab_that_was_used_last_moves_the_bots():
    browser = Browser()
    first = browser.tab("battle").start("bots")
    second = browser.tab("battle")
    second.play(second.legal_moves()[0])
    assert second.messages["view"]["next"] and not first.sync().messages["view"]["next"]


def test_two_tabs_that_go_different_ways_keep_both():
    browser = Browser()
    first, second = begun(browser), browser.tab()
    first.play("B4@NE"), second.play("B5@NE")
    tab = browser.tab()
    assert {str(tab.resume(1).state.history[-1].move) for _ in range(2)} == {"B4@NE", "B5@NE"}


def test_back_to_a_page_with_old_scores_in_its_memory():
    browser = Browser()
    english = browser.tab(scores=True).use("score", ["won", "S"])
    browser.tab("ring", english.address["fragment"], scores=True).use("score", ["match", 1]).use(
        "score", ["won", "E"]
    )
    english.visit(english.address).use("score", ["bonus", ["N", 1]])
    assert english.status == "Matches entered: 2 of 4." and len(english.games()) == 1


def test_an_address_inside_the_page_leaves_the_game_and_gets_its_address_back():
    tab = begun()
    address = tab.address
    assert tab.visit({"fragment": "#play-ring"}).address == address


def test_an_item_that_is_not_here_is_not_replaced_by_another():
    tab = begun().visit({"fragment": "#item=abc"})
    assert "not in this browser" in tab.status and not tab.page.select("[data-board]")


def test_another_games_item_opens_on_its_own_page():
    tab = begun().load(TWICE_HIT)
    assert tab.where == ("battle", False) and tab.hand == ["BGR", "JWR"]
    assert tab.menu().use("keep-score").where == ("battle", True)


def test_rename_delete_and_undo():
    tab = begun().start("open")
    latest, first = tab.games()
    tab.use("rename", first).use("title", first, "<b>Kedd</b>").use("rename", None)
    assert tab.games() == [latest, first] and "<b>Kedd</b>" in tab.reload().text
    for _ in range(2):
        tab.use("delete")
    assert tab.games() == [] and not [key for key in tab.browser.storage if key.startswith("item.")]
    assert tab.use("undelete").use("undelete").reload().games() == [latest, first]


def test_the_shelf_is_listed_a_little_at_a_time():
    tab = begun()
    for _ in range(11):
        tab.start("open")
    assert (len(tab.games()), len(tab.use("list-more").games())) == (10, 12)


def test_what_an_earlier_edition_stored_is_taken_in_once():
    tab = Browser(**{"booty.game.ring": link_to(RED_REGION, viewer="S")}).tab()
    assert tab.hand == ["G5", "G7", "GY"]
    tab.games()
    assert tab.use("delete").reload().games() == []


def test_a_game_too_long_for_a_link_is_kept():
    tab = Browser().tab("battle", link_to(played(battle.deal(seed=1), 30))).menu("moves")
    noise = [base64.b64encode(Random(n).randbytes(1500)).decode() for n in range(15)]
    for number, comment in enumerate(noise):
        tab.send("comment", number, comment)
    assert tab.address["fragment"].startswith("#item=") and noise[-1] in tab.reload().text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_loads_whole_in_another_browser_and_is_not_doubled(encoding):
    tab = begun().start("pass").set_up().menu().use("keep-score").use("score", ["won", "S"])
    tab.games()
    exported = tab.use("export", None).delivered
    other = upload(Browser().tab(), exported.encode(encoding))
    assert len(other.games()) == 4 and other.use("export", None).delivered == exported
    assert len(other.use("page", "load").use("paste", text=exported).games()) == 4


def test_an_export_that_was_tidied_keeps_its_accents_and_a_bad_item_is_told():
    tab = Browser().tab(scores=True).use("score", ["name", "S"], "Győző").use("page", "shelf")
    [item] = json.loads(tab.use("export", None).delivered)["items"]
    tidied = {"items": [item.replace("\\\\u0151", "ő"), "{"], "booty shelf": 1}
    other = upload(Browser().tab(), json.dumps(tidied, ensure_ascii=False).encode())
    assert "Győző" in other.text and "Of those, 1 cannot be opened." in other.status


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ('{"booty shelf": 1, "items": ["{', "damaged"),
        ('{"booty shelf": 1, "items": [1]}', "damaged"),
        ('{"booty shelf": 2, "items": []}', "later edition"),
    ],
)
def test_a_bad_file_of_games_is_refused_whole(file, message):
    tab = upload(Browser().tab(), file.encode())
    assert message in tab.status and tab.browser.storage == {}


@pytest.mark.parametrize(("stored", "message"), [("{", "damaged"), ('{"shelf": 2}', "later edition")])
def test_an_entry_that_cannot_be_read_is_listed_and_can_be_exported(stored, message):
    browser = Browser()
    browser.storage["item.a1"] = stored
    tab = begun(browser)
    assert len(tab.games()) == 2 and message in tab.text
    assert json.loads(tab.use("export", "a1").delivered)["items"] == [stored]


def test_a_file_one_item_past_the_limit_is_not_called_damaged():
    file = json.dumps({"booty shelf": 1, "items": [""] * 20_001})
    assert upload(Browser().tab(), file.encode()).status == "The file has more than 20000 items."


def test_a_shelf_of_format_1_opens_whole():
    sample = json.loads(FROZEN.read_text(encoding="utf-8"))
    tab = upload(Browser().tab(), json.dumps(sample["file"]).encode())
    for name, shows in sample["shows"].items():
        tab.games()
        shown = tab.use("resume", name).text
        assert [text for text in shows if text not in shown] == []
