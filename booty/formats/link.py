"""Share links: JSON, compressed, behind a format version. The compression's checksum finds damage."""

import base64
import json
import re
import zlib
from urllib.parse import unquote

from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.input import limits
from booty.core.types import JsonObject
from booty.formats.jsontext import without_strings

LINK_VERSION = 1
PREFIX = "#game="
_UNPACKED_BYTES = 50_000_000


def packed(content: JsonObject) -> str:
    """A link of any length, for storing."""
    compressed = zlib.compress(json.dumps(content, separators=(",", ":")).encode(), 9)
    return f"{PREFIX}{LINK_VERSION}.{base64.urlsafe_b64encode(compressed).decode().rstrip('=')}"


def write_link(content: JsonObject) -> str:
    """The part of a URL from `#` on."""
    link = packed(content)
    if len(link) > limits.LINK_CHARACTERS:
        raise BadInput(say("This game is too long for a link. Save it as a record instead."))
    return link


def read_link(link: str, most: int = limits.LINK_CHARACTERS) -> JsonObject:
    """The content of a URL, or of its part from `#` on. Words may stand around it."""
    # Mail programs wrap long links, and mark each line of a quotation.
    first, *others = (re.sub(r"[\s>]", "", unquote(each)) for each in link.split(PREFIX)[1:] or [""])
    found = re.match(r"([0-9]{1,6})\.([A-Za-z0-9_-]+)", first)
    if not found:
        raise damaged()
    if len(found[0]) > most:
        raise BadInput(say("The link is longer than {limit} characters.", limit=most))
    if int(found[1]) != LINK_VERSION:
        raise from_a_later_edition()
    try:
        # The compressed data knows its own end, so words that follow it do no harm.
        data = base64.urlsafe_b64decode(found[2] + "A" * (-len(found[2]) % 4))
        # Comments may fill all that a link unpacks to, but millions of tiny values may not.
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(data, _UNPACKED_BYTES).decode()
        if not unpacker.eof:
            raise damaged()
        content = json.loads(text) if len(without_strings(text)) <= limits.LINE_CHARACTERS else None
    except (ValueError, RecursionError, zlib.error):
        raise damaged() from None
    if not isinstance(content, dict):
        raise damaged()
    own_length = (len(data) - len(unpacker.unused_data)) * 4 // 3
    if not all(other.startswith(f"{found[1]}.{found[2][:own_length]}") for other in others):
        raise BadInput(say("There are several links here. Paste one at a time."))
    return content


def damaged() -> BadInput:
    return BadInput(say("This link is damaged. Part of it may have been cut off when it was copied."))


def from_a_later_edition() -> BadInput:
    return BadInput(say("This was saved by a later edition of the rulebook, and cannot be opened here."))
