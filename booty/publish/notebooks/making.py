"""Drafts the notebooks, runs them, and keeps them in the cache until the book changes.

They always go by the designer's rules, so every site and `booty lab` share one set.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from booty.core.errors import refusal
from booty.core.files import write_whole
from booty.publish import sources
from booty.publish.notebooks.places import places
from booty.publish.reporting import taking_turns, tell

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}
# Jupyter's word for each of the tags with which MyST-NB folds or drops a part of a cell.
_HIDING = {
    "source_hidden": {"hide-input", "remove-input", "hide-cell"},
    "outputs_hidden": {"hide-output", "remove-output", "hide-cell"},
}


def made() -> Path:
    """A folder with `lab` and `downloads` in it."""
    folder = sources.build_folder() / "notebooks" / sources.book_digest()
    if not folder.is_dir():
        with taking_turns(folder.with_name("lock"), "Waiting for the notebooks to be made…"):
            if not folder.is_dir():
                _make(folder)
    return folder


def last_made() -> Path | None:
    """The set from before the book last changed, if there is one."""
    return next((lab.parent for lab in sources.build_folder().glob("notebooks/*/lab")), None)


def _make(folder: Path) -> None:
    # Jupyter is slow to import, and a set that is in the cache does not need it.
    import nbformat

    from booty.publish import execution

    with TemporaryDirectory(dir=folder.parent) as scratch:
        drafts, done = Path(scratch, "drafts"), Path(scratch, "done")
        tell("Making notebooks of the book's pages…")
        _draft(drafts, Path(scratch, "doctrees"))
        files = sources.named(drafts)
        cache = execution.cache_in(sources.build_folder() / "executed", sources.BOOK)
        # A download has the same code as its twin. It runs as it will for a reader, with no data beside it.
        downloads = sources.files_in(drafts / "downloads")
        execution.execute(drafts / "downloads", downloads, cache, "Running the notebooks")
        for name, file in files.items():
            notebook = _finished(execution.executed(file, cache))
            write_whole(done / name, f"{nbformat.writes(notebook)}\n".encode())
        done.rename(folder)
    for older in folder.parent.iterdir():
        if older.is_dir() and older != folder:
            shutil.rmtree(older)


def _draft(out: Path, doctrees: Path) -> None:
    files = [page.relative_to(sources.BOOK) for page in sources.pages()]
    settings = {
        "include_patterns": ",".join(f.as_posix() for f in files if f.with_suffix("").as_posix() in places()),
        "nb_execution_mode": "off",
    }
    command = [sys.executable, "-m", "sphinx", "-b", "notebooks", "-q", "--no-color", "-d", str(doctrees)]
    command += [str(sources.BOOK), str(out), *(f"-D{name}={value}" for name, value in settings.items())]
    environment = sources.environment() | {"LANGUAGE": "en", "PYTHONIOENCODING": "utf-8"}
    run = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    # Links to the pages left out raise warnings. An error means that something is missing from a page.
    errors = [line for line in run.stderr.splitlines() if "ERROR: " in line]
    if run.returncode or errors:
        raise refusal("The notebooks could not be made.\n\n" + ("\n".join(errors) or run.stderr.strip()))


def _finished(notebook: Any) -> Any:
    """Without anything that differs from one run or machine to the next, or that only the site reads."""
    notebook.metadata = _METADATA
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
        cell.metadata.pop("mystnb", None)
        tags = cell.metadata.pop("tags", [])
        if hidden := {part: True for part, hiding in _HIDING.items() if hiding & set(tags)}:
            cell.metadata.jupyter = hidden
        if tags := [tag for tag in tags if not any(tag in hiding for hiding in _HIDING.values())]:
            cell.metadata.tags = tags
        outputs: list[Any] = []
        for output in cell.get("outputs", ()):
            # A saved view points at a kernel that is gone, and would hide the picture beside it.
            output.get("data", {}).pop(WIDGET_VIEW, None)
            if output.output_type == "error":
                output.traceback = [f"{output.ename}: {output.evalue}"]
            if outputs and output.output_type == "stream" and outputs[-1].get("name") == output.name:
                outputs[-1].text += output.text
            else:
                outputs.append(output)
        if outputs:
            cell.outputs = outputs
    return notebook
