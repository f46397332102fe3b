"""The explorers, the workbench and the book's notebooks in real JupyterLab, started by `booty lab`."""

import json
import os
import re
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from booty import ring
from booty.publish.build import sources
from tests.browser.exploring import card, control, menu, move, play_any_card, press, settled
from tests.browser.jupyter import command, run_after, wait_for_notebook

PATIENCE = {"timeout": 60_000}


@pytest.fixture
def lab(tmp_path):
    """The server's address, and the rest of the URL that it prints."""
    config = tmp_path / "config"
    settings = config / "lab" / "user-settings" / "@jupyterlab" / "apputils-extension"
    settings.mkdir(parents=True)
    quiet = {"fetchNews": "false", "checkForUpdates": False}
    (settings / "notification.jupyterlab-settings").write_text(json.dumps(quiet))
    # Otherwise cells that are out of sight leave the page.
    notebook = settings.with_name("notebook-extension")
    notebook.mkdir()
    (notebook / "tracker.jupyterlab-settings").write_text(json.dumps({"windowingMode": "none"}))
    (config / "jupyter_lab_config.json").write_text(json.dumps({"LabApp": {"expose_app_in_browser": True}}))
    own = ("JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    folders = {"JUPYTER_CONFIG_DIR": config} | dict.fromkeys(own, tmp_path)
    command = [sys.executable, "-m", "booty", "lab", str(tmp_path / "work"), "--no-browser"]
    log = tmp_path / "log"
    with log.open("w") as output:
        environment = os.environ | {name: str(folder) for name, folder in folders.items()}
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=subprocess.STDOUT)
    try:
        deadline = time.monotonic() + 240
        while not (found := re.search(r"(http://127\.0\.0\.1:\d+)(/\S*token=\w+)\s", log.read_text())):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield found.groups()
    finally:
        server.terminate()
        server.wait(30)


def open_notebook(page, name):
    command(page, "docmanager:open", path=name)
    return wait_for_notebook(page, name)


def run_notebook(page, name):
    """Runs every cell, and gives the notebook's explorers."""
    notebook = open_notebook(page, name)
    command(page, "notebook:run-all-cells")
    return notebook.locator(".booty-explorer")


def save_and_shut(page, holding):
    """Saves once the notebook holds some text, ends its kernel, and closes it."""
    page.wait_for_function(
        "(text) => jupyterapp.shell.currentWidget.context.model.toString().includes(text)", arg=holding
    )
    page.evaluate(
        """async () => {
            const notebook = jupyterapp.shell.currentWidget;
            await notebook.context.save();
            await notebook.sessionContext.shutdown();
            notebook.dispose();
        }"""
    )


@pytest.fixture
def page(browser, lab):
    address, first_screen = lab
    with browser.new_context(viewport={"width": 1400, "height": 2600}) as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.set_default_timeout(PATIENCE["timeout"])
        context.route(lambda url: not url.startswith(address), lambda route: route.abort())
        page = context.new_page()
        page.goto(address + first_screen)
        wait_for_notebook(page, "welcome.ipynb")
        yield page


@pytest.mark.slow
def test_both_explorers_in_jupyterlab(page):
    explorers = run_notebook(page, "ring-explorer.ipynb")
    dealt, argument = explorers.nth(0), explorers.nth(1)
    card(argument, "G5").click()
    move(argument, "G5@SW").hover()
    expect(argument.get_by_role("status")).to_contain_text("held by West's red 6")
    argument.locator(".bx-rule summary").click()
    expect(argument.get_by_role("status")).to_contain_text("An equal number is not enough")
    expect(dealt.get_by_role("status")).to_contain_text("South is to choose a colour")

    # In a notebook these keys would add, delete and run cells.
    cells = "jupyterapp.shell.currentWidget.content.widgets.length"
    before = page.evaluate(cells)
    card(argument, "G7").focus()
    for key in ("b", "a", "a", "d", "d", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(argument.get_by_role("status")).to_contain_text("South plays green 7 on SW", **PATIENCE)
    assert page.evaluate(cells) == before
    expect(card(press(argument, "Undo"), "G7")).to_be_visible()

    explorers = run_notebook(page, "battle-explorer.ipynb")
    argument = explorers.nth(1)
    card(argument, "BGR").click()
    move(argument, "BGR@1,0").click()
    expect(settled(argument).get_by_role("status")).to_contain_text("the card is captured")

    # The kernel sees the move, and a second view of the explorer stays in step with the first.
    run_after(page, 3, "print(argument.position.captured); argument")
    expect(page.get_by_text("(('RGB',), ())")).to_be_visible(**PATIENCE)
    first, second = explorers.nth(1), explorers.nth(2)
    press(first, "Undo")
    expect(card(second, "BGR")).to_be_attached(**PATIENCE)


def test_a_set_up_is_saved_comes_back_and_is_copied_as_a_test(page, tmp_path):
    expect(page.locator(".jp-OutputArea img:visible")).to_have_count(2)
    board = run_notebook(page, "welcome.ipynb").first
    menu(board, "Set up from here")
    board.get_by_role("button", name="West's number at NW").click()
    press(settled(board), "red 4")
    save_and_shut(page, holding="W/NW:R4")

    notebook = open_notebook(page, "welcome.ipynb")
    expect(notebook.locator(".jp-OutputArea").first).to_contain_text("W/NW:R4")
    expect(notebook.locator(".jp-OutputArea img:visible")).to_have_count(2)
    assert "model not found" not in notebook.inner_text()
    board = run_notebook(page, "welcome.ipynb").first
    press(press(board, "Go on from there"), "Play")
    card(board, "G5").click()
    move(board, "G5@SW").click()
    expect(settled(board).get_by_role("status")).to_contain_text("South plays green 5 on SW")

    with page.expect_download() as download:
        menu(board, "Share and save", "Save record")
    assert "G5@SW" in download.value.path().read_text(encoding="utf-8")
    press(board, "Copy as code")
    page.wait_for_function("navigator.clipboard.readText().then((text) => text.includes('assert'))")
    run_after(page, 1, page.evaluate("navigator.clipboard.readText()"))
    expect(notebook.get_by_text("G5@SW: legal")).to_be_visible()
    expect(notebook.locator(".booty-explorer")).to_have_count(3)

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    board.get_by_role("alert").get_by_text("The kernel is gone").click()
    expect(board).to_have_attribute("data-status", "failed")
    assert board.get_attribute("aria-busy") is None
    save_and_shut(page, holding="G5@SW: legal")
    assert "application/vnd.jupyter.widget-view+json" not in (tmp_path / "work/welcome.ipynb").read_text(
        encoding="utf-8"
    )
    nbval = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "welcome.ipynb"]
    run = subprocess.run(
        nbval, cwd=tmp_path / "work", env=sources.environment(), capture_output=True, text=True
    )
    assert "3 passed" in run.stdout and run.returncode == 0, run.stdout


@pytest.mark.slow
def test_a_saved_seats_view_holds_no_hidden_card_and_outlasts_a_reload(page, tmp_path):
    file, dealt = tmp_path / "work/seat.ipynb", ring.deal(seed=1)
    source = "import booty\nbooty.explore(booty.ring.deal(seed=1), seat='S')"
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)], metadata=kernel), file)
    board = run_notebook(page, "seat.ipynb").first
    move(board, "choose G").click()
    page.wait_for_function("jupyterapp.shell.currentWidget.context.model.toString().includes('choose G')")
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.reload()
    board = wait_for_notebook(page, "seat.ipynb").locator(".booty-explorer")
    expect(board).to_have_attribute("data-status", "live")
    expect(board).to_contain_text("South takes green")
    save_and_shut(page, holding="choose G")

    [cell] = nbformat.read(file, 4).cells
    told = json.dumps([cell.metadata, [output.data["text/plain"] for output in cell.outputs]])
    assert set(re.findall(r"\b[RGBY][1-7]\b", told)) == {
        each for each in dealt.hand("S") if each[1].isdigit()
    }
    assert "application/vnd.booty" not in json.dumps(cell.outputs)
    board = press(run_notebook(page, "seat.ipynb").first, "Go on from there")
    expect(board).to_contain_text("South takes green")
    run_after(page, 0, "print('hand:', *_.position.hand('E'))")
    expect(page.get_by_text(f"hand: {' '.join(dealt.hand('E'))}")).to_be_visible()


@pytest.mark.slow
def test_the_welcome_leads_to_the_book_whose_boards_show(page):
    page.get_by_role("link", name="rules", exact=True).first.click()
    notebook = wait_for_notebook(page, "ring/rules.ipynb")
    expect(notebook.locator(".jp-OutputArea img").nth(50)).to_be_attached()
    expect(open_notebook(page, "battle-lab.ipynb")).to_contain_text("What if you must hit?")
    assert "(lab-" not in page.locator("body").inner_text()


@pytest.mark.slow
def test_a_bot_is_written_measured_and_played_against(page):
    board = run_notebook(page, "your-bot.ipynb").first
    move(board, "choose G").click()
    play_any_card(board)
    expect(board.locator(".bx-moves button")).to_have_count(8)
    expect(board.locator(".bx-who small")).to_have_text(["hoarder", "planner", "bot"])


@pytest.mark.slow
def test_the_workbench_leaves_the_kernel_free_and_can_be_stopped(page):
    shown = run_notebook(page, "workbench.ipynb")
    bench = shown.first
    run_after(page, 3, "booty.explorer.workbench.app.DEALS = 100_000")
    expect(press(bench, "Measure").locator(".bx-measured table").first).to_be_visible()
    run_after(page, 3, "print('under way:', bench.comparison.games > 0)")
    expect(page.get_by_text("under way: True")).to_be_visible()

    expect(press(bench, "Stop").get_by_role("status")).to_contain_text("Stopped")
    count = bench.locator(".bx-progress").inner_text()
    run_after(page, 3, "print(f'Kernel: Deals: {bench.comparison.games} of 100000')")
    expect(page.get_by_text(f"Kernel: {count}")).to_be_visible()

    control(bench, "play").click()
    expect(shown.nth(1).locator("[data-card]:enabled").first).to_be_visible()


NESTED = """import booty, ipywidgets
deal = booty.ring.deal(seed=1)
display(ipywidgets.HBox([ipywidgets.Label("Beside"), booty.explore(deal)]))
output = ipywidgets.Output()
display(output)
with output:
    display(booty.explore(deal))
ipywidgets.interact(lambda seed=1: booty.explore(booty.ring.deal(seed=seed)));"""


@pytest.mark.slow
def test_a_board_is_an_ordinary_widget(page, tmp_path):
    file = tmp_path / "work/nested.ipynb"
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(NESTED)], metadata=kernel), file)
    boards = run_notebook(page, "nested.ipynb")
    expect(boards).to_have_count(3)
    assert min(board.bounding_box()["width"] for board in boards.all()) > 600
    move(boards.first, "choose G").click()
    expect(boards.first).to_contain_text("South takes green")

    move(boards.first, "choose R").focus()
    page.wait_for_function("jupyterapp.shell.currentWidget.context.model.dirty")
    page.keyboard.press("Control+s")
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    assert "nbval" not in file.read_text(encoding="utf-8")
    save_and_shut(page, holding="choose G")
    notebook = open_notebook(page, "nested.ipynb")
    expect(notebook.locator(".jp-OutputArea img").first).to_be_visible()
    assert "model not found" not in notebook.inner_text()
