"""The ways in which people's editors save the same text."""

import subprocess
import sys

BOOTY = [sys.executable, "-m", "booty"]

SAVED_AS = {
    "utf-8": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "utf-16 from a blank line": lambda text: f"\n{text}".encode("utf-16"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1250": lambda text: text.encode("cp1250"),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\u00a0\n\n")).encode(),
    "stray spaces": lambda text: ("  " + text.replace("\n", " \u00a0\n\t")).encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
}


def booty(*words, given=b"", **options):
    return subprocess.run(
        [*BOOTY, *map(str, words)], input=given, capture_output=True, timeout=120, **options
    )


def capped():
    """Caps a child process at 300 MB and 20 seconds of CPU time."""
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (300_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
