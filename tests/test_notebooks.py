"""The notebooks are tests. These check that they can fail."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import booty
from booty.publish.notebooks import collection

ROOT = Path(__file__).parent.parent


@pytest.fixture
def copy(tmp_path):
    for folder in ("booty", "notebooks"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "conftest.py", tmp_path)
    return tmp_path


def nbval(folder, notebook):
    command = [sys.executable, "-m", "pytest", "-q", "--nbval", f"notebooks/{notebook}.ipynb"]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_a_notebook_with_stripped_outputs_fails(copy):
    path = copy / "notebooks" / "ring-explorer.ipynb"
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    nbformat.write(notebook, path)
    run = nbval(copy, "ring-explorer")
    assert run.returncode == 1
    assert "no recorded output" in run.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "chapter", "rule", "changed"),
    [
        ("ring", "playing", "VALUE[card] > strength", "VALUE[card] >= strength"),
        ("battle", "attacking", "is_captured(markers, new_hits - 1)", "is_captured(markers, new_hits)"),
    ],
)
def test_a_notebook_alone_catches_a_changed_rule(copy, game, chapter, rule, changed):
    assert nbval(copy, f"{game}-explorer").returncode == 0
    path = copy / "booty" / game / "rules" / f"{chapter}.py"
    source = path.read_text(encoding="utf-8")
    assert source.count(rule) == 1
    path.write_text(source.replace(rule, changed), encoding="utf-8")
    run = nbval(copy, f"{game}-explorer")
    assert run.returncode == 1
    assert "Cell outputs differ" in run.stdout
    shutil.copy(collection.made() / f"downloads/{game}-rules.ipynb", copy / "notebooks")
    run = nbval(copy, f"{game}-rules")
    assert run.returncode == 1
    assert "AssertionError" in run.stdout and " passed" in run.stdout


def test_a_changed_board_fails_with_what_changed(tmp_path):
    line = "battle; table RGB@0,0*; hands BGR / PYG; turn 0"
    saved = booty.parse(line)._repr_mimebundle_()
    cell = nbformat.v4.new_code_cell(
        f"import booty\nbooty.parse({line.replace('*', '**')!r})", execution_count=1
    )
    cell.outputs = [nbformat.v4.new_output("execute_result", saved, execution_count=1)]
    (tmp_path / "notebooks").mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "notebooks/pinned.ipynb")
    told = nbval(tmp_path, "pinned").stdout
    assert "- table RGB@0,0*\n+ table RGB@0,0**\n" in told and "<svg" not in told
