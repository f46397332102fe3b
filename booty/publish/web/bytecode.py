"""Runs inside Pyodide at build time, and swaps source for bytecode in the two archives that a browser loads.

Pyodide ships its standard library as source, and most of its start goes on compiling that. Bytecode is
larger, so only the modules imported at the start are swapped, and some that a game never needs make room.
Those go into a third archive, which is fetched for a rule edit that imports something.
CPython's licence asks for a summary of these changes, which is in docs/manual/notices.md.
"""

import ast
import importlib
import importlib.util
import marshal
import re
import sys
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The header of a .pyc file that is not checked against its source (PEP 552).
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Each of these stays after all if the engine comes to import it.
SPARE = """
    _pydatetime _pyio _pyrepl argparse bdb cProfile cmd compileall configparser ctypes doctest email filecmp
    fileinput ftplib getopt getpass http imaplib mailbox mimetypes modulefinder multiprocessing netrc
    optparse pdb pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc rlcompleter sched
    shelve smtplib socketserver sqlite3 statistics symtable tabnanny tarfile timeit tomllib trace unittest
    wave webbrowser wsgiref xml xmlrpc zipapp zoneinfo
"""
# The site reads only Unicode and Windows-1250, and zipimport needs cp437.
LEGACY_CODEC = re.compile(r"encodings/(cp(?!1250|437)|iso|mac_|koi8|kz|ptcp|tis|hp_|palmos)")


def read(archive: str) -> dict[str, bytes]:
    with ZipFile(archive) as reader:
        return {name: reader.read(name) for name in reader.namelist()}


def write(archive: str, files: dict[str, bytes], chosen: set[str]) -> None:
    with ZipFile(archive, "w") as writer:
        for name, content in files.items():
            if name in chosen:
                # Pyodide reads its own docstrings, and the engine's are the wording of the rules.
                keeps_docstrings = name.startswith(("pyodide/", "_pyodide/")) or "/rules/" in name
                code = compile(
                    content, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2
                )
                name, content = f"{name}c", HEADER + marshal.dumps(code)
            writer.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


def imports_in(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def top(name: str) -> str:
    return name.replace("/", ".").partition(".")[0]


def main() -> None:
    engine = read("engine.zip")
    modules = {name for name in engine if name.endswith(".py")}
    write("compiled-engine.zip", engine, modules)
    with ZipFile("compiled-engine.zip") as compiled:
        compiled.extractall()
    importlib.invalidate_caches()
    importlib.import_module("booty.explorer.static_page")
    for game in importlib.import_module("booty.games").all_games():
        game.part("ui"), game.part("book")

    library = next(path for path in sys.path if path.endswith(".zip"))
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    at_start = {file.removeprefix(f"{library}/") for file in files if file.endswith(".py")}
    sources = [engine[module] for module in modules]
    # Some imports stand inside functions, and have not run yet.
    for name in sorted({name for source in sources for name in imports_in(source)}):
        if top(name) in sys.stdlib_module_names:
            importlib.import_module(name)
    # Pyodide imports the package `email` as it starts, but none of the modules in it.
    dropped = set(SPARE.split()) - set(map(top, sys.modules.keys() - {"email"}))
    kept = {
        name: content
        for name, content in read(library).items()
        if top(name) not in dropped or name in at_start
    }
    kept = {name: content for name, content in kept.items() if not LEGACY_CODEC.match(name)}
    write("compiled-python_stdlib.zip", kept, at_start)
    spare = {
        name: content for name, content in read(library).items() if name not in kept or top(name) in dropped
    }
    write("compiled-stdlib_rest.zip", spare, set())


if __name__ == "__main__":
    main()
