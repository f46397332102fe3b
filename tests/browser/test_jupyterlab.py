"""Both explorers in real JupyterLab, started by `booty lab`."""

import json
import os
import re
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.browser.exploring import card, move, press, settled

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


def test_both_explorers_in_jupyterlab(browser, lab):
    address, token = lab
    with browser.new_context(viewport={"width": 1400, "height": 2600}) as context:
        context.set_default_timeout(PATIENCE["timeout"])
        context.route(lambda url: not url.startswith(address), lambda route: route.abort())
        page = context.new_page()
        page.goto(f"{address}/lab?token={token}")
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)")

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
        page.evaluate(
            """async () => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.activeCellIndex = 3;
                await jupyterapp.commands.execute("notebook:insert-cell-below");
                const source = "print(argument.position.captured); argument";
                notebook.activeCell.model.sharedModel.setSource(source);
                await jupyterapp.commands.execute("notebook:run-cell");
            }"""
        )
        expect(page.get_by_text("(('RGB',), ())")).to_be_visible(**PATIENCE)
        first, second = explorers.nth(1), explorers.nth(2)
        press(first, "Undo")
        expect(card(second, "BGR")).to_be_attached(**PATIENCE)
