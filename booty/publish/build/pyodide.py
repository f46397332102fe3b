"""Gets the site's files of Pyodide and the other libraries, checks them, and keeps them in the cache."""

import hashlib
import re
import shutil
import ssl
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import urlopen

import certifi

from booty.core.errors import BadInput, refusal
from booty.core.i18n import listed
from booty.formats.files import write_whole
from booty.publish.build import modules
from booty.publish.build.cache import cache_folder
from booty.publish.build.progress import tell

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
CHECKSUMS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
NPM_CDN = "https://cdn.jsdelivr.net/npm/"
SEARCH_VERSION = "7.2.0"
SEARCH_FILE = "minisearch.js"
SEARCH_CHECKSUMS = {SEARCH_FILE: "03c27931eb603af1d3358579e9885eafdb6a2f5fa9929557b3e77d7e99d06d03"}
_SEARCH_PATH = "dist/umd/index.js"
_LARGEST_FILE = 32 << 20

Files = Iterator[tuple[str, bytes]]


class _WrongChecksum(BadInput):
    pass


class _Library(NamedTuple):
    checksums: dict[str, str]
    # For each of our names for a file: its npm package, with the version, and its path in that.
    places: dict[str, tuple[str, str]]
    advice: str
    # An address that has the files under our names. Any other library comes from a mirror of npm.
    cdn: str | None = None


def library_folder() -> Path:
    return cache_folder() / f"pyodide-{VERSION}"


def fetch(source: str | None = None) -> Path:
    """The folder that holds the checked files. A `source` that is named is always read, cache or no cache."""
    folder = library_folder()
    advice = f"With --pyodide, name a folder or a URL that holds Pyodide {VERSION}."
    places = {name: (f"pyodide@{VERSION}", name) for name in CHECKSUMS}
    _fetch(_Library(CHECKSUMS, places, advice, CDN), folder, source)

    name = f"minisearch@{SEARCH_VERSION}"
    advice = f"Put {_SEARCH_PATH} of {name}, as {SEARCH_FILE}, in a folder that you name with --pyodide."
    search = _Library(SEARCH_CHECKSUMS, {SEARCH_FILE: (name, _SEARCH_PATH)}, advice)
    _fetch_extra(search, folder, source, "The site's search will not work.")
    advice = f"With --pyodide, name a copy of the folder {folder.name} from the cache of a finished build."
    editor = _Library(modules.CHECKSUMS, modules.PLACES, advice)
    _fetch_extra(editor, folder, source, "Rules will be edited in plain text boxes.")
    return folder


def _fetch_extra(library: _Library, folder: Path, source: str | None, loss: str) -> None:
    """A library that the book can do without. If it cannot be had, the build says so and goes on."""
    if source is not None:
        with suppress(BadInput):  # Pyodide's own distribution does not hold it.
            _fetch(library, folder, source)
    try:
        _fetch(library, folder, None)
    except BadInput as error:
        if isinstance(error.__cause__, _WrongChecksum):
            raise
        for name in library.checksums:
            (folder / name).unlink(missing_ok=True)
        tell(f"{loss} {error}")


def _fetch(library: _Library, folder: Path, source: str | None) -> None:
    def is_sound(name: str, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == library.checksums[name]

    kept = [folder / name for name in library.checksums]
    if source is None and all(file.is_file() and is_sound(file.name, file.read_bytes()) for file in kept):
        return
    if source is None and (npm := shutil.which("npm")):
        source, files = "npm", _from_npm(npm, library.places)
    elif source := library.cdn if source is None else source or ".":
        read = _from_url if source.startswith(("http://", "https://")) else _from_folder
        files = read(source, {name: name for name in library.checksums})
    else:
        source = NPM_CDN
        files = _from_url(source, {name: "/".join(place) for name, place in library.places.items()})
    try:
        for name, content in files:
            if not is_sound(name, content):
                raise _WrongChecksum(listed([f"{name} from {source} has the wrong checksum."]))
            write_whole(folder / name, content)
    except BadInput as error:
        raise refusal(f"{error} {library.advice}") from error


def _from_folder(folder: str, paths: dict[str, str]) -> Files:
    for name, path in paths.items():
        if not Path(folder, path).is_file():
            raise refusal(f"There is no {path} in {folder}.")
        yield name, Path(folder, path).read_bytes()


def _from_url(url: str, paths: dict[str, str]) -> Files:
    # On macOS, python.org's Python comes with no root certificates. The system's own stay trusted too.
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())
    for name, path in paths.items():
        address = f"{url.rstrip('/')}/{path}"
        try:
            with urlopen(address, timeout=60, context=trusted) as response:
                yield name, response.read(_LARGEST_FILE)
        except (OSError, HTTPException, ValueError) as error:
            raise refusal(f"Could not download {address}: {error}.") from error


def _from_npm(npm: str, places: dict[str, tuple[str, str]]) -> Files:
    packages = sorted({package for package, _ in places.values()})
    with TemporaryDirectory() as scratch:
        command = [npm, "pack", *packages, "--ignore-scripts", "--loglevel=error"]
        packing = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
        if packing.returncode:
            raise refusal(f"npm could not get {', '.join(packages)}:\n{packing.stderr.strip()}\n")
        for name, (package, path) in places.items():
            with tarfile.open(Path(scratch, f"{re.sub('[@/]', '-', package.lstrip('@'))}.tgz")) as archive:
                inside = f"package/{path}"
                if inside not in archive.getnames() or not (member := archive.extractfile(inside)):
                    raise refusal(f"There is no {path} in the {package} that npm gave.")
                yield name, member.read()
