"""From the bytes of a file or a pipe to lines of text."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import IncrementalNewlineDecoder
from itertools import chain

from booty.core.errors import BadInput
from booty.core.i18n import Phrase, say
from booty.core.input import limits
from booty.core.input.parsing import invalid

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1250"]
NOT_UNICODE = say("The file is not in UTF-8, so it was read as Windows-1250. Check the names and comments.")


def decoded(content: bytes) -> tuple[str, Phrase | None]:
    """The text, and what to tell its reader if it is not in a Unicode encoding."""
    # We save in UTF-8, and a guess would garble some unusual names in our own files.
    with suppress(UnicodeDecodeError):
        if b"\0" not in content:
            return content.decode(), None
    from charset_normalizer import from_bytes  # The site fetches it when a file is opened.

    if (match := from_bytes(content, cp_isolation=_ENCODINGS).best()) is None:
        raise BadInput(say("The text is damaged, or is neither Unicode nor Windows-1250. Save it as UTF-8."))
    return str(match), NOT_UNICODE if match.encoding == "cp1250" else None


def lines_of_file(content: object) -> tuple[list[str], Phrase | None]:
    """The lines of a whole file or of pasted text, and the note from `decoded`.

    >>> lines_of_file("Győző\\r\\nÁgi".encode("utf-16"))
    (['Győző', 'Ági'], None)
    """
    if not isinstance(content, str | bytes | bytearray):
        raise invalid(content, say("text"))
    if len(content) > limits.FILE_BYTES:
        raise BadInput(say("The file is larger than {limit} bytes.", limit=limits.FILE_BYTES))
    text, note = (content, None) if isinstance(content, str) else decoded(bytes(content))
    return re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), note


def json_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Each line as soon as it is whole, for `decoded`. UTF-16 and UTF-32 come out as UTF-8."""
    chunks, head = iter(chunks), b""
    while len(head) < 4 and b"\n" not in head and (chunk := next(chunks, b"")):
        head += chunk
    encoding = json.detect_encoding(head)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    decoder, pending = IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True), ""
    for chunk in chain([head], chunks):
        *whole, pending = (pending + decoder.decode(chunk)).split("\n")
        yield from (line.encode(errors=errors) for line in whole)
        pending = pending[: limits.LINE_CHARACTERS + 1]  # Enough to be refused.
    yield (pending + decoder.decode(b"", final=True)).encode(errors=errors)
