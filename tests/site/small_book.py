"""A copy of the project with a book of three pages, which a test may change and build."""

import os
import shutil
import subprocess
import sys

import nbformat

from booty.publish.build import pyodide
from booty.publish.build.sources import BOOK, PACKAGE

FRONT_PAGE = """\
---
file_format: mystnb
kernelspec: {name: python3}
---
# Front

A sentence for players.

```{code-cell}
from booty import parse
state = parse("ring; fields SW:R; numbers W/SW:R6; hands S:G6,G7; turn S; colours S:G E:B N:Y W:R")
print("page says", state.explain("G6@SW").legal)
state
```

```{toctree}
docs/manual/code
notebooks/saved
```
"""
SAVED_CELL = """\
from booty import ring
print("notebook says", ring.Rules().beats("G6", colour="R", strength=6))
"""
CATALOGUE = """\
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "A sentence for players."
msgstr "Egy mondat a játékosoknak."
"""


class SmallBook:
    def __init__(self, folder):
        self.root, self.cache, self.out = folder / "checkout", folder / "cache", folder / "out"
        shutil.copytree(PACKAGE, self.root / "booty", ignore=shutil.ignore_patterns("__pycache__"))
        python = pyodide.fetch()
        shutil.copytree(python, self.cache / python.name, ignore=shutil.ignore_patterns("*.whl"))
        # The book's own extension would insist on a page for every rule, and the PDFs only take time.
        self.write("conf.py", (BOOK / "conf.py").read_text() + 'extensions.remove("booty.publish.book")\n')
        self.write(
            "booty/publish/paper/__init__.py",
            "def write_all(folder, rules):\n    pass\n",
        )
        self.write("index.md", FRONT_PAGE)
        self.write(
            "docs/manual/code.md",
            '# Code\n\nA sentence for players.\n\nThe players\' "own" [Go back](../../index.md)\n',
        )
        self.write("booty/locale/hu/LC_MESSAGES/book.po", CATALOGUE)
        new = nbformat.v4
        stale = new.new_output("stream", text="notebook says what was saved")
        cells = [
            new.new_markdown_cell("# Saved"),
            new.new_code_cell(SAVED_CELL, outputs=[stale]),
            new.new_code_cell("import ipywidgets\nipywidgets.IntSlider()"),
        ]
        state = {"application/vnd.jupyter.widget-state+json": {"state": {"a": {}}, "version_major": 2}}
        notebook = new.new_notebook(cells=cells, metadata={"widgets": state})
        self.write("notebooks/saved.ipynb", nbformat.writes(notebook))

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def change(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def install(self):
        """Lays the book out as in a wheel."""
        (self.root / "booty/_book").mkdir()
        for name in ("conf.py", "index.md", "docs", "notebooks"):
            (self.root / name).rename(self.root / "booty/_book" / name)

    def let_ties_win(self):
        self.change("booty/ring/rules/playing.py", "VALUE[card] > strength", "VALUE[card] >= strength")

    def run(self, *words):
        """Runs a module of this copy, with neither Node.js nor npm on PATH, and no index for pip."""
        environment = os.environ | {"BOOTY_CACHE": str(self.cache), "PATH": str(self.cache)}
        environment |= {"PYTHONPATH": str(self.root), "PIP_NO_INDEX": "1"}
        command = [sys.executable, "-m", *words]
        return subprocess.run(command, cwd=self.root, env=environment, capture_output=True, encoding="utf-8")

    def build(self):
        return self.run("booty", "build", str(self.out))

    def page(self, name):
        return (self.out / name).read_text(encoding="utf-8")
