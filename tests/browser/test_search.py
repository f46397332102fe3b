"""The search: how well it ranks the questions in tests/search, and its boxes as a player uses them."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.parse import quote

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from booty.core.i18n import LANGUAGES
from booty.formats.edition import Edition
from booty.games import NAMES, all_rules
from booty.publish.build.site_rules import prepared
from booty.publish.build.sources import BOOK, language_folder
from tests.browser.exploring import serious_faults
from tests.browser.visiting import PHONE, Visitor, hosted

FILES = sorted((Path(__file__).parent.parent / "search").glob("*.toml"))
FIELD, RESULTS = ".ask input[type=search]", "[data-result]"
# Types each question into the box, and reads what is then shown.
ASK_ALL = """async (field, questions) => {
  const box = field.closest(".finder"), answers = [];
  for (const question of questions) {
    field.value = question;
    const shown = new Promise((done) => new MutationObserver(done).observe(box, { attributes: true }));
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await shown;
    answers.push([...box.querySelectorAll("[data-result]")].map((result) => ({
      about: result.dataset.result,
      text: result.textContent,
      links: [...result.querySelectorAll("a")].map((link) => link.getAttribute("href")),
    })));
  }
  return answers;
}"""
# Each of these once found no rule or the wrong one, or is one way of typing that must be forgiven.
ALWAYS = {
    "en": {
        "ring.knockout ring.dominance battle.score": ["how do I win?"],
        "ring.discard": ["can I discard?", "What if I can’t play?", "cant play", "dicsard", "disca"],
        "ring.beat": ["can I put a 5 on a 5?", "equal number"],
        "ring.reach battle.adjacent": ["where do I put my card?"],
        "ring.hand battle.deal": ["which way do we go round?"],
        "ring.dominance battle.score": ["tie"],
        "battle.recoil": ["RECOIL", "recoyl"],
        "battle.markers": ["out of markers"],
    },
    "hu": {
        "ring.hand battle.draw": ["húzhatok lapot?", "huzhatok lapot"],
        "ring.reach battle.adjacent": ["hova rakhatom a lapot?", "hová tehetem le a kártyát"],
        "ring.beat": ["rakhatok üres mezőre?"],
        "ring.deal battle.deal": ["hány lapot kapok?"],
        "ring.dominance battle.score": ["döntetlen", "dontetlen", "döntetlennél"],
        "battle.recoil": ["visszapa", "viszapattanás"],
    },
}


@pytest.fixture(scope="module")
def ask(browser, site):
    """`ask(language, questions)` gives each question's results, from one page for each language."""
    visitor = Visitor(browser)
    pages = {each: visitor.visit(f"{site}{language_folder(each)}search.html") for each in LANGUAGES}
    for page in pages.values():
        page.locator("[data-answered]").wait_for()
    yield lambda language, questions: pages[language].locator(FIELD).evaluate(ASK_ALL, list(questions))
    visitor.leave()
    assert visitor.problems == []


def is_found(rules, results):
    """Whether, for each game that has an answer, one of its rules is among the first three."""
    shown = {result["about"] for result in results[:3]}.intersection(rules)
    return {rule.split(".")[0] for rule in shown} == {rule.split(".")[0] for rule in rules}


def misses(ask, language, table):
    cases = [(question, rules.split()) for rules, questions in table.items() for question in questions]
    assert {rule for _, rules in cases for rule in rules} <= all_rules().keys()
    answers = ask(language, [question for question, _ in cases])
    return [
        f"{question}  wants {rules}, gets {[result['about'] for result in results[:3]]}"
        for (question, rules), results in zip(cases, answers, strict=True)
        if not is_found(rules, results)
    ]


def page_of(site_folder, language, name):
    return BeautifulSoup((site_folder / language_folder(language) / name).read_bytes(), "html.parser")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_nine_questions_in_ten_have_their_rule_among_the_first_three(ask, file, language):
    table = tomllib.loads(file.read_text(encoding="utf-8"))[language]
    missed, total = misses(ask, language, table), sum(map(len, table.values()))
    print(f"\n{file.name}, {language}: {total - len(missed)} of {total}, {1 - len(missed) / total:.1%}")
    print(*missed, sep="\n")
    assert len(missed) <= total / 10


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_commonest_questions_are_all_found_however_they_are_typed(ask, language):
    assert misses(ask, language, ALWAYS[language]) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", NAMES)
def test_each_of_the_books_questions_finds_its_answer_and_its_rule(ask, site_folder, game, language):
    name = f"docs/{game}/questions.html"
    sections = page_of(site_folder, language, name).select("article section section:not(:has(section))")
    questions = [section.select_one("h2, h3").text.rstrip("¶#") for section in sections]
    assert len(questions) > 10
    for section, question, results in zip(sections, questions, ask(language, questions), strict=True):
        found = [each for each in results[:3] if f"{name}#{section['id']}" in each["links"]]
        assert found, question
        assert f"docs/{game}/{section.select_one('a.cite-rule, a.cite-number')['href']}" in found[0]["links"]
        assert " ".join(section.p.text.split()[:2]) in found[0]["text"], question


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_term_of_the_glossary_finds_its_rule(ask, site_folder, language):
    terms = page_of(site_folder, language, "docs/glossary.html").select(".glossary dt")
    assert len(terms) > 30
    for term, results in zip(terms, ask(language, [term.text for term in terms]), strict=True):
        cited = term.find_next("dd").select_one("a.cite-rule, a.cite-number")
        wanted = f"docs/{cited['href']}" if cited else "docs/glossary.html"
        assert any(each["links"][0].startswith(wanted) for each in results[:3]), term.text


@pytest.mark.parametrize(("language", "form"), [("en", "{} rule {}"), ("hu", "{} {}. szabály")])
@pytest.mark.parametrize("game", NAMES)
def test_a_rule_is_found_by_its_number_and_its_id(ask, site_folder, game, language, form):
    anchors = {rule.anchor: id for id, rule in all_rules().items()}
    for section in page_of(site_folder, language, f"docs/{game}/rules.html").select("section.rule"):
        id, number = anchors[section["id"]], section.select_one(".number").text
        for results in ask(language, [form.format(game.title(), number), f"{game} {number}", id]):
            assert [each["links"] for each in results] == [[f"docs/{game}/rules.html#{section['id']}"]]
            assert game.title() in results[0]["text"]
            assert all_rules()[id].wording[0].phrase.text(language) in results[0]["text"]


def test_the_game_that_is_named_comes_first_and_the_manual_last(ask):
    ring, battle, joker, pyodide, licence = ask(
        "en", ["ring tie", "tie in Battle", "joker", "pyodide", "tort"]
    )
    assert (ring[0]["about"][:5], battle[0]["about"]) == ("ring.", "battle.score")
    in_manual = [result["about"] == "manual" for result in joker]
    assert in_manual == sorted(in_manual) and set(in_manual) == {False, True}
    assert pyodide[0]["links"][0].startswith("docs/manual/")
    assert not any("notices" in result["links"][0] for result in licence)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_result_leads_somewhere(site_folder, language):
    home = site_folder / language_folder(language)
    script = (home / "_static/search-index.js").read_text(encoding="utf-8")
    topics = json.loads(script.partition("=")[2].rstrip(";\n"))["topics"]
    addresses = {each["url"] for topic in topics for each in (topic, *topic.get("passages", ()))}
    pages = {name: (home / name).read_text(encoding="utf-8") for name in {a.split("#")[0] for a in addresses}}
    for name, _, anchor in (address.partition("#") for address in addresses):
        assert not anchor or f'id="{anchor}"' in pages[name], (name, anchor)


def test_a_pages_controls_are_not_searched(site_folder):
    assert "not keep the ticks" in (site_folder / "docs/ring/puzzles.html").read_text(encoding="utf-8")
    assert "not keep the ticks" not in (site_folder / "_static/search-index.js").read_text(encoding="utf-8")


def test_results_come_as_you_type_and_back_returns_to_them(site, visit):
    page = visit(f"{site}search.html", **PHONE)
    field, first = page.locator(FIELD), page.locator(RESULTS).first
    expect(page.locator(".samples a").first).to_be_visible()
    field.press_sequentially("recoi")
    expect(first).to_have_attribute("data-result", "battle.recoil")
    expect(page.locator(".finder [aria-live]")).to_have_text(f"Results: {page.locator(RESULTS).count()}")
    assert serious_faults(page.locator(".finder")) == []
    field.press("Enter")

    field.fill("<b>xylophone</b>")
    expect(page.locator(".finder")).to_contain_text("Nothing found")
    expect(page.locator('.found a[href="docs/ring/questions.html"]')).to_be_visible()
    expect(page).to_have_url(re.compile("q=%3Cb%3Exylophone"))
    page.go_back()
    expect(field).to_have_value("recoi")

    field.fill("stuck in ring")
    first.locator("a").first.tap()
    expect(page.locator("#ring-discard:target")).to_be_in_viewport()
    page.go_back()
    expect(field).to_have_value("stuck in ring")
    expect(first).to_have_attribute("data-result", "ring.discard")


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["", "hu/"])
def test_the_front_page_loads_no_search_until_somebody_types(site, visit, edition):
    page = visit(f"{site}{edition}index.html", **PHONE)
    loaded = "performance.getEntriesByType('resource').map(({ name }) => name)"
    assert [name for name in page.evaluate(loaded) if re.search(r"search.*\.js|find-rule", name)] == []
    page.locator(FIELD).press_sequentially("joker")
    expect(page.locator(RESULTS).first).to_have_attribute("data-result", re.compile("joker"))
    expect(page).to_have_url(f"{site}{edition}index.html?q=joker")
    page.reload()
    expect(page.locator(RESULTS).first).to_be_visible()
    page.locator(FIELD).press("Enter")
    expect(page).to_have_url(f"{site}{edition}search.html?q=joker")


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_a_games_own_box_puts_that_game_first(site, visit, game):
    page = visit(f"{site}search.html?q={quote('who starts?')}&game={game}")
    expect(page.locator(RESULTS).first).to_have_attribute("data-result", re.compile(f"^{game}"))


@pytest.mark.slow
def test_a_house_rule_in_force_leads_its_rules_answer(tmp_path, visit):
    page, agreed = "docs/battle/rules", prepared(Edition(("hits_to_capture=4",)), tmp_path)
    settings = [f"-Droot_doc={page}", f"-Dinclude_patterns={page}.md", f"-Dbooty_edition={agreed}"]
    command = [sys.executable, "-m", "sphinx", str(BOOK), str(tmp_path / "site"), *settings]
    subprocess.run(command, check=True, capture_output=True)
    with hosted(tmp_path / "site") as url:
        first = visit(f"{url}search.html?q=how+many+hits+to+capture").locator(RESULTS).first
        expect(first.locator("p").first).to_have_text(re.compile("^House rule .*(4|four)"))


@pytest.mark.slow
def test_the_sidebar_leads_to_the_search_even_from_a_file(site_folder, visit):
    page = visit((site_folder / "docs/glossary.html").as_uri())
    page.locator(".sidebar-search").fill("recoil")
    page.keyboard.press("Enter")
    expect(page.locator(RESULTS).first).to_have_attribute("data-result", "battle.recoil")


@pytest.mark.slow
def test_a_search_that_did_not_load_says_so_and_tries_again(site, visitor):
    page = visitor.visit(f"{site}index.html")
    for name in ("search-box.js", "search-index.js"):
        page.route(f"**/{name}", lambda route: route.abort())
    for name in ("search-box.js", "search-index.js"):
        with page.expect_event("requestfailed", lambda request, name=name: request.url.endswith(name)):
            page.locator(FIELD).press("o")
        expect(page.locator(".finder [aria-live]")).to_contain_text("did not load")
        page.unroute(f"**/{name}")
    page.locator(FIELD).fill("recoil")
    expect(page.locator(RESULTS).first).to_have_attribute("data-result", "battle.recoil")
    visitor.forgive_console()


@pytest.mark.slow
def test_the_search_works_offline_though_it_was_never_used(publisher, visit):
    page = visit(f"{publisher.url}docs/glossary.html", service_workers="allow")
    expect(page.locator(".booty-offline")).to_have_attribute("data-state", "ready")
    page.context.set_offline(True)
    publisher.unreachable = ""
    page.goto(f"{publisher.url}search.html?q=recoil")
    expect(page.locator(RESULTS).first).to_have_attribute("data-result", "battle.recoil")
