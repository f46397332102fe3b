"""The book's pages as notebooks."""

import re
import shutil
import subprocess
import sys
from urllib.parse import quote

import nbformat
import pytest

from booty.content.book import book_of
from booty.games import all_games
from booty.publish.build import sources
from booty.publish.notebooks import collection
from booty.publish.notebooks.places import download_name, places

pytestmark = pytest.mark.xdist_group("downloads")
EACH_GAME = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
RAW = re.compile(r"^\([\w-]+\)=$|^[`:]{3,}\{|\{[a-z-]+\}`|^\{[.#]", re.MULTILINE)


@pytest.fixture(scope="module")
def made():
    return collection.made()


def cells(file, kind):
    return [cell for cell in nbformat.read(file, 4).cells if cell.cell_type == kind]


def prose(file):
    shown = (output.get("data", {}) for cell in cells(file, "code") for output in cell.outputs)
    texts = [cell.source for cell in cells(file, "markdown")] + [
        each.get("text/markdown", "") for each in shown
    ]
    return "\n\n".join(texts)


def outside_code(text):
    return re.sub(r"^(`{3,})\w*\n.*?^\1$|``.*?``|(?<!\})`[^`\n]*`", "", text, flags=re.DOTALL | re.MULTILINE)


def test_every_download_passes_nbval_with_nothing_beside_it(made, tmp_path):
    folder = shutil.copytree(made / "downloads", tmp_path / "alone")
    assert set(sources.named(folder)) == set(map(download_name, places().values()))
    code = [cell for file in folder.iterdir() for cell in cells(file, "code")]
    due = [cell for cell in code if "nbval-skip" not in cell.metadata.get("tags", ())]
    assert all(cell.execution_count for cell in due)
    command = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env"]
    run = subprocess.run(command, cwd=folder, env=sources.environment(), capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-5000:]
    assert f"{len(due)} passed" in run.stdout


@EACH_GAME
def test_a_games_notebooks_hold_every_rule_with_its_source_and_every_example(made, game):
    files = [made / f"lab/{game.name}/{page}.ipynb" for page in ("rules", "learn", "rulings")]
    text = "".join(prose(file) for file in files)
    code = "\n".join(cell.source for file in files for cell in cells(file, "code"))
    for rule in game.rules.rulebook().values():
        assert f"def {rule.function.__name__}(" in text, rule.id
    for name, example in book_of(game).examples.items():
        if example.show and example.verdict:
            assert f'state.explain("{example.show}")' in code, name
    assert set(re.findall(r"^(?:from|import) (\S+)", code, re.MULTILINE)) == {"booty"}


@pytest.mark.parametrize("folder", ["lab", "downloads"])
def test_the_prose_has_no_raw_directive_and_no_dead_link(made, folder):
    links = 0
    for file in sources.files_in(made / folder):
        text = outside_code(prose(file))
        assert not RAW.search(text), file.name
        for address in re.findall(r"(?<!\\)\]\((?!https?:)(.*?)\)", text):
            path, _, anchor = address.partition("#")
            headings = re.findall(r"^#+ (.*)", prose(file.parent / path if path else file), re.MULTILINE)
            known = [quote(re.sub(r"[`\\]", "", heading).replace(" ", "-")) for heading in headings]
            assert not anchor or anchor in known, (file.name, address)
            links += 1
    assert links > 20


def test_the_welcome_shows_its_boards_before_anything_is_run(made):
    shown = [output.data for cell in cells(made / "lab/welcome.ipynb", "code") for output in cell.outputs]
    assert [
        ("image/svg+xml" in each, "application/vnd.jupyter.widget-view+json" in each) for each in shown
    ] == [(True, False)] * 2


def test_a_label_is_set_apart_from_the_sentence_that_it_marks(made):
    assert "Then draw one. *(Ruling)*" in prose(made / "downloads/battle-learn.ipynb")
