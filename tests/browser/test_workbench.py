"""The workbench, used by an impatient player."""

import pytest
from playwright.sync_api import expect

from tests.browser.exploring import control, menu, press, ready, serious_faults, settled
from tests.browser.visiting import PHONE


def one_more_step(root):
    expect(root.locator(".bx-progress")).not_to_have_text(root.locator(".bx-progress").inner_text())


def test_measure_type_stop_and_change_the_table(visit, site):
    page = visit(f"{site}docs/battle/workbench.html", **PHONE)
    root = page.locator(".booty-explorer")
    hitting, hand = control(root, "option", "must_hit"), control(root, "option", "hand_size")
    # None of this waits for Python.
    hitting.select_option("true")
    control(root, "measure").dblclick()
    expect(root.locator(".bx-measured table").first).to_be_visible()

    # New figures take neither the focus nor a choice that is half made.
    hand.fill("44")
    hitting.evaluate("(select) => (select.value = 'false')")
    one_more_step(root)
    expect(hand).to_be_focused()
    assert (hand.input_value(), hitting.input_value()) == ("44", "false")
    hand.press("Enter")
    expect(root.get_by_role("alert")).to_contain_text("Cards in a hand")

    press(root, "Stop", "tap")
    expect(root.get_by_role("status")).to_contain_text("Stopped")

    expect(press(root, "3", "tap").locator(".bx-measured table")).to_have_count(0)
    page.wait_for_url("**#must_hit=true&players=3")


@pytest.mark.slow
def test_one_tap_starts_a_game_and_back_finds_the_rules_still_chosen(visit, site):
    page = visit(f"{site}docs/battle/workbench.html", **PHONE)
    root = page.locator(".booty-explorer")
    (hitting := control(root, "option", "must_hit")).select_option("true")
    control(root, "players", 3).tap()
    control(root, "play").tap()
    page.wait_for_url("**/explorer.html*")
    expect(ready(page).locator(".bx-seats > li:not(.bx-pile)")).to_have_count(3)
    expect(control(menu(root, "Rule options"), "option", "must_hit")).to_have_value("true")
    page.go_back()
    page.go_back()
    page.wait_for_url("**/workbench.html*")
    expect(control(ready(page), "players", 3)).to_have_attribute("aria-pressed", "true")
    expect(hitting).to_have_value("true")


@pytest.mark.slow
def test_a_run_needs_no_timers_and_a_change_of_language_keeps_the_rules(visit, site):
    """A tab in the background has its timers held up, and draws no frames."""
    page = visit(f"{site}docs/ring/workbench.html#equal_beats=true")
    root = ready(page)
    page.evaluate("window.setTimeout = window.requestAnimationFrame = () => 0; null")
    control(root, "measure").dispatch_event("click")
    expect(settled(root).get_by_role("status")).to_contain_text("Finished", timeout=300_000)
    page.locator(".booty-language").dispatch_event("click")
    page.wait_for_url("**/hu/**")
    expect(control(ready(page), "option", "equal_beats")).to_have_value("true")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "scheme"),
    [
        ("docs/ring/workbench.html#jokers=matching", "light"),
        ("hu/docs/battle/workbench.html#must_hit=true", "dark"),
    ],
)
def test_the_figures_fit_a_phone_and_hold_still_while_the_text_above_grows(visit, site, path, scheme):
    page = visit(site + path, color_scheme=scheme, **PHONE)
    root = ready(page)
    # As in Safari.
    page.add_style_tag(content="* { overflow-anchor: none; }")
    control(root, "measure").tap()
    table, top = root.locator("table"), "(table) => table.getBoundingClientRect().top"
    table.evaluate("(table) => table.scrollIntoView({ behavior: 'instant' })")
    before = table.evaluate(top)
    root.locator(".bx-findings > :nth-child(2)").wait_for()
    assert table.evaluate(top) == pytest.approx(before, abs=3)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert serious_faults(root) == []


@pytest.mark.slow
def test_figures_outlast_a_reload(visit, site):
    root = ready(visit(f"{site}docs/ring/workbench.html#equal_beats=true"))
    expect(press(root, "Measure").locator(".bx-measured table").first).to_be_visible()
    expect(press(root, "Stop").get_by_role("status")).to_contain_text("Stopped")
    figures = root.locator(".bx-measured").inner_text()
    root.page.reload()
    expect(root.locator(".bx-measured")).to_have_text(figures, use_inner_text=True)
