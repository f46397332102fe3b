"""Using an explorer in a browser, as a reader would."""

import json
from pathlib import Path

from booty.games import parse
from tests.browser.visiting import live
from tests.explorer.reader import link_to

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def open_on(visit, site, start, **options):
    """A game's full-page explorer, showing a position."""
    state = parse(start) if isinstance(start, str) else start
    return ready(visit(f"{site}docs/{state.game.name}/explorer.html{link_to(state)}", **options))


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


def menu(root, *entries, how="click"):
    for name in ("Menu", *entries):
        press(root, name, how)
    return root


def play_any_card(root):
    """Also takes a colour, or lifts the curtain first."""
    root.locator('[data-card]:enabled, [data-do="lift"]').first.wait_for()
    if control(root, "lift").count():
        control(root, "lift").click()
    legal = settled(root).locator('[data-legal="true"]')
    for each in root.locator("[data-card]").all():
        if not legal.count():
            each.click()
            # The verdicts come a moment after the view.
            root.locator("[data-move]").first.wait_for()
    legal.first.press("Enter")
    return settled(root)


def picture(root):
    return root.locator(".bx-board > svg").first.get_attribute("aria-label")


def move(root, spelling):
    return root.locator(f'[data-move="{spelling}"]')


def card(root, spelling):
    return root.locator(f'[data-card="{spelling}"]')


def serious_faults(root):
    assert AXE.exists(), "axe-core is missing. Run `npm install`."
    if not root.page.evaluate("'axe' in window"):
        root.page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = root.evaluate("async (root) => (await axe.run(root)).violations")
    return [
        (fault["id"], fault["nodes"][0]["html"][:200])
        for fault in violations
        if fault["impact"] in ("serious", "critical")
    ]
