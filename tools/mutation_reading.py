"""Whether a reader would see that a rule has changed: in its example, in the book, or in a notebook."""

import ast
import contextlib
import doctest
import importlib
import io
import json
from pathlib import Path

import anywidget  # noqa: F401  Imported once here, and not in every fork.

NOTEBOOKS = ["notebooks/ring-explorer.ipynb", "notebooks/battle-explorer.ipynb"]


def reader_sees_a_change(paths: list[str], outputs: str) -> bool:
    games = {name: importlib.import_module(f"booty.{name}") for name in ("ring", "battle")}
    for path in paths:
        module = importlib.import_module(path.removesuffix(".py").replace("/", "."))
        if doctest.testmod(module, extraglobs=games, optionflags=doctest.NORMALIZE_WHITESPACE).failed:
            return True
    from booty.content.checks import faults

    return bool(faults()) or notebook_outputs() != outputs


def notebook_outputs() -> str:
    """All that the notebooks' cells print and show, which is what nbval compares, but with no kernel."""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        for path in NOTEBOOKS:
            names = {}
            for cell in json.loads(Path(path).read_text(encoding="utf-8"))["cells"]:
                if cell["cell_type"] == "code":
                    _run_cell("".join(cell["source"]), names)
    return output.getvalue()


def _run_cell(source: str, names: dict) -> None:
    cell = ast.parse(source)
    shown = cell.body.pop().value if isinstance(cell.body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(cell, "<cell>", "exec"), names)
    value = eval(ast.unparse(shown), names)
    if hasattr(value, "_repr_mimebundle_"):
        bundle = value._repr_mimebundle_()
        bundle = bundle[0] if isinstance(bundle, tuple) else bundle
        value = {kind: content for kind, content in bundle.items() if "widget-view" not in kind}
    print(repr(value))
