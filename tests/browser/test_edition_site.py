"""The site of the sample edition, with some pictures, from a folder that is gone when anybody plays."""

import shutil
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from booty import load_edition, parse
from tests.browser.exploring import card, press, ready
from tests.browser.test_pages import WAKE_EACH
from tests.browser.visiting import PHONE, hosted
from tests.explorer.reader import link_to
from tests.variants.editions import CAMERA, SAMPLE, with_pictures

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("variant")]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    home = tmp_path_factory.mktemp("edition")
    command = [sys.executable, "-m", "booty", "build", "out", "--edition", with_pictures(home / "own")]
    told = subprocess.run(command, cwd=home, check=True, capture_output=True, text=True).stderr
    shutil.rmtree(home / "own")
    return home / "out", told


@pytest.fixture(scope="module")
def edition(built):
    with hosted(built[0]) as url:
        yield url


def test_no_players_page_speaks_of_the_usual_deck_and_the_build_lists_what_is_left_out(built):
    folder, told = built
    pages = [*folder.glob("docs/battle/*.html"), *folder.glob("hu/docs/battle/*.html"), folder / "index.html"]
    for page in pages:
        article = BeautifulSoup(page.read_text("utf-8"), "html.parser").article
        for code in article.select(".fold.code"):
            code.decompose()
        assert not {"purple", "lila"} & {*article.get_text(" ").lower().split()}, page
    assert "need not hit anything" in told and "notebooks/battle-lab" in told
    assert (
        "Drawing"
        not in BeautifulSoup(
            (folder / "docs/battle/rulings.html").read_text("utf-8"), "html.parser"
        ).article.text
    )
    assert not any(CAMERA.encode() in file.read_bytes() for file in folder.rglob("*.jpg"))


def test_a_downloaded_notebook_passes_alone_under_the_editions_rules(built, tmp_path):
    notebook = shutil.copy(built[0] / "downloads/battle-rules.ipynb", tmp_path)
    assert "rules=rules" in (tmp_path / "battle-rules.ipynb").read_text("utf-8")
    subprocess.run([sys.executable, "-m", "pytest", "-q", "--nbval", notebook], cwd=tmp_path, check=True)


@pytest.mark.parametrize(
    "name", ["index", "docs/battle/puzzles", "hu/docs/battle/learn", "docs/ring/variants"]
)
def test_every_board_comes_alive(visit, edition, name):
    assert set(visit(f"{edition}{name}.html").locator(".booty-explorer").evaluate_all(WAKE_EACH)) == {"live"}


@pytest.mark.parametrize("language", ["", "hu/"])
def test_a_picture_is_on_its_card_which_keeps_its_name(visit, edition, language):
    state = parse(
        "battle; table RGB@0,0; hands RGB / GRB; turn 0", rules=load_edition(SAMPLE).rules()["battle"]
    )
    root = ready(visit(f"{edition}{language}docs/battle/explorer.html{link_to(state)}", **PHONE))
    name = state.game.card_name("RGB").text(language[:2] or "en")
    expect(card(root, "RGB")).to_have_accessible_name(name, ignore_case=True)
    fetched = "async (image) => (await fetch(image.getAttribute('href'))).headers.get('Content-Type')"
    assert card(root, "RGB").locator("image").evaluate(fetched) == "image/jpeg"


def test_a_saved_board_has_its_pictures_inside(visit, edition):
    state = parse(
        "battle; table RGB@0,0; hands RGB / GRB; turn 0", rules=load_edition(SAMPLE).rules()["battle"]
    )
    root = press(
        press(ready(visit(f"{edition}docs/battle/explorer.html{link_to(state)}")), "Menu"), "Share and save"
    )
    with root.page.expect_download() as saved:
        root.get_by_role("button", name="Save SVG").click()
    assert '<image href="data:image/jpeg' in saved.value.path().read_text("utf-8")
