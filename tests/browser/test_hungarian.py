"""A Hungarian reader's way from the front page to a verdict and its rule, on a phone."""

from playwright.sync_api import expect

from tests.browser.exploring import card, move, ready, settled
from tests.browser.visiting import PHONE


def test_from_a_refused_move_to_its_rule(visit, site):
    page = visit(f"{site}hu/", **PHONE)
    expect(page.locator("article")).to_contain_text("a magyar kiadás pedig nyelvi modell fordítása")
    root = ready(page)
    status = root.get_by_role("status")

    card(root, "G5").tap()
    move(root, "G5@SE").tap()
    move(root, "G5@SE").tap()
    settled(root)
    # Only Python in the browser can have worked out East's verdicts.
    expect(status).to_contain_text("Kelet következik")
    card(root, "R2").tap()
    move(root, "R2@NE").tap()
    expect(status).to_contain_text("A piros 2-es nem fedheti le az ÉK mezőt")

    status.get_by_role("link", name="Felülütés").tap()
    page.wait_for_url(f"{site}hu/docs/ring/rules.html#ring-beat")
    expect(page.locator("#ring-beat")).to_contain_text("Az egyenlő szám nem elég.")
    expect(page.locator(".related-pages")).to_contain_text("Következő")
