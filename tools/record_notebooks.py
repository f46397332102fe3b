"""Runs the named notebooks, or all, and saves their outputs for nbval to compare from then on."""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def record(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, store_widget_state=False).execute(cwd=str(path.parent))
    notebook.metadata.pop("widgets", None)
    notebook.metadata["language_info"] = {"name": "python", "pygments_lexer": "ipython3"}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # A saved view points at a kernel that is gone, and would hide the picture beside it.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for each in map(
        Path, sys.argv[1:] or sorted((Path(__file__).parent.parent / "notebooks").glob("*.ipynb"))
    ):
        record(each)
        print(f"recorded {each.name}")
