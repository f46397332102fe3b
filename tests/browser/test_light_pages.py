"""The rules pages are light, and lose nothing by it."""

import re
from threading import Event

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.exploring import serious_faults, settled
from tests.browser.visiting import PHONE, FileHost, hosted, live

RING = "docs/ring/rules.html"
RULES_PAGES = [f"{edition}docs/{game}/rules.html" for edition in ("", "hu/") for game in ("ring", "battle")]
MOST_BYTES, MOST_ELEMENTS = 500_000, 5_000
# Stops at each board in sight until it can be played.
READ_THROUGH = """async () => {
    for (const root of document.querySelectorAll(".booty-explorer")) {
        if (!root.checkVisibility()) continue;
        root.scrollIntoView();
        for (let n = 0; n < 3000 && root.dataset.status !== "live"; n++) {
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
        if (root.dataset.status !== "live") throw new Error("A board did not wake.");
    }
    return [new Blob([document.documentElement.outerHTML]).size, document.querySelectorAll("*").length];
}"""


def unfold(page, rule):
    """The first of a rule's folded boards."""
    page.locator(f"#{rule} > .more > summary").click()
    return page.locator(f"#{rule} > .more .booty-explorer").first


def play(root):
    """Plays an example's own move, whose card is picked already."""
    before = root.locator(".bx-board > :first-child").evaluate("board => board.alt || board.ariaLabel")
    root.locator('[data-move][data-legal="true"]').first.press("Enter")
    expect(settled(root).locator(".bx-board > svg[role=img]")).not_to_have_attribute("aria-label", before)
    expect(root.locator("img")).to_have_count(0)


def has_arrived(picture):
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("complete", True)
    return picture.evaluate("picture => picture.naturalWidth > 0 && picture.alt.length > 0")


@pytest.mark.parametrize("name", RULES_PAGES)
def test_a_rules_page_is_light_as_sent_and_each_rule_shows_one_example(site_folder, name):
    content = (site_folder / name).read_bytes()
    page = BeautifulSoup(content, "html.parser")
    assert len(content) < MOST_BYTES
    assert len(page.find_all()) < MOST_ELEMENTS
    for rule in page.select("section.rule"):
        first, *others = rule.select("[data-example]")
        assert first.parent is rule and first.has_attr("open")
        assert all(other.parent is rule.select_one(".more:not([open])") for other in others)
        assert rule.select_one(".code .source code").get_text().replace(".", "-") == rule["id"]
        assert not rule.select(".citation code")


@pytest.mark.parametrize(
    "name",
    [name if name == f"hu/{RING}" else pytest.param(name, marks=pytest.mark.slow) for name in RULES_PAGES],
)
def test_it_is_still_light_and_as_long_when_it_has_been_read(visit, site, name):
    page = visit(site + name, **PHONE)
    length = page.evaluate("document.documentElement.scrollHeight")
    size, elements = page.evaluate(READ_THROUGH)
    assert size < MOST_BYTES
    assert elements < MOST_ELEMENTS
    assert page.evaluate("document.documentElement.scrollHeight") == length


@pytest.mark.slow
def test_a_still_and_a_folded_board_are_played_and_code_is_coloured_offline(visitor, publisher):
    page = visitor.visit(f"{publisher.url}docs/glossary.html", service_workers="allow", **PHONE)
    expect(page.locator(".booty-offline")).to_have_attribute("data-state", "ready")
    publisher.unreachable = ""
    page.goto(f"{publisher.url}{RING}#ring-beat")
    root = live(page.locator("#ring-beat .booty-explorer").first)
    assert has_arrived(root.locator("img"))
    play(root)

    # It is whole before it can be painted, and so never changes its size.
    is_whole = """async (fold) => {
        fold.open = true;
        await null;
        return [...fold.querySelectorAll(".bx-frame")].map((frame) => !frame.disabled);
    }"""
    assert set(page.locator("#ring-beat > .more").evaluate(is_whole)) == {True}
    root = live(page.locator("#ring-beat > .more .example .booty-explorer").first)
    play(root)
    assert serious_faults(page.locator("#ring-beat")) == []

    code = page.locator("#ring-beat > .code")
    plain = code.locator(".highlight pre").text_content()
    code.locator("summary").tap()
    expect(code.locator("pre .k").first).to_have_text("def")
    assert code.locator(".highlight pre").text_content().strip() == plain.strip()
    visitor.forgive_console()


@pytest.mark.parametrize("way", ["without JavaScript", "from a file"])
def test_every_board_has_its_picture_and_verdict_with_no_script_and_on_paper(visit, site, site_folder, way):
    from_file = way == "from a file"
    page = visit((site_folder / RING).as_uri() if from_file else site + RING, java_script_enabled=from_file)
    shown, folded = page.locator("#ring-beat .booty-explorer").first, unfold(page, "ring-beat")
    assert re.search(r": \w+ \d", folded.locator(".booty-still > p").inner_text()), "the hand, in words"
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        for root in (shown, folded):
            assert has_arrived(root.locator("img"))
            expect(root.locator(".bx-note[data-tone]")).to_be_visible()
    boxes = (
        "all => all.map((it) => [it, it.querySelector('.fold')].map((box) => box.getBoundingClientRect()))"
    )
    assert all(rule["bottom"] >= board["bottom"] for rule, board in page.locator(".rule").evaluate_all(boxes))


@pytest.mark.slow
def test_a_jokers_places_are_large_enough_for_a_finger(visit, site):
    root = live(visit(site + RING, **PHONE).locator("#ring-joker-reach .booty-explorer").first)
    root.locator('[data-card][aria-pressed="true"]').tap()
    place = root.locator('[data-kind="domino"]').first.bounding_box()
    assert min(place["width"], place["height"]) >= 44


@pytest.mark.slow
def test_a_board_whose_part_is_lost_says_so_and_tries_again(visitor, publisher):
    publisher.unreachable = "docs/ring/_parts/"
    page = visitor.visit(f"{publisher.url}{RING}#ring-beat")
    root = page.locator("#ring-beat .booty-explorer").first
    expect(root.get_by_text("did not start")).to_be_visible()
    publisher.unreachable = None
    root.locator(".bx-note p").first.click(force=True)
    play(live(root))
    expect(root.get_by_text("did not start")).to_have_count(0)
    visitor.forgive_console()


def test_a_link_shows_its_rule_before_the_page_has_all_arrived_and_nothing_before_it(visit, site_folder):
    content = (site_folder / RING).read_bytes()
    rules = BeautifulSoup(content, "html.parser").select("section.rule")
    wanted, later = rules[8]["id"], rules[11]["id"]
    cuts = [
        0,
        *(content.index(f'<section class="rule" id="{name}"'.encode()) for name in (wanted, later)),
        None,
    ]
    gates = [Event(), Event(), Event()]

    class Trickle(FileHost):
        def do_GET(self):
            if not self.path.endswith(RING):
                super().do_GET()
                return
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            for gate, start, end in zip(gates, cuts, cuts[1:], strict=False):
                gate.wait(60)
                self.wfile.write(content[start:end])

    with hosted(site_folder, Trickle) as url:
        page = visit(f"{url}docs/glossary.html", **PHONE)
        gates[0].set()
        page.goto(f"{url}{RING}#{wanted}", wait_until="commit")
        page.locator(f"#{rules[7]['id']}").wait_for(state="attached")
        expect(page.locator("h1")).to_be_hidden()
        gates[1].set()
        page.locator(f"#{rules[10]['id']}").wait_for()
        heading = page.locator(f"#{wanted} > h3")
        place = heading.bounding_box()
        assert page.locator(".mobile-header").bounding_box()["height"] <= place["y"] < 150
        assert page.evaluate("document.readyState") == "loading"
        gates[2].set()
        page.wait_for_load_state()
        # Not `live`, which would itself scroll to the board.
        page.locator(f'#{wanted} .booty-explorer[data-status="live"]').first.wait_for()
        page.locator(f"#{rules[7]['id']} .bx-frame:enabled").first.wait_for()
        assert heading.bounding_box() == place
