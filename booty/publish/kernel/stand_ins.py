"""Puts the browser's own versions in the place of what needs Jupyter, a terminal or more processes."""

import builtins
import io
import sys
import time
from concurrent.futures import Executor
from types import ModuleType
from typing import Any, NoReturn

from booty.analysis.comparison import Comparison, pairs
from booty.analysis.tactics import tactics_for
from booty.core.i18n import say
from booty.publish.kernel import boards, display
from booty.publish.kernel.failures import NoKeyboard
from booty.publish.kernel.output import output

_sleep = time.sleep


def compare(
    rules_a: Any,
    rules_b: Any,
    *,
    games: int | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    **table: Any,
) -> Comparison:
    """Plays both rules on the same deals, on the browser's one core."""
    table = {"bots": "careful", "players": None, "seed": 0} | table
    comparison = Comparison(rules_a, rules_b, **table)
    games = tactics_for(rules_a).games_to_compare if games is None else games
    for pair in pairs(rules_a, rules_b, games=games, executor=executor, **table):
        comparison.add(pair)
        if output.may_send():
            progress = say("Playing deal {number} of {total}…", number=comparison.games, total=games)
            output.send("progress", text=progress.text(output.language))
    return comparison


class _NoInput(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise NoKeyboard("nothing can be typed here")

    readline = read


def _flush_and_sleep(seconds: float) -> None:
    if seconds >= 0.05:
        output.flush()
    _sleep(seconds)


def install() -> None:
    jupyter = ModuleType("IPython")
    vars(jupyter).update(display=display, __path__=[])
    sys.modules.update(
        {
            "IPython": jupyter,
            "IPython.display": display,
            "booty.explorer.widget": boards,
            "booty.explorer.workbench_widget": boards,
            "booty.commands.compare": sys.modules[__name__],
        }
    )
    vars(builtins).update(display=display.display)
    vars(time).update(sleep=_flush_and_sleep)
    sys.stdin = _NoInput()
