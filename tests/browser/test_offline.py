"""The rulebook at the table: stored on one visit, and replaced only by a whole new edition."""

import re

import pytest
from playwright.sync_api import expect

from booty.publish.sphinx.boards import ENGLISH_ONLY
from tests.browser.visiting import PHONE, SUB_PATH, live

# A page with no diagram.
PLAIN = "docs/glossary.html"


def stored(page, state="ready"):
    expect(page.locator(".booty-offline")).to_have_attribute("data-state", state)
    return page


def edition_of(page):
    """Which edition the page is of, and which the style sheet that it is given."""
    sheet = page.evaluate(f"fetch('{SUB_PATH}_static/basic.css').then((response) => response.text())")
    return page.locator("body").get_attribute(
        "data-edition"
    ) or "old", "new" if "/* New. */" in sheet else "old"


def test_after_one_visit_the_readers_language_works_offline(visitor, publisher):
    page = stored(visitor.visit(f"{publisher.url}hu/docs/glossary.html", service_workers="allow"))
    english = [name for name in publisher.asked if name.startswith(("docs/", "print/"))]
    assert [name for name in english if not name.startswith(ENGLISH_ONLY)] == []
    publisher.unreachable = ""
    page.goto(f"{publisher.url}hu/")
    root = live(stored(page).locator(".booty-explorer").first)
    root.locator('[data-card="B7"]').click()
    root.locator('[data-move="B7@SW"]').click()
    expect(root.locator('[data-card="R5"]')).to_be_visible()


@pytest.mark.slow
def test_editions_are_never_mixed(visitor, publisher):
    url = publisher.url
    page = stored(visitor.visit(f"{url}docs/glossary.html", service_workers="allow"))
    left_open = page.context.new_page()
    left_open.set_viewport_size({"width": 360, "height": 200})
    left_open.goto(f"{url}docs/ring/rules.html")
    stored(left_open)

    # While the new edition cannot all be had, it is shown online and the old one stays whole for offline.
    publisher.publish_anew()
    publisher.unreachable = "docs/battle/rules.html"
    page.reload()
    assert edition_of(page) == ("new", "new")
    expect(page.locator(".booty-offline")).to_have_attribute("data-state", "failed")
    publisher.unreachable = ""
    page.reload()
    assert edition_of(stored(page)) == ("old", "old")

    publisher.unreachable, publisher.asked = None, []
    page.reload()
    assert edition_of(stored(page)) == ("new", "new")
    assert not [name for name in publisher.asked if name.endswith(".wasm")]

    publisher.unreachable = ""
    page.goto(f"{url}docs/battle/rules.html")
    assert edition_of(page) == ("new", "new")
    live(page.locator(".booty-explorer").first)
    # A page of the old edition that was open all along still gets its own engine.
    left_open.bring_to_front()
    live(left_open.locator(".booty-explorer").first)

    left_open.close()
    page.reload()
    stored(page)
    keys = page.evaluate(
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((r) => r.url)"
    )
    assert {key.split("/")[-2] for key in keys if "/runtime/" in key} == {"newer"}
    visitor.forgive_console()


@pytest.mark.slow
def test_offline_what_is_not_stored_gets_a_page_that_leads_back(visitor, publisher):
    url = publisher.url
    page = stored(visitor.visit(f"{url}hu/{PLAIN}", service_workers="allow", **PHONE))
    publisher.unreachable = ""
    page.get_by_role("link", name="English").tap()
    expect(page.locator("html")).to_have_attribute("lang", "hu")
    page.get_by_role("link", name="Ez az oldal magyarul").tap()
    page.wait_for_url(f"{url}hu/{PLAIN}")

    for name in ("print/ring-cards-a4-hu.pdf", "no/such/page%E0", ""):
        assert page.goto(url + name).status == 503
        expect(page.get_by_role("heading")).to_have_text("Ez nincs elmentve az eszközödre")
        expect(page.get_by_role("link")).to_have_count(1 if name else 2)
    page.get_by_role("link", name="A szabálykönyv kezdőlapja").tap()
    page.wait_for_url(f"{url}hu/index.html")

    page.goto(url + PLAIN)
    publisher.unreachable = None
    page.get_by_role("button", name="Újra").tap()
    expect(page.locator("h1")).to_contain_text("Glossary")
    visitor.forgive_console()


@pytest.mark.slow
def test_a_portals_page_is_not_taken_for_a_new_edition(visitor, publisher):
    page = stored(visitor.visit(publisher.url + PLAIN, service_workers="allow"))
    publisher.damage[""] = portal
    page.reload()
    expect(page.locator("h1")).to_contain_text("Glossary")
    stored(page)


def portal(_):
    return b"<!doctype html><h1>Sign in to the Wi-Fi</h1>"


def cut_short(content):
    return content[: len(content) // 2]


def wrong_bytes(content):
    return content[::-1]


@pytest.mark.parametrize("damage", [cut_short, wrong_bytes, portal])
@pytest.mark.slow
def test_a_damaged_download_is_not_stored_though_the_browser_ignores_integrity(visitor, publisher, damage):
    worker = publisher.folder / "sw.js"
    careless = b"const real = fetch; fetch = (url, init) => real(url, { ...init, integrity: undefined });"
    worker.write_bytes(careless + worker.read_bytes())
    publisher.damage["engine.zip"] = damage
    page = stored(visitor.visit(publisher.url + PLAIN, service_workers="allow"), "failed")

    # The browser's own cache still holds the damaged copy.
    publisher.damage.clear()
    page.reload()
    stored(page)
    publisher.unreachable = ""
    page.goto(publisher.url)
    live(page.locator(".booty-explorer").first)


# Cuts short each stored file whose text has these words in it, and counts them.
SPOIL = """async (words) => {
    const cache = await caches.open((await caches.keys())[0]);
    let spoilt = 0;
    for (const key of await cache.keys()) {
        const response = await cache.match(key);
        const text = await response.text();
        if (!text.includes(words)) continue;
        await cache.put(key, new Response(text.slice(0, 100), response));
        spoilt += 1;
    }
    return spoilt;
}"""
IN_THE_ENGINE = "booty/explorer/static_page.py"


@pytest.mark.slow
def test_a_stored_file_that_has_gone_bad_is_not_served_and_is_replaced(visitor, publisher):
    page = stored(visitor.visit(publisher.url + PLAIN, service_workers="allow"))
    assert page.evaluate(SPOIL, IN_THE_ENGINE)
    publisher.unreachable = ""
    page.reload()
    stored(page, "failed")

    publisher.unreachable = None
    page.reload()
    stored(page)
    assert page.evaluate(SPOIL, IN_THE_ENGINE)
    page.goto(publisher.url)
    expect(page.locator(".booty-explorer").first).to_have_attribute("data-status", "live")
    stored(page)
    publisher.unreachable = ""
    page.reload()
    live(page.locator(".booty-explorer").first)


def test_a_worker_that_is_cut_short_is_no_script(site_folder, visit, site):
    page = visit(site + PLAIN)
    text = (site_folder / "sw.js").read_text(encoding="utf-8").rstrip()
    cuts = [end.end() for end in re.finditer("\n", text)]
    runs = """([text, cuts]) => cuts.filter((cut) => {
        try { return new Function(text.slice(0, cut)); } catch { return false; }
    })"""
    assert page.evaluate(runs, [text, [*cuts, len(text)]]) == [len(text)]


@pytest.mark.slow
def test_the_line_does_not_say_ready_in_a_browser_that_cannot_run_python(visitor, publisher):
    # On a page with no diagram, only a trial can tell.
    publisher.change("runtime/*/worker.js", lambda script: b"delete self.WebAssembly;" + script)
    page = stored(visitor.visit(publisher.url + PLAIN, service_workers="allow"), "reading")
    expect(page.locator(".booty-offline")).to_have_text("Offline for reading only")
    visitor.forgive_console()


@pytest.mark.slow
def test_the_line_takes_back_ready_when_python_fails(visitor, publisher):
    page = visitor.visit(publisher.url, service_workers="allow")
    live(page.locator(".booty-explorer").first)
    [python] = stored(page).workers
    python.evaluate("void Promise.reject(new Error('Out of memory'))")
    stored(page, "reading")

    # It is tried anew on the next page, and a change of the browser's settings is noticed.
    page.goto(publisher.url + PLAIN)
    stored(page).add_init_script("delete self.WebAssembly")
    page.reload()
    stored(page, "reading")
    visitor.forgive_console()


@pytest.mark.slow
def test_a_download_that_stalls_is_given_up(visitor, publisher):
    publisher.slow["docs/battle/rules.html"] = 3600
    stored(visitor.visit(publisher.url + PLAIN, service_workers="allow"), "failed")


@pytest.mark.slow
def test_a_page_left_open_still_gets_the_boards_of_its_own_edition(visitor, publisher):
    page = stored(visitor.visit(publisher.url + PLAIN, service_workers="allow"))
    left_open = page.context.new_page()
    left_open.goto(f"{publisher.url}docs/ring/rules.html")
    root = stored(left_open).locator(".rule > .fold > .booty-explorer").last
    (publisher.folder / "docs/ring" / root.get_attribute("data-part").partition("#")[0]).unlink()
    publisher.publish_anew()
    page.reload()
    assert edition_of(stored(page)) == ("new", "new")
    left_open.bring_to_front()
    live(root)
    visitor.forgive_console()
