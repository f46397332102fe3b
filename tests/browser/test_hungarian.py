"""The Hungarian edition: a reader's way to a rule, the frame's labels, and the way to the English manual."""

import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from booty.publish.build.sources import named
from booty.publish.sphinx.boards import ENGLISH_ONLY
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


def labels(file):
    """What the frame tells a screen reader or shows as a tooltip, and its buttons' words."""
    page = BeautifulSoup(file.read_bytes(), "html.parser").body
    for board in page.select(".booty-explorer, .gallery, .fan"):
        board.decompose()
    names = {
        each[key] for key in ("aria-label", "title", "alt", "placeholder") for each in page.select(f"[{key}]")
    }
    hidden = page.select("svg title, .visually-hidden, .skip-to-content, .back-to-top, .toc-title, .context")
    return {name.strip() for name in names | {each.get_text() for each in hidden}} - {""}


@pytest.mark.parametrize("name", ["index", "search", "docs/glossary", "docs/print", "docs/ring/rules"])
def test_no_english_label_is_left_in_the_frame(site_folder, name):
    english, hungarian = (labels(site_folder / edition / f"{name}.html") for edition in ("", "hu"))
    assert len(english) > 10
    assert english & hungarian == set()
    assert [label for label in hungarian if re.search(r"\b(Toggle|the|this|of)\b", label)] == []


def test_the_english_only_pages_are_linked_to_and_not_copied(site_folder):
    hungarian = named(site_folder / "hu")
    pages = {name for name in named(site_folder) if name.startswith(ENGLISH_ONLY) and name.endswith(".html")}
    assert pages == {name for name in hungarian if name.startswith(ENGLISH_ONLY)} != set()
    assert max(hungarian[name].stat().st_size for name in pages) < 1000
    for name, file in hungarian.items():
        if name.endswith(".html") and name not in pages:
            for link in re.findall(r'href="([^"#]+)', file.read_text("utf-8")):
                target = (file.parent / link).resolve().as_posix()
                assert not any(f"/hu/{folder}" in target for folder in ENGLISH_ONLY), (name, link)
    menu = BeautifulSoup(hungarian["index.html"].read_bytes(), "html.parser").select(
        '.sidebar-tree [href^="../"]'
    )
    assert [link.get_text().endswith("(angolul)") for link in menu] == [True] * 3


@pytest.mark.slow
def test_an_old_address_of_the_manual_leads_to_the_english_page_even_offline(visitor, publisher):
    url, name = publisher.url, "docs/manual/publishing.html"
    unscripted = visitor.visit(f"{url}hu/{name}", java_script_enabled=False)
    unscripted.wait_for_url(url + name)
    assert unscripted.get_by_role("link", name="Magyar").get_attribute("href") == "../../hu/index.html"

    page = visitor.visit(f"{url}hu/docs/glossary.html", service_workers="allow")
    expect(page.locator(".booty-offline")).to_have_attribute("data-state", "ready")
    publisher.unreachable = ""
    page.goto(f"{url}hu/{name}#offline-use", wait_until="commit")
    page.wait_for_url(f"{url}{name}#offline-use")
    expect(page.locator("#offline-use > h2")).to_be_in_viewport()
    expect(page.locator("#offline-use > h2")).to_have_css("font-weight", "800")
    page.get_by_role("link", name="Magyar").click()
    page.wait_for_url(f"{url}hu/index.html")
    visitor.forgive_console()
