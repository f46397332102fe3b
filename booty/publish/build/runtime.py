"""The files that run in the reader's browser: the libraries, the engine, the front end and the host."""

import ast
import json
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import charset_normalizer

from booty.explorer.static_page import EDITION_FILE
from booty.formats.edition import AS_DESIGNED, Edition
from booty.formats.files import write_whole
from booty.formats.rules_file import RulesFile
from booty.publish.build import modules, pyodide
from booty.publish.build.cache import cached
from booty.publish.build.progress import tell
from booty.publish.build.sources import PACKAGE, digest, named, package_files

WEB = PACKAGE / "publish" / "web"
FRONT_END = PACKAGE / "explorer" / "frontend"
_FOR_BOARDS = ("host.js", "python.js", "stored-edits.js")
# Files whose names begin so are for those who edit a rule. Nobody else downloads or stores them.
ON_USE = (modules.FOLDER, "codemirror", "stdlib_rest")
# Parts of paths. A page's boards need none of this code.
_NOT_IN_PAGES = """
    /commands/ /publish/ /paper/ /frontend/ /cli.py /envs.py /__main__.py /encoding.py widget.py .po
    /edition_folder.py /deck_sheet.py /spreadsheet.py /flags.py
    /nbval_plugin.py /content/checks.py /analysis/runs.py /analysis/sheet.py /summary /review/page.py
"""


def _engine_files() -> dict[str, Path]:
    files = package_files().items()
    return {name: file for name, file in files if not any(part in name for part in _NOT_IN_PAGES.split())}


def _decoder_files() -> dict[str, Path]:
    """The installed charset-normalizer, without its compiled modules, which are optional."""
    files = named(Path(charset_normalizer.__file__).parent, "charset_normalizer/")
    return {name: file for name, file in files.items() if file.suffix == ".py"}


def board_modules() -> list[str]:
    """The scripts that any board needs. The others are fetched when they are first used."""
    return [
        *(name for name in named(FRONT_END) if name.endswith(".js") and not name.startswith("widget")),
        *_FOR_BOARDS,
    ]


def script_files() -> dict[str, Path]:
    front_end = {name: file for name, file in named(FRONT_END).items() if not name.startswith("widget")}
    scripts = {name: file for name, file in named(WEB).items() if file.suffix in (".js", ".css")}
    return front_end | {name: file for name, file in scripts.items() if name not in ("start.js", "sw.js")}


def address(edition: Edition) -> str:
    """The runtime's folder in the site. It is named for its contents, so no cache can mix two editions."""
    files = _engine_files() | _decoder_files() | script_files() | named(WEB)
    libraries = pyodide.VERSION, pyodide.SEARCH_VERSION, *modules.CHECKSUMS.values()
    return f"runtime/{digest(files, *libraries, edition.stored())}/"


def runtime_files(work: Path, libraries: Path, edition: Edition, *, compiled: bool) -> dict[str, Path]:
    """The runtime's files by their paths in the site."""
    base, node = address(edition), shutil.which("node") if compiled else None
    # Compiling is slow, and of an edition it needs to know only which standard modules to keep.
    imports = "".join(f"import {name}\n" for file in edition.files for _, name in imports_of(file))
    key = digest(address(AS_DESIGNED), imports, str(node), str(compiled), *named(libraries))
    packed = cached(work / "runtime", key, partial(_pack, libraries, imports, compiled))
    files = script_files() | named(packed)
    if any(edition):
        files |= named(cached(work / "engine", digest(key, base), partial(_add_edition, packed, edition)))
    # Some file hosts do not know that .mjs is JavaScript, and a browser then refuses to run it.
    for name in (*pyodide.CHECKSUMS, pyodide.SEARCH_FILE):
        if (libraries / name).is_file():
            files.setdefault(name.replace(".mjs", ".js"), libraries / name)
    return {base + name: file for name, file in files.items()}


def imports_of(file: RulesFile) -> Iterator[tuple[int, str]]:
    """Each module that it imports, after the line that does so."""
    for node in ast.walk(ast.parse(file.source)):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.lineno, node.module or "."


def _add_edition(packed: Path, edition: Edition, folder: Path) -> None:
    with ZipFile(shutil.copyfile(packed / "engine.zip", folder / "engine.zip"), "a") as engine:
        engine.writestr(ZipInfo(f"booty/explorer/{EDITION_FILE.name}"), edition.stored(), ZIP_DEFLATED)


def _pack(libraries: Path, imports: str, compiled: bool, folder: Path) -> None:
    write_zip(folder / "engine.zip", _engine_files() | {"booty/edition_imports.py": imports.encode()})
    # A page loads no package, and so needs no list of them.
    lock = json.loads((libraries / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    write_whole(folder / "pyodide-lock.json", json.dumps(lock).encode())
    write_zip(folder / "charset_normalizer.zip", _decoder_files())
    write_zip(folder / "stdlib_rest.zip", {})
    for name, content in modules.linked(libraries).items():
        write_whole(folder / name, content)
    if compiled:
        _compile(libraries, folder)


def write_zip(archive: Path, files: Mapping[str, Path | bytes]) -> None:
    with ZipFile(archive, "w") as writer:
        for name, file in files.items():
            content = file if isinstance(file, bytes) else file.read_bytes()
            writer.writestr(ZipInfo(name), content, ZIP_DEFLATED)  # A ZipInfo has a fixed date.


def _compile(libraries: Path, folder: Path) -> None:
    """Has Pyodide, under Node.js, compile what every reader's browser would otherwise compile at start."""
    if not (node := shutil.which("node")):
        tell("Without Node.js the site gets Python as source. It works the same, but starts more slowly.")
        return
    command = [node, str(WEB / "compile.mjs"), str(libraries), str(folder)]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode:
        tell(f"Compiling under Node.js failed, so the site gets Python as source:\n{result.stderr[-1500:]}")
