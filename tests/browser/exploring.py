"""Using an explorer in a browser, as a reader would."""

import json
import os
from pathlib import Path

import pytest

from booty.explorer.move_tree import MoveTree
from booty.explorer.session import Session
from booty.formats.link import write_link
from booty.games import parse
from tests.browser.visiting import live

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def open_on(visit, site, start, **options):
    """A game's full-page explorer, showing a position."""
    state = parse(start) if isinstance(start, str) else start
    link = write_link(Session(MoveTree(state)).to_json())
    return ready(visit(f"{site}docs/{state.game.name}/explorer.html{link}", **options))


def ready(page):
    return settled(live(page.locator(".booty-explorer").first))


def settled(root):
    root.and_(root.page.locator(":not([aria-busy])")).wait_for()
    return root


def control(root, do, value=None):
    wanted = "" if value is None else f"[data-value='{json.dumps(value)}']"
    return root.locator(f'[data-do="{do}"]{wanted}').first


def press(root, name, how="click"):
    getattr(root.get_by_role("button", name=name, exact=True).first, how)()
    return settled(root)


def unfold(root, title):
    root.locator("summary", has_text=title).click()


def move(root, spelling):
    return root.locator(f'[data-move="{spelling}"]')


def card(root, spelling):
    return root.locator(f'[data-card="{spelling}"]')


def serious_faults(root):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is missing. Run `npm install`.")
    if not root.page.evaluate("'axe' in window"):
        root.page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = root.evaluate("async (root) => (await axe.run(root)).violations")
    return [
        (fault["id"], fault["nodes"][0]["html"][:200])
        for fault in violations
        if fault["impact"] in ("serious", "critical")
    ]
