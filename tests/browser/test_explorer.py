"""The explorer's main journeys on the published site."""

import pytest
from playwright.sync_api import expect

from booty import battle, ring
from tests.browser.exploring import (
    card,
    menu,
    move,
    open_on,
    picture,
    play_any_card,
    press,
    ready,
    serious_faults,
    settled,
)
from tests.browser.visiting import PHONE, SMALL_PHONE
from tests.explorer.reader import RED_REGION, TWICE_HIT, played

COUNT_SPRITES = """(layer) => {
    window.sprites = 0;
    new MutationObserver(() => sprites++).observe(layer, { childList: true });
}"""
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
    for name in ("Set up a position", "Start", "West's number at NW", "red 6", "Field SW", "Field SW: red"):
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
    target.scroll_into_view_if_needed()
    place = target.bounding_box()
    target.tap()
    expect(root.get_by_role("status")).to_contain_text("Tap again")
    assert target.bounding_box() == place and place["width"] >= 44
    target.tap()
    expect(card(root, "JWB")).to_be_visible()

    # The zoomed table goes to a move that is made out of its sight.
    card(root, "JWB").tap()
    move(root, "JWB@-1,2").dispatch_event("click")
    expect(card(root, "JWG")).to_be_visible()
    expect(root.locator(".bx-last")).to_be_in_viewport(ratio=0.9)

    board, window = root.locator(".bx-board"), root.locator(".bx-window")

    overview = root.locator(".bx-overview")
    overview.tap(position={"x": overview.bounding_box()["width"] - 6, "y": 20})
    expect(root.locator('[data-key="19,1"]')).to_be_in_viewport()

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
    # These are the browser's own keys.
    root.page.evaluate("addEventListener('keydown', (event) => (window.taken = event.defaultPrevented))")
    keys.press("Alt+ArrowRight")
    assert root.page.evaluate("window.taken") is False
    for _ in range(25):
        keys.press("Tab")
    assert not root.evaluate("(root) => root.contains(document.activeElement)")


def test_sharing_and_loading_a_game(visit, site):
    root = open_on(visit, site, TWICE_HIT, permissions=["clipboard-read", "clipboard-write"], **SMALL_PHONE)
    page = root.page
    menu(play_any_card(root), "Players and bots").get_by_label("Name of Player 2").fill(NAME)
    press(menu(press(root, "Close"), "Share and save"), "Copy link")
    expect(root.get_by_text("Copied.")).to_be_in_viewport(ratio=1)
    expect(page).to_have_url(link := page.evaluate("navigator.clipboard.readText()"))

    saved = {}
    for name in ("Save record", "Save SVG", "Save PNG"):
        with page.expect_download() as download:
            press(root, name)
        saved[name] = download.value.path()
    assert saved["Save PNG"].read_bytes().startswith(b"\x89PNG")
    assert saved["Save SVG"].read_text(encoding="utf-8").startswith("<svg")
    press(menu(press(root, "Close"), "Load a game"), "Load from the box")
    expect(root.get_by_text("into the box first")).to_be_in_viewport(ratio=1)
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    saved["Save record"].write_bytes(saved["Save record"].read_text("utf-8").encode("cp1250"))
    root.get_by_label("from a file").set_input_files(saved["Save record"])
    expect(root.get_by_role("status")).to_contain_text("read as Windows-1250")
    assert "charset_normalizer.zip" in fetched
    expect(root.get_by_role("button", name=f"I am {NAME}: show my cards")).to_be_visible()

    page.goto(link[:-9])
    expect(root.get_by_role("status")).to_contain_text("This link is damaged")
    assert page.url == link[:-9]


def test_a_newcomer_goes_from_the_lessons_to_an_opponent(visit, site):
    page = visit(f"{site}docs/battle/learn.html", **SMALL_PHONE)
    page.get_by_role("link", name="Play a game").tap()
    page.wait_for_url("**/explorer.html#item=*")
    root = play_any_card(ready(page))
    expect(root.get_by_role("status")).to_contain_text("Player 2 plays")
    press(press(root, "Hint"), "Where?")
    expect(root.locator("[data-previewed]")).to_have_attribute("data-legal", "true")
    for part in ("[data-board]", ".bx-hand", ".bx-note", ".bx-seats", ".bx-tools"):
        expect(root.locator(part)).to_be_in_viewport(ratio=0.99)
    board = picture(root)
    page.goto(f"{site}docs/battle/explorer.html")
    assert picture(ready(page)) == board


@pytest.mark.parametrize(
    ("start", "screen", "least"),
    [
        (ring.deal(ring.Rules(mode="secret"), seed=1), SMALL_PHONE, 150),
        (played(battle.deal(players=6, seed=1), 12), SMALL_PHONE, 250),
        (played(ring.deal(seed=1), 8), {"viewport": {"width": 1366, "height": 768}}, 480),
    ],
    ids=["the call", "six players", "laptop"],
)
def test_board_hand_and_verdict_fit_the_screen(visit, site, start, screen, least):
    root = open_on(visit, site, start, **screen)
    root.locator("[data-card]").first.click()
    for part in ("[data-board]", ".bx-turn", ".bx-note", ".bx-tools"):
        expect(root.locator(part)).to_be_in_viewport(ratio=0.99)
    assert root.page.evaluate("[scrollX, scrollY]") == [0, 0]
    assert max(root.locator("[data-board]").bounding_box()[side] for side in ("width", "height")) >= least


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
    root.locator(".bx-flights").evaluate(COUNT_SPRITES)
    root.locator("[data-card]").first.click()
    root.locator('[data-legal="true"]').first.press("Enter")
    assert bool(settled(root).page.evaluate("sprites")) != ("reduced_motion" in look)
    root.locator("[data-card]").first.click()
    pages = [
        f'[data-do="page"][data-value=\'"{name}"\']'
        for name in ("moves", "players", "options", "shelf", "new")
    ]
    for entry in (None, *pages, "[data-value='\"edit\"']", '[data-do="keep-score"]'):
        if entry:
            if root.locator(".bx-close").count():
                press(root, "Close")
            menu(root).locator(entry).click()
        if entry and "keep-score" in entry:
            root.page.wait_for_url("**/scores.html")
        ready(root.page).evaluate(
            "(root) => root.querySelectorAll('details').forEach((each) => (each.open = true))"
        )
        assert serious_faults(root) == [], entry


def test_one_tap_on_battles_first_page_starts_a_game_in_which_one_must_hit(visit, site):
    page = visit(site + "docs/battle/index.html", **PHONE)
    page.locator(".suggestion a").tap()
    expect(ready(page).get_by_role("status")).to_contain_text("If you can hit a card, you must.")
