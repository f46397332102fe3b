"""What a reader gets before Python is ready, and when it never is."""

from http import HTTPStatus
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.visiting import PATIENCE_MS, FileHost, hosted, live


def ask_about_a_move(root):
    """On the front page, South's green 2 cannot cover red 6, and the blue 7 can."""
    root.locator('[data-card="G2"]').click()
    root.locator('[data-move="G2@SW"][data-legal="false"]').click()
    expect(root.get_by_role("status")).to_contain_text("red 6")


def play_a_move(root):
    root.locator('[data-card="B7"]').click()
    root.locator('[data-move="B7@SW"][data-legal="true"]').click()


def test_verdicts_need_no_python_and_an_early_move_is_kept(visit, site_folder):
    released = Event()

    class SlowHost(FileHost):
        def do_GET(self):
            if self.path.endswith(".wasm"):
                released.wait(PATIENCE_MS / 1000)
            super().do_GET()

    with hosted(site_folder, SlowHost) as url:
        root = visit(url).locator(".booty-explorer").first
        ask_about_a_move(root)
        play_a_move(root)
        expect(root).to_have_attribute("data-status", "loading")
        expect(root.get_by_text("Starting the rules engine")).to_be_visible()
        released.set()
        expect(root).to_contain_text("East is to move")

        # An exception in Python becomes a message, and the explorer goes on.
        reset = root.locator('[data-do="reset"]')
        reset.evaluate("button => { button.dataset.do = 'nonsense'; button.click() }")
        expect(root.get_by_role("status")).to_contain_text("KeyError")
        reset.click()
        expect(root).to_contain_text("South is to move")


def test_python_starts_only_when_a_diagram_comes_into_view(visit, site):
    page = visit(f"{site}docs/ring/rules.html", viewport={"width": 360, "height": 200})
    first, last = page.locator(".booty-explorer").first, page.locator(".booty-explorer").last
    expect(last.locator(".bx-asleep")).to_have_count(0)
    page.wait_for_function("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 300, true)))")
    assert page.workers == []
    expect(first).to_have_attribute("data-status", "static")
    live(first)
    expect(last).to_have_attribute("data-status", "static")


@pytest.mark.parametrize(
    "lost",
    [
        "worker.js",
        "pyodide.asm.wasm",
        "engine.zip",
        *(
            pytest.param(n, marks=pytest.mark.slow)
            for n in ("pyodide.asm.js", "python_stdlib.zip", "pyodide-lock.json")
        ),
    ],
)
def test_when_the_runtime_does_not_load_a_line_says_so_and_verdicts_remain(visitor, site_folder, lost):
    with hosted(site_folder, without(lost)) as url:
        root = visitor.visit(url).locator(".booty-explorer").first
        expect(root).to_have_attribute("data-status", "failed")
        expect(root.get_by_text("did not load")).to_be_visible()
        expect(root.locator('[data-do="reset"]')).to_be_disabled()
        ask_about_a_move(root)
    visitor.forgive_console()


def test_when_the_scripts_do_not_load_a_line_says_so(visitor, site_folder):
    with hosted(site_folder, without("explorer.js")) as url:
        page = visitor.visit(url)
        expect(page.get_by_text("did not start")).to_be_visible()
        expect(page.locator("[data-card]").first).to_be_disabled()
    visitor.forgive_console()


def without(name):
    class Host(FileHost):
        def do_GET(self):
            if self.path.endswith(f"/{name}"):
                self.send_error(HTTPStatus.NOT_FOUND)
            else:
                super().do_GET()

    return Host


@pytest.mark.slow
def test_a_host_that_knows_few_file_types_will_do(visit, site_folder):
    class OldHost(FileHost):
        def guess_type(self, path):
            known = path.endswith((".html", ".css", ".js", ".svg"))
            return super().guess_type(path) if known else "application/octet-stream"

    with hosted(site_folder, OldHost) as url:
        root = visit(url).locator(".booty-explorer").first
        play_a_move(root)
        expect(root).to_contain_text("East is to move")


@pytest.mark.parametrize("way", ["without JavaScript", "from a file"])
def test_the_rules_and_boards_are_there_with_a_line_on_what_is_missing(visit, site, site_folder, way):
    if way == "from a file":
        page = visit((site_folder / "docs/ring/rules.html").as_uri())
    else:
        page = visit(f"{site}docs/ring/rules.html", java_script_enabled=False)
    root = page.locator(".booty-explorer").first
    expect(page.locator("#ring-beat")).to_contain_text("higher")
    expect(root.locator(".bx-board > svg[role=img]")).to_be_visible()
    expect(root.get_by_text("turn JavaScript on and open the rulebook from a web address")).to_be_visible()
    expect(root.locator("[data-card]").first).to_be_disabled()
