"""`booty replay`"""

import sys
from argparse import ArgumentParser, Namespace

from booty.core.errors import BadInput, UnknownVariant, refusal
from booty.core.i18n import LANGUAGES
from booty.core.input import limits
from booty.formats.edition import add_flags, edition_in
from booty.formats.record import read_with_warnings
from booty.formats.story import story

_STANDARD_INPUT = 0


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument(
        "--language", type=str.lower, choices=LANGUAGES, default="en", help="of the story (default: en)"
    )
    add_flags(parser)


def run(arguments: Namespace) -> int:
    edition = edition_in(arguments)
    with open(_STANDARD_INPUT if arguments.file == "-" else arguments.file, "rb") as source:
        content = source.read(limits.FILE_BYTES + 1)
    try:
        record, warnings = read_with_warnings(content, edition=edition)
    except BadInput as error:
        advice = " Name it with --rules FILE.py:CLASS." if isinstance(error, UnknownVariant) else ""
        raise refusal(f"{arguments.file}: {error.phrase.text(arguments.language)}{advice}") from None
    print(*story(record, arguments.language), sep="\n", flush=True)
    for warning in warnings:
        print(warning.text(arguments.language), file=sys.stderr)
    return 0
