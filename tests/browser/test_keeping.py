"""The browser's part in losing nothing: storage, tabs, the address and Back."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.exploring import control, menu, open_on, picture, play_any_card, press, ready, settled
from tests.browser.visiting import SUB_PATH
from tests.explorer.reader import RED_REGION, TWICE_HIT, link_to

FULL = """if (!window.roomy) {
    const store = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...entry) {
        if (!window.roomy) throw new DOMException("", "QuotaExceededError");
        store.apply(this, entry);
    };
}"""


def stored_items(page):
    return page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':item.'))")


def test_back_closes_the_menu_and_returns_to_the_game_before(visit, site):
    root = play_any_card(open_on(visit, site, RED_REGION))
    page, board, address = root.page, picture(root), root.page.evaluate("location.href")
    entries = page.evaluate("history.length")
    for _ in range(3):
        press(menu(root, "Rule options"), "Close")
        page.wait_for_function("!history.state.booty.page")
    menu(root)
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    expect(root.locator("[data-page]")).to_have_count(0)

    menu(root, "New game").get_by_role("button", name="Start").dblclick()
    page.wait_for_url("**#item=*")
    assert picture(settled(root)) != board and len(stored_items(page)) == 2
    page.go_back()
    expect(root.locator(".bx-board > svg").first).to_have_attribute("aria-label", board)

    # The page's own links leave the game, and its address, as they were.
    page.locator("h1 .headerlink").dispatch_event("click")
    expect(page).to_have_url(address)
    assert picture(settled(root)) == board


def test_scores_from_two_languages_and_two_tabs_all_count(visit, site):
    root = press(ready(page := visit(f"{site}docs/ring/scores.html")), "North won")
    page.get_by_role("link", name="Magyar").click()
    page.wait_for_url("**/hu/**")
    for entry in (["match", 1], ["won", "E"]):
        control(ready(page), "score", entry).click()
    settled(root)
    page.go_back()
    press(press(ready(page), "Match 3"), "West won")

    other = page.context.new_page()
    other.goto(f"{site}docs/ring/scores.html")
    press(press(ready(other), "Match 4"), "West won")
    expect(root.get_by_role("status")).to_contain_text("West wins the series.")
    [key] = stored_items(page)
    assert key.startswith(f"booty:{SUB_PATH}:")


def test_typing_is_kept_without_leaving_the_box(visit, site):
    root = menu(open_on(visit, site, TWICE_HIT), "Players and bots")
    page = root.page
    page.wait_for_function("history.state.booty.page === 'players'")
    # The reload comes before Python could have answered.
    with page.expect_navigation():
        root.get_by_label("Name of Player 1").evaluate(
            """(box) => {
                box.value = "Ági";
                box.dispatchEvent(new Event("input", { bubbles: true }));
                location.reload();
            }"""
        )
    expect(ready(page).get_by_label("Name of Player 1")).to_have_value("Ági")


@pytest.mark.slow
def test_a_comment_stays_on_its_move_while_bots_wait(visit, site):
    root = ready(visit(f"{site}docs/ring/explorer.html#ring-against-bots"))
    box = menu(play_any_card(root), "Moves and comments").get_by_label("Comment on move")
    step = box.get_attribute("data-value")
    box.press_sequentially("Slowly now", delay=150)
    expect(root.locator(f'li:has([data-value="{step}"]) .bx-help')).to_have_text("Slowly now")


@pytest.mark.slow
def test_a_button_does_not_move_from_under_the_mouse(visit, site):
    root = menu(open_on(visit, site, TWICE_HIT), "New game")
    root.locator("summary").click()
    # Leaving the box brings a message, and that would push Start down.
    root.get_by_label("Marker limit").fill("many")
    root.get_by_role("button", name="Start").click(delay=600)
    root.page.wait_for_url("**#item=*")


def test_full_storage_is_told_until_there_is_room_and_the_game_can_be_exported(visit, site):
    page = visit(f"{site}docs/glossary.html")
    page.add_init_script(FULL)
    page.goto(f"{site}docs/battle/explorer.html{link_to(TWICE_HIT)}")
    root = menu(play_any_card(ready(page)))
    expect(root.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    with page.expect_download() as download:
        press(root, "Export all")
    assert len(json.loads(download.value.path().read_bytes())["items"]) == 1
    page.evaluate("window.roomy = true")
    expect(play_any_card(press(root, "Close")).get_by_role("alert")).to_be_hidden()
    assert len(stored_items(page)) == 1


@pytest.mark.slow
def test_an_earlier_editions_game_is_taken_in_and_persistence_is_asked_for(visit, site):
    page = visit(f"{site}docs/glossary.html")
    page.evaluate("(link) => (localStorage['booty.game.battle'] = link)", link_to(TWICE_HIT, viewer="1"))
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page.goto(f"{site}docs/battle/explorer.html")
    expect(ready(page).locator("[data-card]")).to_have_attribute("data-card", "PYG")
    assert page.evaluate("window.asked")
