"""Gets the five files of Pyodide that the site needs, checks them, and keeps them in the cache."""

import hashlib
import shutil
import ssl
import subprocess
import tarfile
from collections.abc import Iterator
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import certifi

from booty.core.errors import refusal
from booty.core.files import write_whole
from booty.publish.sources import cache_folder

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
CHECKSUMS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
_LARGEST_FILE = 32 << 20
_ADVICE = f"With --pyodide, name a folder or a URL that holds Pyodide {VERSION}."

Files = Iterator[tuple[str, bytes]]


def fetch(source: str | None = None) -> Path:
    """The folder that holds the checked files. A `source` that is named is always read, cache or no cache."""
    folder = cache_folder() / f"pyodide-{VERSION}"
    if source is None and all(_is_sound(folder / name) for name in CHECKSUMS):
        return folder
    if source is None and (npm := shutil.which("npm")):
        source, files = f"the npm package pyodide@{VERSION}", _from_npm(npm)
    else:
        source = CDN if source is None else source
        files = _from_url(source) if source.startswith(("http://", "https://")) else _from_folder(source)
    for name, content in files:
        if hashlib.sha256(content).hexdigest() != CHECKSUMS[name]:
            raise refusal(f"{name} from {source} has the wrong checksum. {_ADVICE}")
        write_whole(folder / name, content)
    return folder


def _is_sound(file: Path) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == CHECKSUMS[file.name]


def _from_folder(folder: str) -> Files:
    for name in CHECKSUMS:
        if not Path(folder, name).is_file():
            raise refusal(f"There is no {name} in {folder}. {_ADVICE}")
        yield name, Path(folder, name).read_bytes()


def _from_url(url: str) -> Files:
    # On macOS, python.org's Python comes with no root certificates. The system's own stay trusted too.
    trusted = ssl.create_default_context()
    trusted.load_verify_locations(certifi.where())
    for name in CHECKSUMS:
        address = f"{url.rstrip('/')}/{name}"
        try:
            with urlopen(address, timeout=60, context=trusted) as response:
                yield name, response.read(_LARGEST_FILE)
        except (OSError, HTTPException, ValueError) as error:
            raise refusal(f"Could not download {address}: {error}. {_ADVICE}") from error


def _from_npm(npm: str) -> Files:
    with TemporaryDirectory() as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error"]
        packing = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
        if packing.returncode:
            raise refusal(f"npm could not get Pyodide {VERSION}:\n{packing.stderr.strip()}\n{_ADVICE}")
        with tarfile.open(Path(scratch, f"pyodide-{VERSION}.tgz")) as package:
            for name in CHECKSUMS:
                path = f"package/{name}"
                if path not in package.getnames() or not (member := package.extractfile(path)):
                    raise refusal(f"There is no {name} in the package that npm gave. {_ADVICE}")
                yield name, member.read()
