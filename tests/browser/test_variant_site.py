"""A site that was built for a variant, from a file that is gone by the time anybody plays."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.exploring import card, move, press, ready, serious_faults, settled
from tests.browser.test_editing import run, unfolded
from tests.browser.test_pages import WAKE_EACH
from tests.browser.visiting import PHONE, hosted
from tests.explorer.reader import link_to
from tests.paper.reading import read
from tests.variants.brawl import BRAWL
from tests.variants.house_rules import Brawl

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("variant")]
WORDS = ("If you can hit a card, you must.", "Every hit is a <b>double</b> hit.")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    home = tmp_path_factory.mktemp("variant")
    (home / "house.py").write_text(BRAWL, "utf-8")
    flags = ["--rules=house.py:Brawl", "--option=must_hit=true", "--option=equal_beats=true"]
    subprocess.run([sys.executable, "-m", "booty", "build", "out", *flags], cwd=home, check=True)
    (home / "house.py").unlink()
    return home / "out"


@pytest.fixture(scope="module")
def variant(folder):
    with hosted(folder) as url:
        yield url


def test_the_front_page_points_to_the_rules_the_pdfs_state_them_and_the_file_ships(visit, variant, folder):
    notice = visit(variant + "index.html", **PHONE).locator(".in-force-notice")
    printed = " ".join(read((folder / "print/battle-reference-a4-en.pdf").read_bytes())[0].text().split())
    assert "Battle, Rule 6: Hits" in notice.inner_text() and all(words in printed for words in WORDS)
    assert serious_faults(notice) == []
    assert (folder / "rules/house.py").read_text("utf-8") == BRAWL


@pytest.mark.parametrize("name", ["index", "docs/battle/rules", "hu/docs/ring/rules", "docs/battle/learn"])
def test_every_board_comes_alive(visit, variant, name):
    assert set(visit(f"{variant}{name}.html").locator(".booty-explorer").evaluate_all(WAKE_EACH)) == {"live"}


def test_a_new_game_starts_with_the_rules(visit, variant):
    root = press(ready(visit(variant + "docs/battle/explorer.html", **PHONE)), "Start")
    for words in WORDS:
        expect(root.get_by_role("status")).to_contain_text(words)


def test_the_files_rules_judge_moves_in_the_browser(visit, variant):
    state = Brawl.game.parse("battle; table RGB@2,0; hands BRY / PYG; turn 0", Brawl)
    root = ready(visit(variant + "docs/battle/explorer.html" + link_to(state)))
    card(root, "BRY").click()
    expect(move(root, "BRY@3,0")).to_have_attribute("data-legal", "false")
    move(root, "BRY@1,0").press("Enter")
    expect(settled(root).get_by_role("status")).to_contain_text("twice. House rule: " + WORDS[1])


def test_an_edit_builds_on_the_sites_rules(visit, variant):
    page = visit(variant + "docs/battle/rules.html#battle-capture")
    edit = (">= self.hits_to_capture", ">= 1")
    expect(run(unfolded(page, "battle.capture"), edit)).to_contain_text("Examples that have changed")
    page.get_by_role("link", name="Play it").click()
    page.wait_for_url("**/explorer.html*")
    for words in (*WORDS, "“Capturing” has been changed, and has no new wording yet."):
        expect(ready(page).get_by_role("status")).to_contain_text(words)
