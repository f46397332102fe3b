"""A tap meant for one screen does nothing on the next."""

import pytest
from playwright.sync_api import expect

from booty import battle, ring
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.seating import Seating
from booty.explorer.play.session import Session
from tests.browser.exploring import card, control, move, open_on, press, ready, settled
from tests.browser.visiting import PHONE
from tests.explorer.reader import TWICE_HIT, played

# Notes what is sent to Python. The time of a double tap runs out only when a test says so.
WATCH = """{
    const [post, wait] = [Worker.prototype.postMessage, setTimeout];
    window.sent = [];
    Worker.prototype.postMessage = function (message) {
        const event = message.event && JSON.parse(message.event);
        if (event && !["visit", "sync", "work"].includes(event.do)) sent.push([event.do, event.value]);
        post.call(this, message);
    };
    window.pause = () => {};
    window.setTimeout = (act, ms, ...more) => (ms === 500 ? void (pause = act) : wait(act, ms, ...more));
}"""
CONTROLS = "button:is([data-do], [data-move]):enabled:visible"
# Their second tap is meant: they are still there, and mean the same.
REPEATED = {"undo", "redo", "undo-edit", "hint", "jump", "choose", "change", "put", "viewer", "select"}
REPEATED |= {"copy-link", "copy-position", "copy-code", "save-record", "save-picture", "export", "paste"}
# Only the face-down cards, of which each tap removes one, stay the same control.
REPEATED |= {"remove"}
SECRET = ring.Rules(mode="secret")


def link(state, series=None):
    return Session(MoveTree(state), Seating({"S": "Anna"}, viewer="pass"), series).stored()


MIDDLE = link(played(ring.deal(SECRET, seed=1), 4))
SCREENS = {
    "curtain": (MIDDLE,),
    "colours": (link(ring.deal(seed=1)), "I am Anna: show my cards"),
    "rematch": (link(played(ring.deal(SECRET, seed=1), 99)),),
    "next match": (link(played(ring.deal(SECRET, seed=1), 99), []),),
    "menu": (MIDDLE, "Menu"),
    "players": (MIDDLE, "Menu", "Players and bots"),
    "leaving": (MIDDLE, "Menu", "Players and bots", "All hands open"),
    "shelf": (MIDDLE, "Menu", "Your games"),
    "new game": (MIDDLE, "Menu", "New game"),
    "moves": (MIDDLE, "Menu", "Moves and comments"),
    "share": (MIDDLE, "Menu", "Share and save"),
    "load": (MIDDLE, "Menu", "Load a game"),
    "set-up": (MIDDLE, "Menu", "Set up from here"),
    "palette": (MIDDLE, "Menu", "Set up from here", "Anna's number at SW"),
    "set-up's menu": (MIDDLE, "Menu", "Set up from here", "Menu"),
    "trying": (MIDDLE, "Menu", "Try any card"),
    "battle's set-up": (link(played(battle.deal(seed=1), 2)), "Menu", "Set up from here"),
}
OFTEN = ("colours", "rematch", "shelf")


def opened(page, url, fragment, *names):
    page.evaluate("localStorage.clear(), dispatchEvent(new StorageEvent('storage'))")
    page.goto(f"{url}#elsewhere")
    ready(page)
    page.goto(url + fragment)
    root = ready(page)
    for name in names:
        page.evaluate("pause()")
        press(root, name)
    page.evaluate("pause(), sent.length = 0")
    return root


def twice_after_the_answer(root, button):
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    if button.get_attribute("data-move"):
        button.tap()  # The first tap on a move only shows its verdict.
    for aside in (0, 6):
        root.page.touchscreen.tap(box["x"] + box["width"] / 2 + aside, box["y"] + box["height"] / 2 + aside)
        settled(root)


def twice_before_the_answer(root, button):
    button.evaluate("(button) => (button.click(), button.click())")
    settled(root)


@pytest.mark.parametrize(
    "screen", [name if name in OFTEN else pytest.param(name, marks=pytest.mark.slow) for name in SCREENS]
)
def test_a_double_tap_on_any_control_presses_no_other(visit, site, screen):
    url = f"{site}docs/{'battle' if 'battle' in screen else 'ring'}/explorer.html"
    page = visit(f"{site}docs/glossary.html", **PHONE)
    page.add_init_script(WATCH)
    page.goto(url)
    controls = opened(page, url, *SCREENS[screen]).locator(CONTROLS)
    kinds = controls.evaluate_all("(all) => all.map((each) => each.dataset.do)")
    assert len(kinds) > 1
    # A palette has dozens of buttons that do the same, so the first few and the last stand for them.
    for number in (
        n for n, kind in enumerate(kinds) if kinds[:n].count(kind) < 5 or kind not in kinds[n + 1 :]
    ):
        for tap in (twice_after_the_answer, twice_before_the_answer):
            root = opened(page, url, *SCREENS[screen])
            if (button := root.locator(CONTROLS).nth(number)).get_attribute("data-do") == "keep-score":
                continue  # It leads to another page, which takes no tap until it has started.
            tap(root, button)
            first, *more = page.evaluate("sent")
            assert not more or (more == [first] and first[0] in REPEATED), (first, more)
            if first[0] == "start":
                expect(root.locator(".bx-who small")).to_have_count(
                    3
                )  # The hand is the reader's, against bots.
            elif (first[0] not in ("lift", "confirm-viewer") and screen != "colours") or first[0] == "move":
                expect(root.locator("[data-card]")).to_have_count(0)


def test_a_control_that_stays_takes_every_tap_and_a_new_one_soon_does(visit, site):
    root = open_on(visit, site, played(battle.deal(seed=1), 4))
    control(root, "undo").dblclick()
    expect(root.locator(".bx-moves [aria-current] small")).to_have_text("2")
    for _ in range(2):
        press(press(root, "Menu"), "Close")
    expect(root.locator("[data-page]")).to_have_count(0)


def test_a_second_enter_does_not_lift_the_next_curtain(visit, site):
    root = ready(visit(f"{site}docs/battle/explorer.html{link(battle.parse(TWICE_HIT))}"))
    card(press(root, "I am Player 1: show my cards"), "BGR").click()
    move(root, "BGR@1,0").press("Enter")
    expect(root.get_by_role("status")).to_contain_text("Pass the device")
    for key in ("Enter", "Tab"):
        root.page.keyboard.press(key)
    expect(control(settled(root), "lift")).to_be_focused()
