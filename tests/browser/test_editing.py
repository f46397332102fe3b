"""Editing a rule in its Code fold, and what follows from it."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.exploring import card, menu, move, press, ready, serious_faults, settled
from tests.browser.visiting import PHONE, live

RULES = "docs/ring/rules.html#ring-beat"
EQUAL = "VALUE[card] > strength", "VALUE[card] >= strength"
RESTORE = "Put the designer's rule back"


def unfolded(page, rule="ring.beat"):
    fold = page.locator(f'.fold.code[data-rule="{rule}"]')
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
    return fold


def button(root, name):
    return root.get_by_role("button", name=name, exact=True)


def retype(fold, *changes):
    """Replaces the editor's text by the book's, with each pair's first part changed into its second."""
    text = fold.locator(".highlight-python pre").text_content()
    for old, new in changes:
        assert text.count(old) == 1
        text = text.replace(old, new)
    fold.locator(".edit-tools").wait_for()
    if not fold.locator(".edit-code").count():
        fold.locator(".edit-tools button").first.click()
    fold.get_by_role("textbox").press("Control+a")
    fold.page.keyboard.insert_text(text)
    return text


def run(fold, *changes):
    retype(fold, *changes)
    fold.get_by_role("textbox").press("Shift+Enter")
    return fold.get_by_role("status")


def equal_number(page):
    """The example in which a 4 is tried on a 4, unfolded and live."""
    example = page.locator('#ring-beat [data-example$="equal"]')
    example.evaluate(
        "(fold) => { for (; fold; fold = fold.parentElement.closest('details')) fold.open = true }"
    )
    return example, settled(live(example.locator(".booty-explorer")))


def test_an_edit_is_followed_played_downloaded_and_taken_back(site, visit, tmp_path):
    page = visit(site + RULES, permissions=["clipboard-read", "clipboard-write"])
    fold, banner = unfolded(page), page.locator(".edit-banner")

    text = retype(fold, (EQUAL[0], "VALUE[card] > strenght"))
    button(fold, "Run").click()
    line = text[: text.index("strenght")].count("\n") + 1
    expect(fold.get_by_role("status")).to_contain_text(f"line {line}: NameError: name 'strenght'")
    expect(banner).to_have_count(0)
    example, board = equal_number(page)
    expect(board.get_by_role("status")).to_contain_text("cannot cover")

    expect(run(fold, EQUAL)).to_contain_text("Examples that have changed")
    expect(banner).to_contain_text("House rule in force: Beating a field")
    before, now = example.locator(".rejudged > div").all()
    expect(before).to_contain_text("Before: not allowed")
    expect(now).to_contain_text("Now: allowed")
    assert (
        page.locator(".rejudged").count()
        == fold.locator("li").count()
        < page.locator(".fold.example").count() / 4
    )
    expect(live(board).get_by_role("status")).to_contain_text("This move is allowed. House rule")
    assert "equal number is not enough" not in board.inner_text()
    for each in page.locator("#ring-beat .booty-explorer:visible").all():
        settled(live(each))
    assert serious_faults(page.locator("#ring-beat")) == serious_faults(banner) == []

    with page.expect_download() as download:
        button(banner, "Download it").click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    flag = file.read_text(encoding="utf-8").splitlines()[1].split()[-2:]
    command = [sys.executable, "-m", "booty", "simulate", "ring", "--games", "2", *flag]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0

    banner.get_by_role("link", name="Play it").click()
    page.wait_for_url("**/explorer.html*")
    table = ready(page)
    expect(table.get_by_role("status")).to_contain_text(
        "“Beating a field” has been changed, and has no new wording yet"
    )
    with page.expect_navigation():
        button(banner, RESTORE).click()
    # The game that was begun under the edit is not lost with it.
    expect(ready(page).get_by_role("status")).to_contain_text("“Beating a field” has been changed")
    expect(banner.get_by_text("It holds for this game, but not for new ones.")).to_be_visible()
    expect(button(banner, RESTORE)).to_be_hidden()
    menu(table, "New game")
    press(table, "Start")
    expect(table.get_by_role("status")).not_to_contain_text("House rule")
    expect(banner).to_have_count(0)

    # Nor does an edit that comes into force reach a game that has begun.
    page.goto(site + RULES)
    expect(run(unfolded(page), EQUAL)).to_contain_text("Your rule is in force")
    page.goto(f"{site}docs/ring/explorer.html")
    expect(ready(page).locator("[data-board]")).to_be_visible()
    expect(banner).to_have_count(0)
    menu(table, "New game")
    expect(button(banner, RESTORE)).to_be_visible()


@pytest.mark.slow
def test_an_edit_outlasts_a_reload_and_reaches_other_tabs_and_languages(site, visit):
    page = visit(site + RULES, **PHONE)
    other = page.context.new_page()
    other.goto(f"{site}hu/{RULES}")
    worded = ("An equal number is not enough.", "So is an <b>equal</b> one.")
    expect(run(unfolded(page), EQUAL, worded)).to_contain_text("Your rule is in force")
    expect(other.locator(".edit-banner")).to_contain_text("Érvényes házi szabály")
    expect(other.locator("#ring-beat .rejudged").first).to_contain_text("So is an <b>equal</b> one.")

    page.reload()
    expect(page.locator("#ring-beat .edit-wording")).to_contain_text("So is an <b>equal</b> one.")
    fold = unfolded(page)
    expect(fold.get_by_role("textbox")).to_contain_text("equal</b> one")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    _, board = equal_number(page)
    move(board, "G4@SW").press("Enter")
    expect(board.get_by_role("status")).to_contain_text("South plays green 4")

    button(fold, RESTORE).click()
    for each in (page, other):
        expect(each.locator(".edit-banner, .rejudged, .edit-changed, .edit-wording")).to_have_count(0)
    expect(live(board).get_by_role("status")).to_contain_text("cannot cover")
    expect(fold.get_by_role("textbox")).to_contain_text("An equal number is not enough.")
    button(fold, "Bring back what I typed").click()
    expect(fold.get_by_role("textbox")).to_contain_text("equal</b> one")


@pytest.mark.slow
def test_an_edit_that_never_ends_is_stopped_and_the_book_goes_on(site, visit):
    page = visit(site + RULES)
    fold = unfolded(page)
    _, board = equal_number(page)
    endless = "    print('one'); print('two')\n    while True: pass\n    if colour is None or"
    expect(run(fold, ("    if colour is None or", endless))).to_contain_text("Judging")
    expect(fold.get_by_role("log")).to_have_text("one two")
    button(fold, "Stop").click()
    expect(fold.get_by_role("status")).to_contain_text("Stopped. The rules are as they were.")
    expect(live(board).get_by_role("status")).to_contain_text("cannot cover")
    card(settled(board), "G5").click()
    move(board, "G5@SW").press("Enter")
    expect(board.get_by_role("status")).to_contain_text("South plays green 5")
    expect(run(fold, EQUAL)).to_contain_text("Your rule is in force")


@pytest.mark.slow
def test_a_mistake_at_the_end_of_a_long_line_leaves_its_indent_in_sight(site, visit):
    fold = unfolded(visit(site + RULES, **PHONE))
    expect(run(fold, ("> strength", f"> strength{' + 0' * 20})"))).to_contain_text("SyntaxError")
    fold.page.wait_for_function("document.querySelector('.cm-scroller').scrollLeft < 10")


@pytest.mark.slow
def test_an_edit_is_measured_and_its_code_does_not_travel(site, visit):
    page = visit(
        f"{site}docs/battle/rules.html#battle-capture", permissions=["clipboard-read", "clipboard-write"]
    )
    edit = (">= self.hits_to_capture", ">= 1")
    expect(run(unfolded(page, "battle.capture"), edit)).to_contain_text("Your rule is in force")
    page.get_by_role("link", name="Measure it").click()
    page.wait_for_url("**/workbench.html")
    bench = ready(page)
    expect(bench).to_contain_text("“Capturing” has been changed, and has no new wording yet.")
    press(bench, "Measure")
    expect(bench.locator(".bx-measured table").first).to_be_visible()

    page.goto(f"{site}docs/battle/learn.html")
    expect(page.locator(".edit-banner")).to_contain_text("Lessons and puzzles do not follow it.")
    page.get_by_role("link", name="Play it").click()
    page.wait_for_url("**/explorer.html*")
    table = ready(page)
    menu(table, "Share and save")
    press(table, "Copy link")
    expect(table).to_contain_text("house rule")
    expect(table.get_by_text("Copied.")).to_be_visible()
    stranger = ready(visit(page.evaluate("navigator.clipboard.readText()")))
    expect(stranger).to_contain_text("played under a house rule")
    expect(stranger.page.locator(".edit-banner")).to_have_count(0)


@pytest.mark.slow
def test_an_edit_works_without_storage_and_a_stored_one_that_fails_leaves_the_book_working(site, visit):
    page = visit(site + RULES)
    expect(run(unfolded(page), EQUAL)).to_contain_text("Your rule is in force")
    spoil = "localStorage[key] = text.replaceAll('>= strength', '>= gone')"
    page.evaluate(f"for (const [key, text] of Object.entries(localStorage)) {spoil}")
    page.reload()
    expect(page.locator(".edit-banner")).to_contain_text("NameError: name 'gone'")
    _, board = equal_number(page)
    expect(board.get_by_role("status")).to_contain_text("cannot cover")
    button(page.locator(".edit-banner"), RESTORE).click()

    page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; 0")
    expect(run(unfolded(page), EQUAL)).to_contain_text("This browser will not keep it")
    expect(live(board).get_by_role("status")).to_contain_text("This move is allowed")
