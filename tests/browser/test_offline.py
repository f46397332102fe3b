"""The rulebook at the table: stored on one visit, and replaced only by a whole new edition."""

import shutil

import pytest
from playwright.sync_api import expect

from booty.publish.offline import offline_files
from booty.publish.sources import named
from tests.browser.visiting import SUB_PATH, FileHost, hosted, live


class Publisher:
    """A copy of the site on a host that can be cut off, in whole or in part."""

    def __init__(self, folder):
        self.folder, self.url = folder, None
        self.asked, self.unreachable = [], None

    def handler(publisher):
        class Host(FileHost):
            def do_GET(self):
                name = self.path.removeprefix(SUB_PATH)
                if publisher.unreachable is None or not name.startswith(publisher.unreachable):
                    publisher.asked.append(name)
                    super().do_GET()

        return Host

    def publish_anew(self):
        """Marks the pages and a style sheet as new, and moves the runtime as a changed engine does."""
        [runtime] = (self.folder / "runtime").iterdir()
        runtime.rename(runtime.with_name("newer"))
        with (runtime.with_name("newer") / "host.js").open("a") as script:
            script.write("// Newer.\n")
        for page in self.folder.rglob("*.html"):
            text = page.read_text(encoding="utf-8").replace(f"runtime/{runtime.name}/", "runtime/newer/")
            page.write_text(text.replace("<body", '<body data-edition="new"', 1), encoding="utf-8")
        with (self.folder / "_static/basic.css").open("a") as sheet:
            sheet.write("/* New. */")
        for name in ("sw.js", "edition.txt"):
            (self.folder / name).unlink()
        offline_files(named(self.folder), self.folder)


@pytest.fixture
def publisher(site_folder, tmp_path):
    publisher = Publisher(shutil.copytree(site_folder, tmp_path / "site"))
    with hosted(publisher.folder, publisher.handler()) as publisher.url:
        yield publisher


def stored(page):
    expect(page.locator(".booty-offline")).to_have_attribute("data-state", "ready")
    return page


def edition_of(page):
    """Which edition the page is of, and which the style sheet that it is given."""
    sheet = page.evaluate(f"fetch('{SUB_PATH}_static/basic.css').then((response) => response.text())")
    return page.locator("body").get_attribute(
        "data-edition"
    ) or "old", "new" if "/* New. */" in sheet else "old"


def test_after_one_visit_the_readers_language_works_offline(visitor, publisher):
    page = stored(visitor.visit(f"{publisher.url}hu/docs/glossary.html", service_workers="allow"))
    assert not [name for name in publisher.asked if name.startswith(("docs/", "print/"))]
    publisher.unreachable = ""
    page.goto(f"{publisher.url}hu/")
    root = live(stored(page).locator(".booty-explorer").first)
    root.locator('[data-card="B7"]').click()
    root.locator('[data-move="B7@SW"]').click()
    expect(root.locator('[data-card="R5"]')).to_be_visible()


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
