"""Lessons and puzzles on a phone: hints, refutations and ticks."""

import pytest
from playwright.sync_api import expect

from tests.browser.exploring import card, control, move, open_on, serious_faults, settled
from tests.browser.visiting import PHONE, live
from tests.explorer.reader import RED_REGION

LESSON = '[data-lesson="ring-last-card"] .booty-explorer'
REFUSED = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def play(board, spelling):
    card(board, spelling.partition("@")[0]).tap()
    for _ in range(2):
        move(board, spelling).tap()
    return settled(board)


def start_no_more_python(page):
    page.context.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript", body=""))


def solve_by_hints(board):
    for _ in range(3):
        board.locator("[data-hint]").tap()
    board.locator("[data-move]").tap()
    expect(board.locator('[data-task="done"]')).to_be_visible()


def test_a_lesson_is_got_wrong_then_solved_and_stays_ticked(site, visit):
    page = visit(f"{site}docs/ring/learn.html", **PHONE)
    board = play(live(page.locator(LESSON)), "G4@SW")
    start_no_more_python(page)
    other = page.context.new_page()
    other.goto(f"{site}hu/docs/ring/learn.html")
    expect(board.get_by_role("status")).to_contain_text("hid your own 5")
    expect(page.locator(".tick")).to_have_count(0)
    control(board, "retry").tap()
    solve_by_hints(settled(board))
    page.reload()
    for each in (page, other):
        expect(each.locator("section:has(> [data-lesson=ring-last-card]) > h2 .tick")).to_be_visible()
        expect(each.locator(".progress b")).to_have_text("1 / 7")
    other.locator(".progress button").tap()
    expect(page.locator(".tick")).to_have_count(0)


def test_a_puzzle_is_refuted_with_the_board_in_view(site, visit):
    page = visit(f"{site}hu/docs/battle/puzzles.html", **PHONE)
    board = play(live(page.locator("#battle-puzzle-11 .booty-explorer")), "RBG@-2,0")
    picture, onward = board.locator("[data-board]"), control(board, "redo")
    picture.evaluate("board => scrollBy({top: board.getBoundingClientRect().top - 70, behavior: 'instant'})")
    place = onward.bounding_box()
    for button in ("redo", "redo", "undo", "undo"):
        control(board, button).tap()
        settled(board)
        assert onward.bounding_box() == place
        for part in (picture, control(board, "retry"), board.locator("[role=status] p").first):
            expect(part).to_be_in_viewport(ratio=0.99)
    assert control(board, "retry").bounding_box()["y"] == place["y"]
    assert serious_faults(board) == []


@pytest.mark.slow
def test_hints_do_not_wait_for_python(site, visit):
    page = visit(f"{site}docs/glossary.html", **PHONE)
    start_no_more_python(page)
    page.goto(f"{site}docs/ring/puzzles.html")
    board = page.locator("#ring-puzzle-1 .booty-explorer")
    board.scroll_into_view_if_needed()
    expect(board).to_have_attribute("data-status", "loading")
    expect(page.locator(".fold.hint").first).to_be_hidden()
    for words in ("your own colour", "The card to use is green 6", "a knockout"):
        board.locator("[data-hint]").tap()
        expect(board.get_by_role("status")).to_contain_text(words)
    expect(board.locator("[data-move]")).to_have_attribute("data-move", "G6@SW")
    card(board, "G6").tap()
    expect(card(board, "G6")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_with_scripts_off_the_hints_unfold_one_by_one(site, visit):
    page = visit(f"{site}docs/ring/puzzles.html", java_script_enabled=False, **PHONE)
    puzzle = page.locator("#ring-puzzle-1")
    for step, words in enumerate(("you win at once", "The card to use is green 6", "a knockout!")):
        told = puzzle.locator(".hint > p").filter(has_text=words)
        expect(told).to_be_hidden()
        puzzle.locator(".hint > summary").nth(step).tap()
        expect(told).to_be_visible()
    expect(page.locator(".progress")).to_be_hidden()


@pytest.mark.slow
def test_ticks_leave_other_sites_and_the_shelf_alone(site, visit):
    page = visit(f"{site}docs/ring/puzzles.html", **PHONE)
    others = {"booty-solved:/elsewhere/:ring-puzzle-1": "1", "booty:/games/booty/:start.ring": "{}"}
    page.evaluate("others => Object.assign(localStorage, others)", others)
    page.reload()
    expect(page.locator(".progress b")).to_have_text("0 / 12")
    solve_by_hints(live(page.locator("#ring-puzzle-1 .booty-explorer")))
    stored = "({ ...localStorage })"
    assert page.evaluate(stored).items() > others.items()
    page.locator(".progress button").tap()
    expect(page.locator(".progress b")).to_have_text("0 / 12")
    left = page.evaluate(stored)
    assert {key: left[key] for key in left if key.startswith(("booty:", "booty-solved:"))} == others


@pytest.mark.slow
def test_where_storage_is_refused_a_tick_lasts_for_the_visit(site, visit):
    page = visit(f"{site}docs/glossary.html", **PHONE)
    page.add_init_script(REFUSED)
    page.goto(f"{site}docs/ring/learn.html")
    solve_by_hints(live(page.locator(LESSON)))
    expect(page.locator(".tick")).to_have_count(1)
    expect(page.locator(".progress small")).to_be_visible()
    page.locator(".progress button").tap()
    expect(page.locator(".tick")).to_have_count(0)


@pytest.mark.slow
def test_the_explorers_buttons_fit_a_phone_in_hungarian(site, visit):
    board = open_on(visit, f"{site}hu/", RED_REGION, **PHONE)
    control(board, "hint").tap()
    row = settled(board).locator(".bx-tools")
    assert not row.evaluate(
        "row => [row, ...row.children].some((each) => each.scrollWidth > each.clientWidth)"
    )
