"""What a site has beside its pages: the runtime, the PDFs, and the service worker that keeps it offline."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from booty.core.files import write_whole
from booty.core.words import LANGUAGES
from booty.publish import sources
from booty.publish.runtime import HOST


def language_folder(language: str) -> str:
    return "" if language == "en" else f"{language}/"


def paper_files(cache: Path) -> dict[str, Path]:
    """The PDFs by their paths in the site. They are drawn again only when the code has changed."""
    from booty.publish.paper import write_all  # The PDF library is slow to import, and often not needed.

    fonts_and_code = sources.files_in(Path(__file__).parent / "paper")
    entry = sources.only_entry(cache, sources.digest(sources.PACKAGE, fonts_and_code, sources.code_digest()))
    if not (entry / "done").is_dir():
        write_all(entry / "draft")
        (entry / "draft").rename(entry / "done")
    return sources.named(entry / "done", "print/")


def offline_files(site: Mapping[str, Path], folder: Path) -> dict[str, Path]:
    """Writes the service worker for these files, and the edition's name, which it checks for a newer one."""
    files = {
        name: (_integrity(file), _language_of(name))
        for name, file in site.items()
        if not name.startswith("print/")
    }
    edition = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16]
    manifest = f"const EDITION = {json.dumps({'id': edition, 'files': files})};\n\n"
    written = {"sw.js": manifest.encode() + (HOST / "sw.js").read_bytes(), "edition.txt": edition.encode()}
    # Without this, GitHub Pages would hide the folders whose names begin with an underscore.
    written[".nojekyll"] = b""
    for name, content in written.items():
        write_whole(folder / name, content)
    return {name: folder / name for name in written}


def _integrity(file: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


def _language_of(name: str) -> str | None:
    top = name.partition("/")[0]
    return None if top == "runtime" else top if top in LANGUAGES else "en"
