"""`booty replay`"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from booty.analysis.finding import first_difference
from booty.analysis.found import Found, both_ways
from booty.core.errors import BadInput, UnknownVariant, refusal
from booty.core.i18n import LANGUAGES, say
from booty.core.input import limits
from booty.formats.edition import Edition
from booty.formats.flags import add_flags, edition_in
from booty.formats.record import Record, read_with_warnings
from booty.formats.rules_file import class_in
from booty.formats.story import moves_told, names_in, story
from booty.games import under_any

_STANDARD_INPUT = 0
_HEADS = say("As it was played"), say("Under the other rules")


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
        if parted := any(edition) and _first_difference(content, edition):
            print(*_both_stories(*parted, arguments.language), sep="\n", flush=True)
        record, warnings = read_with_warnings(content, edition=edition)
    except BadInput as error:
        advice = (
            " Name it with --rules FILE.py:CLASS, or with --edition."
            if isinstance(error, UnknownVariant)
            else ""
        )
        raise refusal(f"{arguments.file}: {error.phrase.text(arguments.language)}{advice}") from None
    if not parted:
        print(*story(record, arguments.language), sep="\n", flush=True)
    for warning in warnings:
        print(warning.text(arguments.language), file=sys.stderr)
    return 0


def _first_difference(content: bytes, edition: Edition) -> tuple[Record, Found] | None:
    """The first move that the edition treats differently, in a game that the record's own rules allow."""
    variants = [class_in(file)() for file in edition.files]
    try:
        record, _ = under_any(variants, partial(read_with_warnings, content))
    except BadInput:
        return None
    own = record.state.rules
    [(kind, options)] = edition.parts([own.game.name]).values()
    found = first_difference(record.state, kind.from_json(own.to_json()).with_options(options))
    return (record, found) if found else None


def _both_stories(record: Record, found: Found, language: str) -> Iterator[str]:
    game, names = found.state.game, names_in(record)
    yield from moves_told(record._replace(state=found.state), language)
    number, move = len(found.state.history) + 1, game.move_sentence(found.state, found.move)
    yield f"{number:3}. {move.text(language, names)}"
    yield ""
    yield say("Here the game would have gone differently.").text(language)
    for head, (rules, told) in zip(_HEADS, both_ways(found.states, found.move), strict=True):
        yield f"\n{head.text(language)}: {rules.text(language)}\n  {told.text(language, names)}"
