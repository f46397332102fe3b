"""The files that run in the reader's browser: the libraries, the engine, the front end and the host."""

import io
import shutil
import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import charset_normalizer

from booty.core.files import write_whole
from booty.explorer.hosting import AGREEMENT
from booty.formats.variant import Agreement
from booty.publish import modules, pyodide
from booty.publish.reporting import tell
from booty.publish.sources import BOOK, PACKAGE, digest, named, only_entry

HOST = Path(__file__).parent / "host"
FRONT_END = PACKAGE / "explorer" / "frontend"
_FOR_BOARDS = ("host.js", "python.js", "edits.js")
# Files whose names begin so are for those who edit code. Nobody else downloads or stores them.
ON_USE = (modules.FOLDER, "codemirror", "cells")
# Of what is left at home, cells get this.
_FOR_CELLS = ("explorer/handle.py", "explorer/bench_handle.py", "publish/__init__.py", "publish/kernel/")
_LEFT_AT_HOME = (
    *_FOR_CELLS,
    "_book/",
    "commands/",
    "publish/",
    "explorer/frontend/",
    "explorer/widget.py",
    "explorer/workbench_widget.py",
    *(f"analysis/{name}.py" for name in ("report", "runs", "sheet", "summary")),
    "content/checks.py",
    "cli.py",
    "envs.py",
    "__main__.py",
)


def engine_files() -> dict[str, Path]:
    """The part of the package that the browser needs. Its catalogue goes compiled."""
    return {
        f"booty/{name}": file
        for name, file in named(PACKAGE).items()
        if not name.startswith(_LEFT_AT_HOME)
        and "/paper/" not in name
        and not name.endswith((".po", "/encoding.py"))
    }


def _cell_code() -> dict[str, Path]:
    """The code that only cells need: their kernel, and the source of the engine and its analysis."""
    wanted = (*_FOR_CELLS, "analysis/", "content/")
    code = {f"booty/{name}": file for name, file in named(PACKAGE).items() if name.startswith(wanted)}
    return {name: file for name, file in (engine_files() | code).items() if file.suffix == ".py"}


def _cell_data() -> dict[str, Path]:
    return named(BOOK / "notebooks" / "data", "data/")


def _decoder_files() -> dict[str, bytes]:
    """The installed charset-normalizer, without its compiled modules, which are optional."""
    files = named(Path(charset_normalizer.__file__).parent, "charset_normalizer/")
    return {name: file.read_bytes() for name, file in files.items() if file.suffix == ".py"}


def board_modules() -> list[str]:
    """The scripts that any board needs. The others are fetched when they are first used."""
    return [
        *(name for name in named(FRONT_END) if name.endswith(".js") and not name.startswith("widget")),
        *_FOR_BOARDS,
    ]


def script_files() -> dict[str, Path]:
    front_end = {name: file for name, file in named(FRONT_END).items() if not name.startswith("widget")}
    scripts = {name: file for name, file in named(HOST).items() if file.suffix in (".js", ".css")}
    return front_end | {name: file for name, file in scripts.items() if name not in ("start.js", "sw.js")}


def address(agreement: Agreement) -> str:
    """The runtime's folder in the site. It is named for its contents, so no cache can mix two editions."""
    files = [*(engine_files() | _cell_code()).values(), *script_files().values(), *named(HOST).values()]
    data = digest(BOOK, _cell_data().values())
    libraries = [pyodide.VERSION, pyodide.SEARCH_VERSION, charset_normalizer.__version__]
    libraries += modules.CHECKSUMS.values()
    return f"runtime/{digest(PACKAGE, files, *libraries, data, agreement.stored())}/"


def runtime_files(
    base: str, python: Path, cache: Path, agreement: Agreement, *, compiled: bool
) -> dict[str, Path]:
    """The runtime's files by their paths in the site. `base` is its address, and `python` holds Pyodide."""
    folder = only_entry(cache, base.split("/")[1])
    engine = {name: file.read_bytes() for name, file in engine_files().items()}
    if any(agreement):
        engine[AGREEMENT.relative_to(PACKAGE.parent).as_posix()] = agreement.stored().encode()
    write_whole(folder / "engine.zip", _zipped(engine))
    for_cells = {name: file.read_bytes() for name, file in (_cell_code() | _cell_data()).items()}
    write_whole(folder / "cells.zip", _zipped(for_cells))
    archives = {name: folder / name for name in ("engine.zip", "cells.zip")}
    archives["python_stdlib.zip"] = python / "python_stdlib.zip"
    if compiled and _compile(python, folder):
        archives = named(folder / "compiled")
    scripts = {name: file.read_bytes() for name, file in script_files().items()} | modules.linked(python)
    scripts["charset_normalizer.zip"] = _zipped(_decoder_files())
    for name, content in scripts.items():
        write_whole(folder / "scripts" / name, content)
    files = named(folder / "scripts") | archives
    # Some file hosts do not know that .mjs is JavaScript, and a browser then refuses to run it.
    files |= {
        name.replace(".mjs", ".js"): python / name for name in pyodide.CHECKSUMS if name not in archives
    }
    if (python / pyodide.SEARCH_FILE).is_file():
        files[pyodide.SEARCH_FILE] = python / pyodide.SEARCH_FILE
    return {base + name: file for name, file in files.items()}


def _zipped(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as writer:
        for name, content in files.items():
            writer.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # A ZipInfo has a fixed date.
    return archive.getvalue()


def _compile(python: Path, folder: Path) -> bool:
    """Has Pyodide, under Node.js, compile what every reader's browser would otherwise compile at start."""
    if (folder / "compiled").is_dir():
        return True
    node = shutil.which("node")
    if node is None:
        tell("Without Node.js the site gets Python as source. It works the same, but starts more slowly.")
        return False
    (folder / "draft").mkdir(exist_ok=True)
    command = [node, str(HOST / "compile.mjs"), str(python), str(folder)]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode:
        tell(f"Compiling under Node.js failed, so the site gets Python as source:\n{result.stderr[-1500:]}")
        return False
    (folder / "draft").rename(folder / "compiled")
    return True
