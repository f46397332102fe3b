"""From the bytes of a file or a pipe to lines of text, however they were saved."""

import codecs
import re
from collections.abc import Iterable, Iterator
from io import IncrementalNewlineDecoder
from itertools import chain

from booty.core import limits
from booty.core.errors import BadInput, at_line
from booty.core.i18n import Phrase, say
from booty.core.parsing import invalid

_BYTE_ORDER_MARK = "\ufeff"
_LINE_END = re.compile(r"\r\n|\r|\n")
# Old code pages cannot be told apart. Windows-1250 is believed only where it gives Hungarian.
_CODE_PAGE = "Windows-1250"
_HUNGARIAN = frozenset("áéíóöőúüűÁÉÍÓÖŐÚÜŰ„“”‘’»«–—…×\u00a0")


def lines_of_file(content: object) -> list[str]:
    """The lines of a whole file, or of pasted text.

    >>> lines_of_file("Győző\\r\\nÁgi".encode("cp1250")), lines_of_file("Győző".encode("utf-16"))
    (['Győző', 'Ági'], ['Győző'])
    """
    if not isinstance(content, str | bytes | bytearray):
        raise invalid(content, say("text"))
    if len(content) > limits.FILE_BYTES:
        raise BadInput(say("The file is larger than {limit} bytes.", limit=limits.FILE_BYTES))
    text = content if isinstance(content, str) else _decoded(bytes(content))
    return _LINE_END.split(text.removeprefix(_BYTE_ORDER_MARK))


def _decoded(content: bytes) -> str:
    encoding = _encoding_of(content)
    text = content.decode(encoding, "replace")
    if not _is_believable(content, encoding):
        lines = enumerate(_LINE_END.split(text), 1)
        number = next(number for number, line in lines if not _reads_well(line, encoding))
        raise BadInput(at_line(number, _unreadable(content, encoding)))
    return text


def encoding_note(content: str | bytes) -> Phrase | None:
    """What to tell the reader, if the file's encoding is a guess."""
    if isinstance(content, str) or _encoding_of(content) != _CODE_PAGE:
        return None
    return say("The file is not in UTF-8, so it was read as Windows-1250. Check the names and comments.")


def _encoding_of(content: bytes) -> str:
    return _wide_encoding(content) or _narrow_encoding(content)


def _narrow_encoding(content: bytes) -> str:
    if _is_believable(content, "UTF-8"):
        return "UTF-8"
    # One whole letter of UTF-8 is seldom there by chance, so then the rest is damaged UTF-8.
    damaged = not content.decode("UTF-8", "ignore").isascii() or _ends_in_mid_letter(content)
    return "UTF-8" if damaged and not _is_believable(content, _CODE_PAGE) else _CODE_PAGE


def _ends_in_mid_letter(content: bytes) -> bool:
    try:
        content.rstrip().decode("UTF-8")
    except UnicodeDecodeError as error:
        return error.reason == "unexpected end of data"
    return False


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
        content = line.encode("utf-8", "surrogateescape")
        if not _is_believable(content, _CODE_PAGE):
            return BadInput(_unreadable(content, _narrow_encoding(content)))
        line = content.decode(_CODE_PAGE)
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


def _is_believable(content: bytes, encoding: str) -> bool:
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        return False
    return encoding != _CODE_PAGE or _reads_well(text, encoding)


def _reads_well(text: str, encoding: str) -> bool:
    if encoding == _CODE_PAGE:
        return all(c.isascii() or c in _HUNGARIAN for c in text)
    return "\ufffd" not in text


def _unreadable(content: bytes, encoding: str) -> Phrase:
    if encoding == _CODE_PAGE:
        return say("The text is neither UTF-8 nor Hungarian in Windows-1250. Save it as UTF-8.")
    if encoding == "UTF-8" and _ends_in_mid_letter(content):
        return say("The text stops in the middle of a letter, so its end has been cut off.")
    return say("The text is in {encoding}, but damaged. Save it as UTF-8.", encoding=encoding)
