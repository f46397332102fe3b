"""Where the rulebook's sources and caches are, and digests that tell when they have changed."""

import hashlib
import os
import shutil
import sys
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from booty.core.errors import refusal
from booty.core.i18n import LOCALE
from booty.core.layout import BOOK as BOOK
from booty.core.layout import PACKAGE as PACKAGE

TITLE = "Booty Hunter"
EMBLEM = PACKAGE / "publish" / "book" / "static" / "emblem.svg"

_LIBRARIES = """
    accessible-pygments anywidget furo ipywidgets matplotlib myst-nb pygments snowballstemmer sphinx
    sphinx-basic-ng sphinx-design
"""


def cache_folder() -> Path:
    return Path(os.environ.get("BOOTY_CACHE") or user_cache_path("booty-hunter", appauthor=False)).absolute()


def build_folder() -> Path:
    """This copy of the book's own folder in the cache."""
    return cache_folder() / "books" / digest(BOOK, [], str(BOOK))


def only_entry(cache: Path, name: str) -> Path:
    """The place for `name` in a cache that holds one entry at a time. Any other folder is removed."""
    cache.mkdir(parents=True, exist_ok=True)
    for entry in cache.iterdir():
        if entry.name != name and entry.is_dir():  # A file manager leaves files, such as .DS_Store.
            shutil.rmtree(entry)
    return cache / name


def environment() -> dict[str, str]:
    """The variables under which another Python process imports this same copy of the package."""
    if PACKAGE.parent != BOOK:
        return dict(os.environ)
    path = os.pathsep.join(filter(None, [str(BOOK), os.environ.get("PYTHONPATH")]))
    return {**os.environ, "PYTHONPATH": path}


def language_folder(language: str) -> str:
    """Where a language's pages are in the site."""
    return "" if language == "en" else f"{language}/"


def book_catalogue(language: str) -> Path:
    """The translation of the pages. Without it, or the engine's, Sphinx would quietly keep the English."""
    folder = LOCALE / language / "LC_MESSAGES"
    for file in (folder / "booty.mo", folder / "booty.po", folder / "book.po"):
        if not file.is_file():
            raise refusal(f"The translation {file} is missing, so the pages would stay in English.")
    return folder / "book.po"


def pages() -> list[Path]:
    """The files that conf.py includes."""
    docs = [file for file in files_in(BOOK / "docs") if file.suffix == ".md"]
    return [BOOK / "index.md", *docs, *sorted((BOOK / "notebooks").glob("*.ipynb"))]


def named(folder: Path, prefix: str = "") -> dict[str, Path]:
    """A folder's files by their paths within it."""
    return {prefix + file.relative_to(folder).as_posix(): file for file in files_in(folder)}


def files_in(folder: Path) -> list[Path]:
    """Every file under a folder, in a fixed order, without hidden ones and Python's caches."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__pycache__"]
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(found, key=Path.as_posix)


def digest(root: Path, files: Iterable[Path], *more: str) -> str:
    """A short name for these files' contents and their places under `root`."""
    total = hashlib.sha256("\0".join(more).encode())
    for file in files:
        total.update(file.relative_to(root).as_posix().encode() + hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()[:16]


def code_digest() -> str:
    """Changes with the package's Python, the engine's sentences, and the libraries that draw and run them."""
    code = [file for file in files_in(PACKAGE) if file.suffix in (".py", ".toml", ".mo")]
    return digest(PACKAGE, code, sys.version, *map(version, _LIBRARIES.split()))


def execution_digest(book: Path) -> str:
    """Changes with anything that a cell's output can depend on, other than the cell itself."""
    data = [file for file in files_in(book / "notebooks") if file.suffix != ".ipynb"]
    return digest(book, data, code_digest())


def book_digest() -> str:
    """Changes with anything that the site is made from."""
    files = [BOOK / "conf.py", BOOK / "index.md", *files_in(BOOK / "docs"), *files_in(BOOK / "notebooks")]
    return digest(BOOK, files, digest(PACKAGE, files_in(PACKAGE)), code_digest())
