"""Drafts the notebooks, runs them, and keeps them in the cache until the book changes."""

import shutil
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbformat import NotebookNode

from booty.core.errors import refusal
from booty.formats.files import write_whole
from booty.publish.build import run_tool, sources
from booty.publish.build.cache import build_folder, cached
from booty.publish.build.progress import tell
from booty.publish.notebooks.places import places

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
# Jupyter's word for each of the tags with which MyST-NB folds or drops a part of a cell.
_HIDING = {
    "source_hidden": {"hide-input", "remove-input", "hide-cell"},
    "outputs_hidden": {"hide-output", "remove-output", "hide-cell"},
}


def made(edition: Path | None = None) -> Path:
    """A folder with `lab` and `downloads` in it. `edition` is the file that a site's build has prepared."""
    return _step("notebooks", edition, _run)


def drafted(edition: Path | None) -> Path:
    """The same, before they have been run."""
    return _step("drafts", edition, _draft)


def _step(name: str, edition: Path | None, make: Callable[[Path | None, Path], None]) -> Path:
    key = sources.digest(sources.book_digest(), edition.read_bytes() if edition else "")
    return cached(build_folder() / (f"edition-{name}" if edition else name), key, partial(make, edition))


def last_made() -> Path | None:
    """The set from before the book last changed, if there is one."""
    return next((lab.parent for lab in build_folder().glob("notebooks/*/lab")), None)


def _run(edition: Path | None, folder: Path) -> None:
    from booty.publish.notebooks import execution  # Slow to import, and a cached set does not need it.

    drafts, cache = drafted(edition), execution.cache_in(build_folder())
    # A download has the same code as its twin. It runs as it will for a reader, with no data beside it.
    with TemporaryDirectory() as scratch:
        alone = Path(shutil.copytree(drafts / "downloads", Path(scratch, "downloads")))
        execution.execute(alone, sources.files_in(alone), cache, "Running the notebooks")
    for file in drafts.rglob("*.ipynb"):
        _for_jupyter(notebook := execution.executed(file, cache))
        execution.tidy_outputs(notebook)
        write_whole(folder / file.relative_to(drafts), f"{nbformat.writes(notebook)}\n".encode())


def _draft(edition: Path | None, out: Path) -> None:
    tell("Making notebooks of the book's pages…")
    files = [page.relative_to(sources.BOOK) for page in sources.pages()]
    settings = {
        "include_patterns": ",".join(f.as_posix() for f in files if f.with_suffix("").as_posix() in places()),
        "nb_execution_mode": "off",
        "booty_edition": edition or "",
    }
    command = [*run_tool.COMMAND, "sphinx", str(sources.BOOK), str(out), "-b", "notebooks", "-q"]
    command += ["--no-color", "-d", str(out.with_name("trees"))]
    command += [f"-D{name}={value}" for name, value in settings.items()]
    environment = sources.environment() | {"LANGUAGE": "en", "PYTHONIOENCODING": "utf-8"}
    run = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    # Links to the pages left out raise warnings. An error means that something is missing from a page.
    errors = [line for line in run.stderr.splitlines() if "ERROR: " in line]
    if run.returncode or errors:
        raise refusal("The notebooks could not be made.\n\n" + ("\n".join(errors) or run.stderr.strip()))


def _for_jupyter(notebook: NotebookNode) -> None:
    """Replaces the metadata that only the site reads."""
    notebook.metadata = {"kernelspec": _KERNEL}
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
        cell.metadata.pop("mystnb", None)
        tags = cell.metadata.pop("tags", [])
        if hidden := {part: True for part, hiding in _HIDING.items() if hiding & set(tags)}:
            cell.metadata.jupyter = hidden
        if tags := [tag for tag in tags if not any(tag in hiding for hiding in _HIDING.values())]:
            cell.metadata.tags = tags
