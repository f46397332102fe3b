"""The explorer's main journeys on the published site."""

import pytest
from playwright.sync_api import expect

from booty import battle
from tests.browser.exploring import (
    card,
    control,
    move,
    open_on,
    press,
    ready,
    serious_faults,
    settled,
    unfold,
)
from tests.browser.visiting import PHONE
from tests.explorer.reader import RED_REGION, TWICE_HIT, played

NAME = 'Győző "<i>\\'


def swipe(page, fingers):
    """Real touches. Each finger is a start and an end point."""
    session = page.context.new_cdp_session(page)
    for step in range(9):
        points = [
            {"x": x + (to_x - x) * step / 8, "y": y + (to_y - y) * step / 8}
            for (x, y), (to_x, to_y) in fingers
        ]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    # Fingers that rest before they lift start no fling, which would swallow the next tap.
    page.wait_for_timeout(200)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_may_i_play_this_here_on_a_phone(visit, site):
    root = ready(visit(f"{site}docs/ring/explorer.html", **PHONE))
    for name in ("Set up", "Clear", "West's number at NW", "red 6", "Field SW", "Field SW: red"):
        press(root, name, "tap")
    press(press(root, "Try any card", "tap"), "green 5", "tap")
    move(root, "G5@SW").tap()
    expect(root.get_by_role("status")).to_contain_text("held by West's red 6")
    assert root.page.evaluate("document.documentElement.scrollWidth") <= 360
    root.get_by_role("status").get_by_role("link").tap()
    expect(root.page.locator("#ring-beat")).to_be_in_viewport()


def test_a_large_table_by_touch(visit, site):
    cards = battle.Rules().deck()
    table = " ".join(f"{each}@{n % 20},{n // 20}" for n, each in enumerate(cards[:60]))
    root = open_on(visit, site, f"battle; table {table}; hands JWR JWG / JWB; turn 0", **PHONE)
    page, target = root.page, move(root, "JWR@10,-1")
    card(root, "JWR").tap()
    target.tap()
    expect(root.get_by_role("status")).to_contain_text("Tap again")
    assert target.bounding_box()["width"] >= 40
    target.tap()
    expect(card(root, "JWB")).to_be_visible()

    board, window = root.locator(".bx-board"), root.locator(".bx-window")

    def fit():
        press(root, "Fit the whole table", "tap")
        box = window.bounding_box()
        assert board.bounding_box()["width"] <= box["width"]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    x, y = fit()
    swipe(page, [((x - 30, y), (x - 90, y)), ((x + 30, y), (x + 90, y))])
    assert board.bounding_box()["width"] > 2 * window.bounding_box()["width"]
    panned = board.bounding_box()["x"]
    swipe(page, [((x + 60, y), (x - 60, y))])
    assert board.bounding_box()["x"] < panned

    x, y = fit()
    before = page.evaluate("scrollY")
    swipe(page, [((x, y + 60), (x, y - 60))])
    page.wait_for_function("(before) => scrollY > before", arg=before)


def test_a_move_by_keyboard_and_tab_leaves(visit, site):
    root = open_on(visit, site, RED_REGION)
    keys, status = root.page.keyboard, root.get_by_role("status")
    card(root, "G5").focus()
    keys.press("Enter")
    expect(move(root, "G5@SE")).to_be_focused()
    keys.press("ArrowLeft")
    keys.press("Enter")
    expect(status).to_contain_text("Green 5 cannot cover SW")
    for key in ("Escape", "ArrowRight", "Enter", "Enter"):
        keys.press(key)
    expect(status).to_contain_text("South plays green 7 on SW")
    expect(card(root, "B4")).to_be_focused()
    for _ in range(25):
        keys.press("Tab")
    assert not root.evaluate("(root) => root.contains(document.activeElement)")


def test_keeping_a_game(visit, site):
    root = open_on(visit, site, TWICE_HIT, permissions=["clipboard-read", "clipboard-write"])
    page = root.page
    card(root, "BGR").click()
    move(root, "BGR@1,0").click()
    unfold(root, "Players and bots")
    root.get_by_label("Name of Player 2").fill(NAME)
    unfold(root, "Save and load")
    press(root, "Copy link")
    expect(root).to_contain_text("Copied.")
    expect(page).to_have_url(page.evaluate("navigator.clipboard.readText()"))

    saved = {}
    for name in ("Save record", "Save SVG", "Save PNG"):
        with page.expect_download() as download:
            press(root, name)
        saved[name] = download.value.path()
    assert saved["Save PNG"].read_bytes().startswith(b"\x89PNG")
    assert saved["Save SVG"].read_text(encoding="utf-8").startswith("<svg")
    press(root, "Deal")
    root.get_by_label("Load a record from a file").set_input_files(saved["Save record"])
    expect(root.get_by_role("status")).to_contain_text(f"{NAME} is to move")

    page.wait_for_function(
        "(old) => location.href === old", arg=page.evaluate("navigator.clipboard.readText()")
    )
    page.reload()
    expect(ready(page).get_by_role("status")).to_contain_text(f"{NAME} is to move")
    page.evaluate("location.hash = location.hash.slice(0, -9)")
    expect(root.get_by_role("status")).to_contain_text("This link is damaged")


def test_a_game_against_bots_stays_out_of_the_address_and_survives_a_reload(visit, site):
    root = open_on(visit, site, TWICE_HIT)
    press(root, "Play against bots").locator("[data-card]").first.click()
    root.locator('[data-legal="true"]').click()
    expect(root.get_by_role("status")).to_contain_text("Player 2 plays", timeout=60_000)
    press(press(root, "Hint"), "Where?")
    expect(root.locator("[data-previewed]")).to_have_attribute("data-legal", "true")
    board = root.locator(".bx-board > svg").first.get_attribute("aria-label")
    assert "#" not in root.page.url
    root.page.reload()
    expect(ready(root.page).locator(".bx-board > svg").first).to_have_attribute("aria-label", board)


def test_the_score_sheet_survives_a_reload(visit, site):
    root = ready(visit(f"{site}docs/ring/scores.html", **PHONE))
    press(press(root, "North won", "tap"), "East: one more fault point", "tap")
    root.page.wait_for_function("localStorage['booty.scores.ring']?.includes('[0, 1, 0, 0]')")
    root.page.reload()
    expect(ready(root.page).get_by_role("button", name="North won")).to_have_attribute("aria-pressed", "true")
    assert serious_faults(root) == []


@pytest.mark.parametrize(
    ("start", "look"),
    [
        (RED_REGION, {"color_scheme": "light", **PHONE}),
        (played(battle.deal(seed=1), 4), {"color_scheme": "dark", "reduced_motion": "reduce"}),
    ],
    ids=["ring-light-phone", "battle-dark-wide"],
)
def test_axe_finds_nothing_serious_and_motion_is_optional(visit, site, start, look):
    root = open_on(visit, site, start, **look)
    root.locator("[data-card]").first.click()
    root.locator('[data-legal="true"]').first.press("Enter")
    animation = (
        settled(root).locator(".bx-flash").evaluate("(flash) => getComputedStyle(flash).animationName")
    )
    assert (animation == "none") == ("reduced_motion" in look)
    root.locator("[data-card]").first.click()
    for mode in ("play", "edit", "try", "scores"):
        if mode != "play":
            control(root, "mode", mode).click()
        settled(root).evaluate(
            "(root) => root.querySelectorAll('details').forEach((each) => (each.open = true))"
        )
        assert serious_faults(root) == [], mode
