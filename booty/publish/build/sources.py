"""Where the rulebook's sources are, and digests that tell when they have changed."""

import hashlib
import os
import sys
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from booty.core.errors import refusal
from booty.core.i18n import LOCALE
from booty.paths import BOOK as BOOK
from booty.paths import PACKAGE as PACKAGE

TITLE = "Booty Hunter"
EMBLEM = PACKAGE / "publish" / "book" / "static" / "emblem.svg"

_LIBRARIES = """
    accessible-pygments anywidget charset-normalizer furo ipywidgets jupyterlab-widgets markdownify matplotlib
    myst-nb pygments snowballstemmer sphinx sphinx-basic-ng sphinx-design
"""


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


def digest(*parts: str | bytes | Mapping[str, Path]) -> str:
    """A short name for some texts, and for some files' names and contents."""
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, Mapping):
            part = digest(*(each for name, file in part.items() for each in (name, file.read_bytes())))
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def package_files() -> dict[str, Path]:
    """Without the book's pages, which only an installed package holds."""
    return {name: file for name, file in named(PACKAGE, "booty/").items() if "/_book/" not in name}


def code_digest() -> str:
    """Changes with the package, the labs' data and the libraries: all that a cell's output can depend on."""
    data = named(BOOK / "notebooks" / "data")
    code = {name: file for name, file in package_files().items() if file.suffix != ".po"}
    return digest(code, data, sys.version, *map(version, _LIBRARIES.split()))


def book_digest() -> str:
    """Changes with anything that the site is made from."""
    texts = [(BOOK / name).read_bytes() for name in ("conf.py", "index.md")]
    return digest(*texts, named(BOOK / "docs"), named(BOOK / "notebooks"), named(LOCALE), code_digest())
