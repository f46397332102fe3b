"""From the bytes of a file or a pipe to lines of text, however they were saved."""

import codecs
import re
from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder
from itertools import chain

from booty.core import limits
from booty.core.errors import BadInput, at_line
from booty.core.text import not_a
from booty.core.words import say

_BYTE_ORDER_MARK = "\ufeff"
_LINE_END = re.compile(r"\r\n|\r|\n")
# Old code pages cannot be told apart. Windows-1250 is believed only where it gives Hungarian.
_HUNGARIAN = frozenset("áéíóöőúüűÁÉÍÓÖŐÚÜŰ„“”‘’»«–—…×\u00a0")


def lines_of_file(content: object) -> list[str]:
    """The lines of a whole file, or of pasted text.

    >>> lines_of_file("Győző\\r\\nÁgi".encode("cp1250")), lines_of_file("Győző".encode("utf-16"))
    (['Győző', 'Ági'], ['Győző'])
    """
    if not isinstance(content, str | bytes | bytearray):
        raise not_a(content, say("text"))
    if len(content) > limits.FILE_BYTES:
        raise BadInput(say("The file is larger than {limit} bytes.", limit=limits.FILE_BYTES))
    if isinstance(content, str):
        return _LINE_END.split(content.removeprefix(_BYTE_ORDER_MARK))
    encoding = encoding_of(bytes(content))
    lines = lines_of_file(content.decode(encoding, "replace"))
    for number, line in enumerate(lines, 1):
        if encoding != "utf-8" and not _is_believable(line, encoding):
            raise BadInput(at_line(number, _unreadable(encoding).phrase))
    return lines


def encoding_of(content: bytes) -> str:
    if wide := _wide_encoding(content):
        return wide
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return "Windows-1250"
    return "utf-8"


def lines_of_stream(chunks: Iterable[bytes]) -> Iterator[str | BadInput]:
    """Each line as soon as it is whole, or in its place the reason why it cannot be read."""
    chunks, head = iter(chunks), b""
    for chunk in chunks:
        head += chunk
        # A blank first line in UTF-16 shows what it is only with its next byte.
        if len(head) >= 64 or (b"\n" in head and head != codecs.BOM_UTF16_LE + b"\n"):
            break
    wide = _wide_encoding(head)
    # Bytes that are not UTF-8 are carried along, so that one line cannot spoil the others.
    decoder = codecs.getincrementaldecoder(wide or "utf-8")("replace" if wide else "surrogateescape")
    unifier, pending = IncrementalNewlineDecoder(decoder, translate=True), ""
    for chunk in chain([head], chunks):
        *whole, pending = (pending + unifier.decode(chunk)).split("\n")
        yield from map(_finished, whole)
        pending = pending[: limits.LINE_CHARACTERS + 1]
    yield from map(_finished, filter(None, (pending + unifier.decode(b"", final=True)).split("\n")))


def _finished(line: str) -> str | BadInput:
    if len(line) > limits.LINE_CHARACTERS:
        return BadInput(say("The text is longer than {limit} characters.", limit=limits.LINE_CHARACTERS))
    if re.search("[\udc80-\udcff]", line):
        line = line.encode("utf-8", "surrogateescape").decode("Windows-1250", "replace")
        if not _is_believable(line, "Windows-1250"):
            return _unreadable("Windows-1250")
    return line.removeprefix(_BYTE_ORDER_MARK)


def _wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, if the beginning reads as that. Two stray bytes can look like a byte-order mark."""
    for encoding in ("UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"):
        text = head[:4096].decode(encoding, "replace")
        sample = text[:32]
        plain = sum(" " <= c <= "~" or c in "\t\r\n\ufeff" for c in sample)
        if (text[:1] == _BYTE_ORDER_MARK and "\n" in text) or plain > max(len(sample) / 2, 1):
            return encoding
    return None


def _is_believable(line: str, encoding: str) -> bool:
    if encoding == "Windows-1250":
        return all(c.isascii() or c in _HUNGARIAN for c in line)
    return "\ufffd" not in line


def _unreadable(encoding: str) -> BadInput:
    if encoding == "Windows-1250":
        return BadInput(say("The text is neither UTF-8 nor Hungarian in Windows-1250. Save it as UTF-8."))
    return BadInput(say("The text is in {encoding}, but damaged. Save it as UTF-8.", encoding=encoding))
