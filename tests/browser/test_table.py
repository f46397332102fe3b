"""The table under a finger: dragging, turning a joker, and a board that stays put."""

import pytest
from playwright.sync_api import expect

from booty import ring
from tests.analysis.test_review import declined
from tests.browser.exploring import card, control, move, open_on, press, ready, serious_faults, settled
from tests.browser.visiting import PHONE, SMALL_PHONE
from tests.explorer.reader import RED_REGION, link_to


def middle(element):
    box = element.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def overlap(a, b):
    sides = (("x", "width"), ("y", "height"))
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in sides)


class Finger:
    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def _send(self, kind, *points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def down(self, x, y):
        self._send("touchStart", {"x": x, "y": y})

    def move(self, x, y):
        self._send("touchMove", {"x": x, "y": y})

    def up(self):
        self._send("touchEnd")


@pytest.mark.parametrize("by_touch", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_card_is_dragged_and_a_joker_is_turned(visit, site, by_touch):
    root = open_on(visit, site, RED_REGION, **SMALL_PHONE if by_touch else {})
    pointer, status = Finger(root.page) if by_touch else root.page.mouse, root.get_by_role("status")

    def lift(name):
        start = middle(card(root, name))
        if by_touch:
            pointer.down(**start)
        else:
            pointer.move(**start)
            pointer.down()
        pointer.move(start["x"], start["y"] - 30)

    lift("G5")
    pointer.move(**middle(move(root, "G5@SE")))
    expect(status).to_contain_text("Green 5 may go on SE")
    pointer.move(**middle(move(root, "G5@SW")))
    pointer.up()
    expect(status).to_contain_text("Green 5 cannot cover SW")
    expect(card(root, "G5")).to_have_attribute("aria-pressed", "true")

    card(root, "GY").click()
    places = [each.bounding_box() for each in root.locator("[data-move], [data-turn]").all()]
    assert len(places) == 6 and min(min(box["width"], box["height"]) for box in places) >= 44
    strengths = [each.bounding_box() for each in root.locator('.bx-board > svg > circle[r="14"]').all()]
    assert strengths and not any(overlap(place, strength) for place in places for strength in strengths)
    press(root, "Turn it")
    lift("GY")
    pointer.move(**middle(move(root, "YG@SW-SE")))
    pointer.up()
    expect(status).to_contain_text("South plays a joker, yellow on SW and green on SE")


@pytest.mark.slow
@pytest.mark.parametrize("way", ["Against bots", "Pass and play"])
@pytest.mark.parametrize("game", ["ring", "battle"])
def test_a_whole_game_on_a_phone_and_the_board_never_changes_its_place(visit, site, game, way):
    root = ready(visit(f"{site}docs/{game}/explorer.html", **SMALL_PHONE))
    press(root, way, "tap")
    if way == "Against bots":
        press(root, "Greedy", "tap")
    press(root, "Secret partner" if game == "ring" else "4", "tap")
    place = press(root, "Start", "tap").locator(".bx-window").bounding_box()
    logs = set()
    while True:
        root.locator('[data-card]:enabled, [data-do="lift"], .bx-result').first.wait_for()
        assert root.locator(".bx-window").bounding_box() == place
        if root.locator(".bx-result").count():
            break
        if control(root, "lift").count():
            control(root, "lift").tap()
        logs.add(settled(root).locator("[data-log] li").count())
        legal = root.locator('[data-legal="true"]')
        for each in root.locator("[data-card]").all():
            if not legal.count():
                each.tap()
                root.locator("[data-move]").first.wait_for()
        legal.first.tap()
        assert root.locator(".bx-window").bounding_box() == place
        root.locator("[data-previewed]").tap()
        settled(root)
    assert 3 in logs
    expect(root.locator(".bx-ranking tbody tr")).to_have_count(4)
    expect(root.locator(".bx-ranking tbody tr").first).to_be_in_viewport()


@pytest.mark.slow
def test_open_hands_are_all_in_sight_on_a_phone(visit, site):
    root = open_on(visit, site, ring.deal(seed=1), **SMALL_PHONE)
    expect(cards := root.locator(".bx-seats .bx-mini")).to_have_count(36)
    for each in cards.all():
        expect(each).to_be_in_viewport(ratio=0.99)


@pytest.mark.slow
def test_a_palette_opens_in_sight_and_stays_put(visit, site):
    for game, opener in (("ring", '.bx-adds[data-value*="hands.W"]'), ("battle", ".bx-spot")):
        root = ready(visit(f"{site}docs/{game}/explorer.html", **SMALL_PHONE))
        press(press(root, "Set up a position", "tap"), "Start", "tap").locator(opener).first.tap()
        expect(palette := root.locator(".bx-palette")).to_be_in_viewport(ratio=0.95)
        place = palette.bounding_box()
        for piece in palette.locator("button").all()[:8]:
            piece.tap()
            assert settled(root).locator(".bx-palette").bounding_box() == place


@pytest.mark.slow
def test_back_closes_try_any_card(visit, site):
    root = open_on(visit, site, RED_REGION)
    press(press(press(root, "Menu"), "Try any card"), "blue 7").page.go_back()
    expect(card(root, "G5")).to_be_visible()
    expect(press(press(root, "Menu"), "Your games").locator(".bx-opener")).to_have_count(1)


@pytest.mark.slow
def test_a_game_that_waits_for_python_says_that_it_is_opening(visit, site):
    page = ready(visit(f"{site}docs/ring/explorer.html{link_to(RED_REGION)}", **PHONE)).page
    page.goto(f"{site}index.html")
    page.get_by_role("link", name="your games").tap()
    expect(ready(page).locator(".bx-opener")).to_have_count(1)
    page.context.route("**/engine.zip", lambda _: None)
    page.goto(f"{site}docs/battle/explorer.html")
    expect(page.get_by_text("Opening your game…")).to_be_visible()
    expect(page.get_by_role("heading", name="New game")).to_be_hidden()


@pytest.mark.slow
def test_show_me_and_then_review_on_a_phone(visit, site):
    root = ready(visit(f"{site}docs/ring/explorer.html", **SMALL_PHONE))
    for name in ("Show me…", "A bonus point", "Show me"):
        press(root, name, "tap")
    expect(root.get_by_role("status")).to_contain_text("earns a bonus point")
    expect(root.locator("[data-previewed]")).to_have_attribute("data-legal", "true")

    root.page.goto(f"{site}docs/ring/explorer.html{link_to(declined(), viewer='S')}")
    expect(root.locator(".bx-result")).to_be_visible()
    press(root, "Review", "tap")
    root.locator('[data-key="point"] button').first.tap()
    expect(root.get_by_role("status")).to_contain_text("Better: South plays green 5 on SE")
    expect(control(root, "review-stop")).to_be_disabled()
    assert serious_faults(root) == []
    press(root, "Try it against bots", "tap")
    move(root, "G5@SE").tap()
    expect(root.locator(".bx-result")).to_contain_text("South wins.")
