"""`booty judge`"""

import json
from argparse import ArgumentParser, Namespace

from booty.formats.judge import answers

_STANDARD_INPUT = 0
_CHUNK_BYTES = 65_536


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="one request a line (default: standard input)"
    )


def run(arguments: Namespace) -> int:
    status = 0
    # Unbuffered, so that a read returns what has arrived and does not wait for more.
    with open(_STANDARD_INPUT if arguments.file == "-" else arguments.file, "rb", buffering=0) as source:
        for reply in answers(iter(lambda: source.read(_CHUNK_BYTES), b"")):
            if "error" in reply:
                status = 2
            print(json.dumps(reply), flush=True)
    return status
