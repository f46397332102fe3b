"""Every page loads cleanly, and every diagram on it goes live without moving anything."""

import re
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest

from booty.publish.build.sources import BOOK, pages
from booty.publish.sphinx.boards import ENGLISH_ONLY
from tests.browser.visiting import PHONE

ONE_OF_EACH_KIND = [
    "index.html",
    "docs/ring/rules.html",
    "docs/battle/learn.html",
    "docs/ring/scores.html",
    "hu/docs/battle/explorer.html",
    "notebooks/widgets.html",
    "docs/manual/publishing.html",
    "search.html",
]
EVERY_PAGE = [
    language + page.relative_to(BOOK).with_suffix(".html").as_posix()
    for language in ("", "hu/")
    for page in pages()
    if not (language and page.relative_to(BOOK).as_posix().startswith(ENGLISH_ONLY))
]
# A folded board has no size yet. test_light_pages.py shows that it is whole before it is painted.
SIZES = "roots => roots.map((root) => root.checkVisibility() && [root.offsetWidth, root.offsetHeight])"
# Playwright puts no time limit on a script, so the deadline must not depend on frames being drawn.
WAKE_EACH = """async (roots) => {
    for (const root of roots) {
        const folds = [...document.querySelectorAll("details:not([open])")].filter((it) => it.contains(root));
        for (const fold of folds) fold.open = true;
        root.scrollIntoView();
        const deadline = Date.now() + 60000;
        while (["static", "loading"].includes(root.dataset.status) && Date.now() < deadline) {
            await new Promise((resolve) => setTimeout(resolve, 10));
        }
        for (const fold of folds) fold.open = false;
        if (root.dataset.status !== "live") break;
    }
    return roots.map((root) => root.dataset.status);
}"""


@pytest.mark.parametrize(
    "name",
    [
        *ONE_OF_EACH_KIND,
        *(pytest.param(n, marks=pytest.mark.slow) for n in EVERY_PAGE if n not in ONE_OF_EACH_KIND),
    ],
)
def test_the_page_comes_alive_and_nothing_shifts(visit, site, name):
    unscripted = visit(site + name, java_script_enabled=False, **PHONE)
    unscripted.evaluate("document.querySelectorAll('.bx-asleep').forEach((line) => line.remove())")
    before = unscripted.locator(".booty-explorer").evaluate_all(SIZES)

    page = visit(site + name, **PHONE)
    diagrams = page.locator(".booty-explorer")
    assert diagrams.evaluate_all(WAKE_EACH) == ["live"] * len(before)
    assert diagrams.evaluate_all(SIZES) == before
    assert len(page.workers) == min(len(before), 1)
    assert page.locator("html").get_attribute("lang") == ("hu" if name.startswith("hu/") else "en")


def test_every_link_within_the_site_leads_to_a_file_of_it(site_folder):
    links = {
        (page.parent, urlsplit(unescape(address)))
        for page in site_folder.rglob("*.html")
        if "_static" not in page.parts
        for address in re.findall(
            r'<[^<>]+ (?:href|src|data-part|data-coloured)="([^"#]+)', page.read_text(encoding="utf-8")
        )
    }
    files = {(folder / unquote(url.path)).resolve() for folder, url in links if not url.scheme}
    assert {".pdf", ".html", ".css", ".svg", ".json", ".txt"} <= {file.suffix for file in files}
    assert [
        file for file in files if not (file.is_file() and file.is_relative_to(site_folder.resolve()))
    ] == []


@pytest.mark.parametrize("language", ["", "hu/"])
def test_an_old_address_of_the_manual_leads_to_the_page_that_has_its_subject(visit, site, language):
    visit(f"{site}{language}docs/manual/house-rules.html").wait_for_url(f"{site}docs/manual/variants.html")
