"""`booty judge`"""

import json
from argparse import ArgumentParser, Namespace

from booty.formats.flags import add_flags, edition_in
from booty.formats.judge import answers

_STANDARD_INPUT = 0
_CHUNK_BYTES = 65_536


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="one request a line (default: standard input)"
    )
    add_flags(parser)


def run(arguments: Namespace) -> int:
    # Without the flags, only the game that is asked about need be loaded.
    edition = edition_in(arguments)
    status, usual = 0, edition.rules() if any(edition) else None
    # Unbuffered, so that a read returns what has arrived and does not wait for more.
    with open(_STANDARD_INPUT if arguments.file == "-" else arguments.file, "rb", buffering=0) as source:
        for reply in answers(iter(lambda: source.read(_CHUNK_BYTES), b""), usual):
            if "error" in reply:
                status = 2
            print(json.dumps(reply), flush=True)
    return status
