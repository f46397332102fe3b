"""The service worker that stores a site for use offline."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from booty.core.i18n import LANGUAGES
from booty.formats.files import write_whole
from booty.publish.build.not_stored import notice
from booty.publish.build.runtime import ON_USE, WEB
from booty.publish.sphinx.boards import ENGLISH_ONLY


def offline_files(site: Mapping[str, Path], folder: Path) -> dict[str, Path]:
    """Writes the service worker for these files, and the edition's name, which it checks for a newer one."""
    files = {
        name: (_integrity(file), _stored_for(name))
        for name, file in site.items()
        if not name.startswith("print/") and "downloads" not in name.split("/")[:2]
    }
    edition = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16]
    contents = json.dumps({"id": edition, "files": files, "notices": [*map(notice, LANGUAGES)]})
    # As one block, a worker that is cut short anywhere is a syntax error, and so is not installed.
    worker = f"{{\nconst EDITION = {contents};\n\n{(WEB / 'sw.js').read_text(encoding='utf-8')}}}\n"
    written = {"sw.js": worker.encode(), "edition.txt": edition.encode()}
    # Without this, GitHub Pages would hide the folders whose names begin with an underscore.
    written[".nojekyll"] = b""
    for name, content in written.items():
        write_whole(folder / name, content)
    return {name: folder / name for name in written}


def _integrity(file: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


def _stored_for(name: str) -> str | None:
    """Who stores a file: readers of a language, of "lite", those who "use" it, or with None everybody."""
    if name.startswith("runtime/") and name.split("/", 2)[2].startswith(ON_USE):
        return "use"
    if name.startswith(("runtime/", "icons/", "_static/", "_images/", *ENGLISH_ONLY)):
        return None
    top = name.partition("/")[0]
    return top if top in (*LANGUAGES, "lite") else "en"
