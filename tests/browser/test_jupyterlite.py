"""The book's notebooks in JupyterLite, on a plain file host under a sub-path, with no other host in reach."""

import json
import re

import pytest
from playwright.sync_api import expect

from booty.publish.notebooks.jupyterlite import address
from booty.publish.notebooks.places import places
from tests.browser.exploring import card, move, press, settled
from tests.browser.jupyter import command, run_after, wait_for_notebook
from tests.browser.test_offline import stored
from tests.browser.visiting import live

TALL = {"viewport": {"width": 1200, "height": 2600}}
NOTEBOOK = "jupyterapp.shell.currentWidget"
MAY_FAIL = {"raises-exception", "skip-execution"}


def run_all(page):
    """Gives the errors that the cells raised."""
    command(page, "notebook:run-all-cells")
    cells = json.loads(page.evaluate(f"{NOTEBOOK}.context.model.toString()"))["cells"]
    cells = [cell for cell in cells if not MAY_FAIL.intersection(cell["metadata"].get("tags", ()))]
    return [output["evalue"] for cell in cells for output in cell.get("outputs", ()) if "evalue" in output]


def saved(page):
    page.wait_for_function(f"!{NOTEBOOK}.context.model.dirty")
    return page


def test_a_page_opens_as_a_notebook_that_runs_and_keeps_the_readers_changes(visit, site):
    page = visit(f"{site}notebooks/welcome.html", **TALL)
    page.locator("a[data-open-notebook]").click()
    wait_for_notebook(page, "welcome.ipynb")
    expect(page.locator(".jp-OutputArea img")).to_have_count(2)
    assert run_all(page) == []
    board = page.locator(".booty-explorer").first
    card(board, "G7").click()
    move(board, "G7@SW").click()
    expect(settled(board).get_by_role("status")).to_contain_text("South plays green 7 on SW")

    run_after(page, 1, "import asyncio, ipywidgets\nprint('six', 'times')\nawait asyncio.sleep(0, 6 * 7)")
    expect(page.locator(".jp-OutputArea", has_text="six times")).to_contain_text("42")
    command(page, "notebook:insert-cell-below")
    command(page, "notebook:enter-edit-mode")
    page.keyboard.type("booty.r")
    page.keyboard.press("Tab")
    expect(page.locator(".jp-Completer-item", has_text="restriction").first).to_be_visible()
    page.keyboard.press("Escape")

    saved(page).reload()
    expect(wait_for_notebook(page, "welcome.ipynb")).to_contain_text("asyncio.sleep")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert "asyncio.sleep" in download.value.path().read_text(encoding="utf-8")

    page.once("dialog", lambda question: question.accept())
    with page.expect_navigation():
        page.get_by_role("button", name="Put the book's version back").click()
    assert "asyncio.sleep" not in wait_for_notebook(page, "welcome.ipynb").inner_text()


def test_a_player_downloads_none_of_it(visit, publisher):
    page = stored(visit(f"{publisher.url}docs/ring/rules.html", service_workers="allow"))
    expect(page.locator("a[data-open-notebook]")).to_have_count(1)
    assert [name for name in publisher.asked if name.startswith("lite/")] == []


def test_every_page_with_code_links_to_its_notebook(site_folder):
    for page, notebook in places().items():
        html = (site_folder / f"{page}.html").read_text(encoding="utf-8")
        assert re.search(f'data-open-notebook href="[./]*{re.escape(address(notebook))}"', html), page
        assert (site_folder / "lite/files" / notebook).is_file()


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [name for name in places().values() if not re.search("battle/|learn|rulings", name)]
)
def test_every_notebook_runs(visit, site, name):
    page = visit(site + address(name))
    wait_for_notebook(page, name)
    assert run_all(page) == []


@pytest.mark.slow
def test_stock_widgets_the_workbench_and_compare(visit, site):
    page = visit(site + address("workbench.ipynb"), **TALL)
    wait_for_notebook(page, "workbench.ipynb")
    assert run_all(page) == []
    bench = page.locator(".booty-explorer").first
    expect(press(bench, "Measure").locator(".bx-measured table").first).to_be_visible()
    sides = "booty.ring.Rules(), booty.ring.Rules(sevens=False)"
    run_after(page, 1, f"print('Compared', booty.compare({sides}, games=20).games, 'deals')")
    expect(page.get_by_text("Compared 20 deals")).to_be_visible()

    source = """import ipywidgets
board, button = booty.explore(booty.ring.deal(seed=1)), ipywidgets.Button(description="Green!")
button.on_click(lambda _: setattr(board, "position", board.position.play("choose G")))
ipywidgets.HBox([button, board])"""
    run_after(page, 1, source)
    page.get_by_role("button", name="Green!").click()
    expect(page.locator(".widget-hbox .booty-explorer")).to_contain_text("East is to choose")


@pytest.mark.slow
def test_changes_outlast_an_edition_and_all_works_offline(visitor, publisher):
    page = stored(visitor.visit(f"{publisher.url}docs/glossary.html", service_workers="allow", **TALL))
    # Only to look at it.
    page.goto(publisher.url + address("widgets.ipynb"))
    wait_for_notebook(page, "widgets.ipynb")
    stored(saved(page))
    page.goto(publisher.url + address("welcome.ipynb"))
    wait_for_notebook(page, "welcome.ipynb")
    run_after(page, 1, "print('mine', 6 * 7)")
    expect(page.get_by_text("mine 42")).to_be_visible()
    saved(page)

    for name in "welcome", "widgets":
        publisher.change(f"lite/files/{name}.ipynb", lambda old: old.replace(b'"# ', b'"# Newer ', 1))
    page.goto(publisher.url + address("widgets.ipynb"))
    expect(wait_for_notebook(page, "widgets.ipynb")).to_contain_text("Newer")
    stored(page)

    publisher.unreachable = ""
    page.goto(publisher.url + address("welcome.ipynb"))
    expect(wait_for_notebook(page, "welcome.ipynb")).to_contain_text("mine 42")
    assert run_all(page) == []
    expect(page.locator(".booty-explorer").first).to_have_attribute("data-status", "live")
    page.goto(f"{publisher.url}docs/ring/rules.html")
    live(page.locator(".booty-explorer").first)
    visitor.forgive_console()
