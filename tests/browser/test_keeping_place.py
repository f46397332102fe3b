"""Neither the language switch nor Copy link loses the reader's place."""

import pytest
from playwright.sync_api import expect

from tests.browser.visiting import PHONE

RULES = "docs/battle/rules.html"
NO_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', { value: undefined })"


@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "wide"])
def test_the_switch_is_in_reach_and_keeps_the_rule_on_screen(visit, site, screen):
    page = visit(f"{site}{RULES}#battle-deal", **screen)
    page.locator("#battle-recoil .booty-explorer").first.evaluate("board => board.scrollIntoView()")
    switch = page.get_by_role("link", name="Magyar")
    expect(switch).to_be_in_viewport(ratio=1)
    box, text = switch.bounding_box(), page.locator("article").bounding_box()
    header = page.locator(".mobile-header").bounding_box()
    assert box["y"] + box["height"] <= header["height"] if header else box["x"] + box["width"] <= text["x"]
    switch.click()
    page.wait_for_url(f"{site}hu/{RULES}#battle-recoil")
    expect(page.locator("#battle-recoil > h3")).to_be_in_viewport()

    page.evaluate("scrollTo(0, 0)")
    page.get_by_role("link", name="English").click()
    page.wait_for_url(site + RULES)


def test_copy_link_confirms_in_place_with_a_clipboard_or_none(visit, site):
    page = visit(f"{site}{RULES}?highlight=hit", permissions=["clipboard-read", "clipboard-write"], **PHONE)
    page.evaluate("void (window.clipboard = navigator.clipboard)")

    def tap(rule, answer):
        link = page.locator(f"#{rule} .copy-link")
        link.evaluate("link => link.scrollIntoView({ block: 'center' })")
        before = page.evaluate("[scrollY, location.href, history.length]")
        link.tap()
        link.tap()
        expect(link).to_have_text(answer)
        assert page.evaluate("[scrollY, location.href, history.length]") == before
        return f"{site}{RULES}#{rule}"

    assert tap("battle-recoil", "Link copied") == page.evaluate("clipboard.readText()")
    page.evaluate(f"void {NO_CLIPBOARD}")
    assert tap("battle-hit", "Link copied") == page.evaluate("clipboard.readText()")
    expect(page.locator(".citation input")).to_have_count(0)
    page.evaluate("void (document.execCommand = () => false)")
    expect(page.locator(".citation input")).to_have_value(tap("battle-deal", "Copy it from the box."))
    expect(page.locator("#battle-recoil .copy-link")).to_have_text("Copy link")


@pytest.mark.parametrize(
    ("name", "place"),
    [("docs/glossary.html", "#term-Recoil"), ("docs/ring/reference.html", "#ring-reference-3")],
)
def test_the_switch_keeps_the_place_on_pages_with_few_sections(visit, site, name, place):
    page = visit(site + name, **PHONE)
    page.evaluate(
        "(top) => scrollBy({ top, behavior: 'instant' })", page.locator(place).bounding_box()["y"] - 280
    )
    page.get_by_role("link", name="Magyar").click()
    page.wait_for_url(f"{site}hu/{name}{place}")
    expect(page.locator(place)).to_be_in_viewport()


def test_the_switch_leaves_a_question_behind(visit, site):
    page = visit(f"{site}search.html?q=recoil")
    page.get_by_role("link", name="Magyar").click()
    page.wait_for_url(f"{site}hu/search.html")
