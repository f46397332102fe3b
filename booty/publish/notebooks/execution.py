"""Runs the pages' cells, several pages at a time, and leaves the outputs in MyST-NB's cache.

MyST-NB would run them one by one, in whichever kernel is called python3, and only when a cell has changed.
"""

import logging
import os
import re
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_cache import get_cache
from jupyter_cache.base import CacheBundleIn
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook, standard_nb_read
from myst_nb.core.render import WIDGET_VIEW_MIMETYPE
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from booty.core.errors import refusal
from booty.publish.build import sources
from booty.publish.build.cache import cached, locked
from booty.publish.build.progress import progress

SECONDS_FOR_A_CELL = 300
_KERNELS = min(os.cpu_count() or 1, 6)
_QUIET = logging.Logger(__name__, logging.WARNING)


def cache_in(work: Path) -> Path:
    """The cache of outputs. It is named for the engine, so a changed rule starts an empty one."""
    return cached(work / "executed", sources.code_digest())


def execute(book: Path, pages: list[Path], folder: Path, title: str = "Running the examples") -> None:
    """Runs the pages whose outputs are not in the cache at `folder`."""
    with locked(folder.with_name("lock")):
        _execute(book, pages, folder, title)


def executed(page: Path, folder: Path) -> NotebookNode:
    """A notebook with the outputs that `execute` has left in the cache."""
    notebook: NotebookNode = get_cache(str(folder)).merge_match_into_notebook(read(page))[1]
    return notebook


def _execute(book: Path, pages: list[Path], folder: Path, title: str) -> None:
    cache = get_cache(str(folder))
    due = {}
    for page in pages:
        if notebook := read(page):
            try:
                cache.match_cache_notebook(notebook)
            except KeyError:
                due[page] = notebook
    if not due:
        return
    failures = []
    pool = ThreadPoolExecutor(_KERNELS)
    try:
        # Notebooks take longest, so they start first.
        order = sorted(due, key=lambda page: page.suffix != ".ipynb")
        runs = {pool.submit(run, due[page], page): page for page in order}
        for done in progress(as_completed(runs), title, len(runs)):
            page = runs[done]
            if failure := done.result():
                failures.append(f"{page.relative_to(book).as_posix()}: {failure}")
            else:
                cache.cache_notebook_bundle(CacheBundleIn(due[page], str(page)), False, overwrite=True)
    finally:
        pool.shutdown(cancel_futures=True)
    if failures:
        raise refusal("An example no longer holds.\n\n" + "\n\n".join(sorted(failures)))


def read(page: Path) -> NotebookNode | None:
    """The page as a notebook, if it is one."""
    try:
        text = page.read_text(encoding="utf-8-sig")
        if page.suffix == ".ipynb":
            notebook: NotebookNode = standard_nb_read(text)
        elif is_myst_markdown_notebook(text):
            notebook = read_myst_markdown_notebook(text, path=page)
        else:
            return None
    except Exception as error:  # The readers raise many kinds, none of which names the file.
        raise refusal(f"{page} cannot be read: {error}") from error
    return notebook


def run(notebook: NotebookNode, page: Path) -> str | None:
    """Fills in the notebook's outputs. Returns what went wrong, if anything did."""
    if not any(cell.cell_type == "code" for cell in notebook.cells):
        return None
    with TemporaryDirectory() as scratch:
        # With no folders to search, the only kernel is this very Python.
        manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        if os.name == "posix" and len(scratch) < 80:
            # Kernels that start together can pick the same port. A socket's path must be short.
            manager.transport, manager.ip = "ipc", f"{scratch}/kernel"
        client = NotebookClient(
            notebook,
            km=manager,
            log=_QUIET,
            timeout=SECONDS_FOR_A_CELL,
            record_timing=False,
            coalesce_streams=True,
            shutdown_kernel="immediate",
            extra_arguments=["--log-level=ERROR", "--HistoryManager.enabled=False"],
        )
        environment = sources.environment() | {"IPYTHONDIR": scratch}
        try:
            client.execute(cwd=str(page.parent), env=environment, cleanup_kc=True)
        except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
            return re.sub(r"\x1b\[[\d;]*m", "", str(error)).strip()
    notebook.metadata.pop("widgets", None)
    return None


def tidy_outputs(notebook: NotebookNode) -> None:
    """Takes out what differs from one run or machine to the next."""
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        for output in cell.outputs:
            # A saved view points at a kernel that is gone, and would hide the picture beside it.
            output.get("data", {}).pop(WIDGET_VIEW_MIMETYPE, None)
            if output.output_type == "error":
                output.traceback = [f"{output.ename}: {output.evalue}"]
