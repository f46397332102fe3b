"""The one way in for notation that people type or paste."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from booty.core.errors import BadInput, UnknownVariant, at_line, refusal
from booty.core.i18n import Phrase, any_of, listed, say, sentences
from booty.core.input import limits
from booty.core.types import JsonObject

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
        **dict.fromkeys("\u201c\u201d\u201e\u201f", '"'),
        **dict.fromkeys("\u2018\u2019\u201a", "'"),
        **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
        # Full-width letters, digits and signs, as a Japanese keyboard types them.
        **{chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)},
        "\u3001": ",",
        # Not the soft hyphen: some screens show it, and there it would pass for a minus sign.
        **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"),
    }
)
_SHOWN_CHARACTERS = 40
_FEW_CHOICES = 12


def tidy(notation: str) -> str:
    """Notation without a word processor's dashes, quotes and odd spaces. Never for names or comments.

    >>> tidy(" gr@nw\u2013sw\u00a0 ")
    'gr@nw-sw'
    """
    return " ".join(plain(within_line_limit(notation)).split())


def bare(notation: str) -> str:
    """A tidied position or move, without the quotes or brackets that it was copied in.

    >>> bare("“R3@SW”"), bare("<R3@SW>")
    ('R3@SW', 'R3@SW')
    """
    text = tidy(notation)
    return text[1:-1].strip() if text[:1] + text[1:][-1:] in ('""', "''", "``", "<>") else text


def plain(notation: str) -> str:
    return notation if notation.isascii() else notation.translate(_PLAIN)


def within_line_limit(text: str) -> str:
    if len(text) > limits.LINE_CHARACTERS:
        raise BadInput(say("The text is longer than {limit} characters.", limit=limits.LINE_CHARACTERS))
    return text


@contextmanager
def placed(place: str) -> Iterator[None]:
    """Puts the name of a place in front of any error in the block."""
    try:
        yield
    except BadInput as error:
        raise BadInput(listed([place, error.phrase], ": ")) from None


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        kind = UnknownVariant if isinstance(error, UnknownVariant) else BadInput
        raise kind(at_line(number, error.phrase)) from None


def quoted(value: object) -> str:
    """A piece of input, made short and printable for an error message."""
    value = native(value)
    # A move is a kind of tuple too, but has a spelling.
    if type(value) in (dict, list, tuple):
        return "{…}" if isinstance(value, dict) else "[…]"
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int) and abs(value) >= 10**_SHOWN_CHARACTERS:
        return "…"
    whole = str(value)
    shown = "".join(c if c.isprintable() else "?" for c in whole[:_SHOWN_CHARACTERS])
    shown += "…" * (len(whole) > _SHOWN_CHARACTERS)
    return f'"{shown}"' if isinstance(value, str) else shown


def pick(value: object, choices: Collection[str], what: Phrase) -> str:
    """The choice that `value` spells, in any case. Otherwise an error that offers the nearest.

    >>> pick("Secret", ["free", "secret"], say("a mode"))
    'secret'
    """
    if isinstance(value, str):
        if value in choices:
            return str(value)
        spelling = tidy(value).lower()
        for choice in choices:
            if choice.lower() == spelling:
                return choice
    raise invalid(value, what, choices)


def invalid(value: object, what: Phrase, choices: Collection[str] = ()) -> BadInput:
    from difflib import get_close_matches  # Slow to import, and needed for errors alone.

    cause = say("{value} is not {what}.", value=quoted(value), what=what)
    spellings = {choice.lower(): choice for choice in choices}
    near = get_close_matches(value[:80].lower(), spellings, n=1) if isinstance(value, str) else []
    if near:
        return BadInput(sentences(cause, say("Did you mean {spelling}?", spelling=spellings[near[0]])))
    if 0 < len(choices) <= _FEW_CHOICES:
        return BadInput(sentences(cause, say("Write {choices}.", choices=any_of(choices))))
    return BadInput(cause)


def native(value: Any) -> Any:
    """Python's own number, truth value or string for one of NumPy's. Anything else stays as it is."""
    return value.item() if getattr(value, "shape", None) == () else value


def whole_number(value: object, least: int = 0, most: int = limits.COUNT, *, grace: int = 0) -> int:
    """`grace` is how far play may have carried a number past a limit, away from zero."""
    value = native(value)
    if type(value) is not int or not least - grace * (least < 0) <= value <= most + grace:
        raise invalid(value, say("a whole number from {least} to {most}", least=least, most=most))
    return value


def typed_value(word: str) -> object:
    """A typed word as the JSON value that it stands for.

    >>> [typed_value(word) for word in ("12", "TRUE", "null", "free")]
    [12, True, None, 'free']
    """
    if re.fullmatch(r"-?[0-9]{1,15}", word):
        return int(word)
    return {"true": True, "false": False, "null": None}.get(word.lower(), word)


def spelled_value(value: object) -> str:
    """The opposite of `typed_value`."""
    if isinstance(value, tuple | list):
        return ",".join(value)
    return quoted(value) if value is None or isinstance(value, bool) else str(value)


def map_from(pairs: Iterable[tuple[str, object]]) -> JsonObject:
    """A map that refuses to lose a value to a repeated key."""
    found: JsonObject = {}
    for key, value in pairs:
        if key in found:
            raise BadInput(say("{name} is given twice.", name=quoted(key)))
        found[key] = value
    return found


def check_count(name: str, value: object, least: int, most: int) -> int:
    """For an argument. Only programmers see this error, so it is not translated."""
    value = native(value)
    if type(value) is not int or not least <= value <= most:
        raise refusal(f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}.")
    return value
