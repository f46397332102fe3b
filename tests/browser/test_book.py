"""The book as a player uses it: its rules, the glossary, a phone, paper."""

import re

import pytest
from playwright.sync_api import expect

from booty.core.rulebook import RULES_VERSION
from tests.books import EXAMPLES, RULES
from tests.browser.visiting import PHONE

# No script runs, so no page pays for starting Python.
STILL = {"java_script_enabled": False}


@pytest.mark.parametrize("edition", ["", "hu/"])
@pytest.mark.parametrize("game", ["ring", "battle"])
def test_every_rule_stands_at_its_anchor_with_its_wording_examples_and_code(site, visit, game, edition):
    page = visit(f"{site}{edition}docs/{game}/rules.html", **STILL)
    sections = page.locator("section.rule").evaluate_all("""all => all.map(rule => ({
        id: rule.id,
        number: rule.querySelector("h3 .number").textContent,
        statements: [...rule.querySelectorAll(".statement")].map(p => [p.className, p.textContent]),
        examples: [...rule.querySelectorAll("[data-example]:has(.booty-explorer)")]
            .map(fold => fold.dataset.example),
        code: rule.querySelector("details.code:not([open]) pre").textContent,
    }))""")
    rules = {rule.anchor: rule for rule in RULES.values() if rule.id.startswith(game)}
    assert sorted(section["id"] for section in sections) == sorted(rules)
    assert [int(section["number"]) for section in sections] == list(range(1, len(rules) + 1))
    for section in sections:
        rule = rules[section["id"]]
        for (classes, text), statement in zip(section["statements"], rule.wording, strict=True):
            assert statement.kind in classes.split()
            assert statement.phrase.text(edition.strip("/") or "en") in text
        assert section["examples"] == [name for name, example in EXAMPLES.items() if example.rule == rule.id]
        assert f"def {rule.function.__name__}(" in section["code"]
    imprint = page.locator(".imprint p")
    expect(imprint.first).to_contain_text(str(RULES_VERSION))
    # Only the Hungarian edition has the line that says it is model-translated.
    expect(imprint).to_have_count(3 if edition else 2)


def test_the_glossary_is_in_hungarian_order(site, visit):
    page = visit(f"{site}hu/docs/glossary.html", **STILL)
    terms = page.locator("#glossary-ring dt").all_inner_texts()
    plain = [term.lower().translate(str.maketrans("áéíóöőúüű", "aeiooouuu")) for term in terms]
    assert "színpálya" in [term.lower() for term in terms]
    assert plain == sorted(plain)


@pytest.mark.slow
def test_no_players_page_is_wider_than_a_phone(site, site_folder, visit):
    pages = ["index.html", "docs/glossary.html"]
    pages += [
        f"docs/{game}/{file.name}"
        for game in ("ring", "battle")
        for file in (site_folder / "docs" / game).glob("*.html")
    ]
    assert len(pages) == 26
    page = visit(site, **PHONE, **STILL)
    for name in pages:
        # Hungarian words are the longer ones.
        page.goto(f"{site}hu/{name}")
        # The theme cuts off what sticks out, so the page's own width would not tell.
        spill = page.locator("article").evaluate("article => article.scrollWidth - article.clientWidth")
        assert spill <= 16, name


def test_on_paper_the_wording_and_a_board_stay_and_the_tools_go(site, visit):
    page = visit(f"{site}docs/battle/rules.html", color_scheme="dark", **STILL)
    page.emulate_media(media="print")
    rule = page.locator("#battle-hit")
    expect(rule.locator(".statement").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(rule.locator(".bx-board > img").first).to_be_visible()
    expect(page.locator("#battle-deal .options .statement")).to_be_visible()
    for tool in (rule.locator(".fold.code"), rule.locator(".copy-link"), page.locator(".sidebar-drawer")):
        expect(tool).to_be_hidden()


def test_no_link_has_lost_its_text(site_folder):
    empty = re.compile(r'<a class="[^"]*reference[^>]*>(<span[^>]*></span>)?</a>')
    pages = list(site_folder.rglob("*.html"))
    assert len(pages) > 48
    assert [page.name for page in pages if empty.search(page.read_text("utf-8"))] == []
