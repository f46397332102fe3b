"""`booty build`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from booty.commands.terminal import show
from booty.formats.flags import add_flags, edition_in
from booty.publish.build import pyodide
from booty.publish.build.site import build


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "out", metavar="OUT", type=Path, help="the folder for the site; other files in it are kept"
    )
    add_site_flags(parser)


def add_site_flags(parser: ArgumentParser) -> None:
    add_flags(parser)
    parser.add_argument(
        "--pyodide",
        metavar="FOLDER_OR_URL",
        help=f"where to get Pyodide {pyodide.VERSION} (default: npm or, without npm, Pyodide's CDN)",
    )


def run(arguments: Namespace) -> int:
    build(arguments.out, arguments.pyodide, edition_in(arguments))
    show(f"The site is in {arguments.out}. Any file host can serve it.")
    return 0
