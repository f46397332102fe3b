"""`booty lab`"""

import os
import signal
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from booty.commands.serve import port_number
from booty.commands.terminal import handling, show
from booty.core.errors import BadInput, refusal
from booty.publish.build import sources
from booty.publish.build.output_folder import offer
from booty.publish.notebooks import collection

FIRST_NOTEBOOK = "welcome.ipynb"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=Path,
        default=Path("booty-notebooks"),
        help="where your copies of the notebooks are kept (default: %(default)s)",
    )
    parser.add_argument("--port", type=port_number, help="default: JupyterLab's own choice")
    parser.add_argument("--no-browser", action="store_true", help="print the address without opening it")


def _made() -> Path | None:
    """A rule that is being changed may break the book, and JupyterLab is where one looks into that."""
    try:
        return collection.made()
    except BadInput as error:
        older = collection.last_made()
        instead = "are as they were before" if older else "are left out"
        show(f"{error}\n\nThe notebooks of the book's pages {instead}.", sys.stderr)
        return older


def _trust(files: list[Path]) -> None:
    """JupyterLab shows no SVG in an unsigned notebook. A signature holds only for this very content."""
    import nbformat.sign  # Slow, and not needed for --help.

    with nbformat.sign.NotebookNotary() as notary:
        for file in files:
            if file.suffix == ".ipynb":
                notary.sign(nbformat.read(file, nbformat.NO_CONVERT))


def run(arguments: Namespace) -> int:
    folder = arguments.folder.absolute()
    if folder.exists() and not folder.is_dir():
        raise refusal(f"{folder} is a file. Name a folder for the notebooks.")
    # The book's own files supply the labs' data, and any notebook that could not be made.
    files, downloads = sources.named(sources.BOOK / "notebooks"), []
    if made := _made():
        files |= sources.named(made / "lab")
        downloads = sources.files_in(made / "downloads")
    _trust([*files.values(), *downloads])
    for name in offer(files, folder):
        show(f"Kept your {name}. For a fresh copy, rename or delete it.")
    show(f"Your notebooks are in {folder}")

    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder}"]
    command += [f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}"]
    if arguments.port is not None:
        command.append(f"--port={arguments.port}")
    if arguments.no_browser:
        command.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--allow-root")  # As in a container, where there is no other user.
    # A kernel of this environment comes before any other that is called python3.
    environment = sources.environment() | {"JUPYTER_PREFER_ENV_PATH": "1"}
    if sys.platform != "win32":
        # JupyterLab takes this process over, and with it Ctrl+C and other signals.
        os.execve(sys.executable, command, environment)
    # The console sends Ctrl+C to JupyterLab too. Were this process to heed it, it would kill JupyterLab.
    with handling(lambda *_: None, signal.SIGINT):
        return subprocess.call(command, env=environment)
