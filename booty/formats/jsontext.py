"""JSON from outside: bounded, with no key lost to a repeat, and forgiving of a word processor."""

import json
import re
from itertools import accumulate

from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.input import limits
from booty.core.input.parsing import map_from, plain, quoted, within_line_limit

_STRING = re.compile(r'("(?:[^"\\]|\\.)*+"?)', re.DOTALL)
_MOST_DIGITS = 50


def read_json(text: str) -> object:
    """The value that the text spells. Only what stands outside its strings is tidied.

    >>> read_json('{“turn”:\\u00a0\u20131, "name": "“Ági”"}')
    {'turn': -1, 'name': '“Ági”'}
    """
    parts = _STRING.split(within_line_limit(text))
    parts[::2] = map(plain, parts[::2])
    text = "".join(parts)
    brackets = re.findall(r"[][{}]", without_strings(text))
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0) > limits.NESTING:
        raise BadInput(say("The JSON is nested more than {limit} deep.", limit=limits.NESTING))
    try:
        return json.loads(
            text, object_pairs_hook=map_from, parse_int=_number, parse_float=_number, strict=False
        )
    except json.JSONDecodeError as error:
        if rest := text[error.pos :]:
            raise BadInput(say("This is not JSON: it goes wrong at {text}.", text=quoted(rest))) from None
        raise BadInput(say("This is not JSON: it ends too soon.")) from None


def without_strings(text: str) -> str:
    return _STRING.sub("", text)


def _number(spelling: str) -> int | float:
    """Many languages write every number with a point, so 2.0 is the whole number 2."""
    if whole := re.fullmatch(r"(-?[0-9]+)(\.0+)?", spelling):
        # Python is slow to read thousands of digits. Cut short, such a number is still past every limit.
        return int(whole[1][:_MOST_DIGITS])
    return float(spelling)
