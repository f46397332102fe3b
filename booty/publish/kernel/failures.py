"""Tells what went wrong in a cell, and whether the browser is to blame."""

import re
import sys
from collections.abc import Iterator
from traceback import StackSummary, TracebackException, walk_tb

from booty.core.i18n import Phrase, say
from booty.publish.kernel.output import output

_CELL = "Cell In["
_LONGEST = 20_000
# The standard modules that fail for want of an operating system.
_PROCESSES = (
    "multiprocessing",
    "_multiprocessing",
    "subprocess",
    "threading",
    "concurrent.futures.process",
)
_NETWORK = ("socket", "ssl", "http.client", "urllib.request")


class NoKeyboard(EOFError):
    """A worker cannot wait for the reader."""


def cell_name(count: int) -> str:
    return f"{_CELL}{count}]"


def report(error: BaseException, cell: str) -> dict[str, object]:
    """The traceback through the reader's own code, the line to mark in `cell`, and what the browser lacks."""
    told = TracebackException.from_exception(error)
    for each in _chain(told):
        each.stack = StackSummary.from_list([at for at in each.stack if at.filename.startswith(_CELL)])
    lines = [at.lineno for at in told.stack if at.filename == cell]
    if isinstance(error, SyntaxError) and error.filename == cell:
        lines.append(error.lineno)
    text = re.sub(
        r'File "(Cell In\[\d+\])"(.*?)(, in <module>)?$', r"\1\2", "".join(told.format()), flags=re.M
    )
    lack = _lack(error)
    return {
        "text": text if len(text) < _LONGEST else f"{text[:_LONGEST]}…",
        "line": lines[-1] if lines else None,
        "lack": lack and lack.text(output.language),
        "unknown_name": isinstance(error, NameError),
    }


def _chain(told: TracebackException) -> Iterator[TracebackException]:
    waiting = [told]
    while waiting:
        yield (each := waiting.pop())
        waiting += filter(None, [each.__cause__, each.__context__, *(each.exceptions or ())])


def _lack(error: BaseException) -> Phrase | None:
    modules = {frame.f_globals.get("__name__") or "" for frame, _ in walk_tb(error.__traceback__)}
    missing = (error.name or "") if isinstance(error, ImportError) else ""
    if any(name.startswith(_PROCESSES) for name in (*modules, missing)):
        return say("This cell needs more processes or threads, and the browser gives it only one.")
    if modules.intersection(_NETWORK):
        return say("This cell needs the network, which Python in the browser cannot reach.")
    package = missing.partition(".")[0]
    is_ours_at_home = (
        missing.startswith(("booty.commands", "booty.publish", "booty.cli", "booty.envs"))
        or ".paper" in missing
    )
    if package == "IPython" or is_ours_at_home or (package and package not in sys.modules):
        return say("This cell needs {module}, which the browser does not have.", module=missing)
    if isinstance(error, SyntaxError) and re.match(r"\s*[%!]|.*\?$|(.*\s)?await ", error.text or ""):
        return say("This cell needs IPython’s additions to Python, which the browser does not have.")
    if isinstance(error, NoKeyboard):
        return say("This cell asks for typed input, which a cell in the browser cannot wait for.")
    if isinstance(error, FileNotFoundError):
        return say("This cell needs a file, and the browser cannot see the files on your computer.")
    return None
