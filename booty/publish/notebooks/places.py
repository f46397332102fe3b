"""Which pages are also notebooks, and what their files are called."""

import re
from functools import cache
from pathlib import Path

from booty.publish.build import sources

# The site's folder for them.
FOLDER = "downloads/"
_CELL_OR_EXAMPLE = re.compile(r"^[`:]{3,}(\{(code-cell|rule|lesson|ruling)\}|python\b|pycon\b)", re.MULTILINE)


@cache
def places() -> dict[str, str]:
    """For each such page, by its name in Sphinx, the notebook's path in the folder of `booty lab`."""
    found = {}
    for page in sources.pages():
        if page.suffix == ".ipynb" or _CELL_OR_EXAMPLE.search(page.read_text(encoding="utf-8-sig")):
            name = page.relative_to(sources.BOOK).with_suffix("").as_posix()
            found[name] = ("manual/front-page" if name == "index" else name.partition("/")[2]) + ".ipynb"
    return found


def download_name(place: str) -> str:
    """Downloads land in one folder, so Ring's rules and Battle's need different names."""
    return "-".join(Path(place).parts)
