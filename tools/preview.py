"""Builds only the pages named, for a quick look while writing them.

    python tools/preview.py /tmp/preview docs/ring/rules.md 'docs/battle/*.md'
    python -m http.server --bind 127.0.0.1 --directory /tmp/preview/html

Links to the pages left out are not checked. `booty build` checks everything.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

from sphinx.cmd.build import main

from booty.core.i18n import LANGUAGES
from booty.publish.build.sources import BOOK

parser = ArgumentParser(description="Build some pages of the rulebook.")
parser.add_argument("folder", type=Path, help="the pages go into FOLDER/html")
parser.add_argument("pages", nargs="+", help="paths or patterns, from the repository's root")
parser.add_argument("--language", choices=LANGUAGES, default="en")
arguments = parser.parse_args()

pages = [page.relative_to(BOOK) for pattern in arguments.pages for page in sorted(BOOK.glob(pattern))]
if not pages:
    parser.error("no page matches")
settings = {
    "language": arguments.language,
    "root_doc": pages[0].with_suffix("").as_posix(),
    "include_patterns": ",".join(page.as_posix() for page in pages),
    "suppress_warnings": "toc,myst.xref_missing,ref",
}
words = [str(BOOK), str(arguments.folder / "html"), "-d", str(arguments.folder / "doctrees"), "-q", "-W"]
sys.exit(main(words + [f"-D{name}={value}" for name, value in settings.items()]))
