"""The manual's code runs, and its lists are complete."""

import doctest
import re
import shutil
import tomllib

import pytest

from booty import BadInput
from booty.cli import COMMANDS
from booty.content import checks, files
from booty.publish.sources import BOOK, PACKAGE
from tests.books import BOOKS

MANUAL = BOOK / "docs" / "manual"


def test_the_api_page_runs():
    failed, attempted = doctest.testfile(str(MANUAL / "api.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


def test_the_commands_page_lists_every_command():
    text = (MANUAL / "commands.md").read_text("utf-8")
    assert re.findall(r"^\| `booty (\w+)`", text, re.MULTILINE) == list(COMMANDS)


def test_the_sample_example_is_true(monkeypatch):
    sample = re.search(r"```toml\n(.*?)```", (MANUAL / "changing-a-rule.md").read_text("utf-8"), re.DOTALL)[1]
    [(name, example)] = files._examples("ring", tomllib.loads(sample), None)["examples"].items()
    monkeypatch.setitem(BOOKS["ring"].examples, name, example)
    assert checks.faults() == []


def test_the_page_on_variants_runs_and_lists_every_public_rule():
    failed, attempted = doctest.testfile(str(MANUAL / "variants.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)
    public = re.findall(
        r"Rules\.(\w+)\(self, ?(.*)\)|Rules\.(\w+)\(self\)",
        (BOOK / "tests/engine/public_names.txt").read_text("utf-8"),
    )
    page = (MANUAL / "variants.md").read_text("utf-8")
    assert len(public) > 30
    assert [name for name, arguments, bare in public if f"`{name or bare}({arguments})`" not in page] == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("title = ", "titel = ", "titel"), ("[deck.two-kinds]", "[deck.two-kinds", "line 3")],
)
def test_a_slip_in_a_books_file_is_named(tmp_path, old, new, cause):
    folder = shutil.copytree(PACKAGE / "ring/book", tmp_path / "ring/book")
    file = folder / "examples.toml"
    file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(BadInput, match=rf"examples\.toml cannot be read: .*{cause}"):
        files.read_files(folder)
