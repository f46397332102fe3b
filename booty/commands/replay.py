"""`booty replay`"""

import sys
from argparse import ArgumentParser, Namespace

from booty.core import limits
from booty.core.errors import BadInput
from booty.core.i18n import LANGUAGES, listed
from booty.formats.record import read_with_warnings
from booty.formats.story import story

_STANDARD_INPUT = 0


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument(
        "--language", type=str.lower, choices=LANGUAGES, default="en", help="of the story (default: en)"
    )


def run(arguments: Namespace) -> int:
    with open(_STANDARD_INPUT if arguments.file == "-" else arguments.file, "rb") as source:
        content = source.read(limits.FILE_BYTES + 1)
    try:
        record, warnings = read_with_warnings(content)
    except BadInput as error:
        raise BadInput(listed([arguments.file, error.phrase.text(arguments.language)], ": ")) from None
    print(*story(record, arguments.language), sep="\n", flush=True)
    for warning in warnings:
        print(warning.text(arguments.language), file=sys.stderr)
    return 0
