"""`booty replay`"""

import io
import sys
from argparse import ArgumentParser, Namespace

from booty.core import limits
from booty.core.decoding import encoding_of
from booty.core.errors import BadInput
from booty.core.words import LANGUAGES, listed, say
from booty.formats.record import read_record
from booty.formats.story import story

_STANDARD_INPUT = 0


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the story (default: en)")


def run(arguments: Namespace) -> int:
    with open(_STANDARD_INPUT if arguments.file == "-" else arguments.file, "rb") as source:
        content = source.read(limits.FILE_BYTES + 1)
    try:
        record = read_record(content)
    except BadInput as error:
        raise BadInput(listed([arguments.file, error.phrase.text(arguments.language)], ": ")) from None
    if encoding_of(content) == "Windows-1250":
        note = say("The file is not in UTF-8, so it was read as Windows-1250.")
        print(note.text(arguments.language), file=sys.stderr)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file gets UTF-8, whatever the locale. A terminal that lacks a letter gets its code instead.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    print(*story(record, arguments.language), sep="\n")
    return 0
