"""Both explorers and the workbench in real JupyterLab, started by `booty lab`."""

import json
import os
import re
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.browser.exploring import card, control, move, press, settled

PATIENCE = {"timeout": 60_000}


@pytest.fixture
def lab(tmp_path):
    """The server's address and token."""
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
    folders = {"JUPYTER_CONFIG_DIR": config, "JUPYTER_RUNTIME_DIR": tmp_path, "IPYTHONDIR": tmp_path}
    command = [sys.executable, "-m", "booty", "lab", str(tmp_path / "work"), "--no-browser"]
    log = tmp_path / "log"
    with log.open("w") as output:
        environment = os.environ | {name: str(folder) for name, folder in folders.items()}
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=subprocess.STDOUT)
    try:
        deadline = time.monotonic() + 90
        while not (found := re.search(r"(http://127\.0\.0\.1:\d+)/\S*token=(\w+)", log.read_text())):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield found.groups()
    finally:
        server.terminate()
        server.wait(30)


def run_notebook(page, name):
    """Runs every cell, and gives the notebook's explorers."""
    page.evaluate("(path) => jupyterapp.commands.execute('docmanager:open', { path }).then(() => {})", name)
    page.wait_for_function(
        """(name) => {
            const context = jupyterapp.shell.currentWidget?.sessionContext;
            return context?.path === name && context.session?.kernel?.status === "idle";
        }""",
        arg=name,
    )
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")
    return page.locator(f'[id="{page.evaluate("jupyterapp.shell.currentWidget.id")}"] .booty-explorer')


@pytest.fixture
def page(browser, lab):
    address, token = lab
    with browser.new_context(viewport={"width": 1400, "height": 2600}) as context:
        context.set_default_timeout(PATIENCE["timeout"])
        context.route(lambda url: not url.startswith(address), lambda route: route.abort())
        page = context.new_page()
        page.goto(f"{address}/lab?token={token}")
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
        yield page


def run_after(page, index, source):
    """Runs a new cell, below the one at that index."""
    page.evaluate(
        """async ([index, source]) => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.activeCellIndex = index;
            await jupyterapp.commands.execute("notebook:insert-cell-below");
            notebook.activeCell.model.sharedModel.setSource(source);
            await jupyterapp.commands.execute("notebook:run-cell");
        }""",
        [index, source],
    )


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


@pytest.mark.slow
def test_the_workbench_leaves_the_kernel_free_and_can_be_stopped(page):
    shown = run_notebook(page, "workbench.ipynb")
    bench = shown.first
    run_after(page, 3, "booty.explorer.workbench.DEALS = 100_000")
    expect(press(bench, "Measure").locator(".bx-measured table").first).to_be_visible()
    run_after(page, 3, "print('under way:', bench.comparison.games > 0)")
    expect(page.get_by_text("under way: True")).to_be_visible()

    expect(press(bench, "Stop").get_by_role("status")).to_contain_text("Stopped")
    count = bench.locator(".bx-progress").inner_text()
    run_after(page, 3, "print(f'Kernel: Deals: {bench.comparison.games} of 100000')")
    expect(page.get_by_text(f"Kernel: {count}")).to_be_visible()

    control(bench, "play").click()
    expect(shown.nth(1).locator("[data-card]:enabled").first).to_be_visible()
