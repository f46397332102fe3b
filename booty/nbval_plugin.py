"""A pytest plugin that has nbval compare a board by its position and its description, and not as SVG.

It touches no other output. pytest loads it in every project, so it imports nothing of the engine.
"""

import re
from collections.abc import Callable
from difflib import ndiff
from functools import partial
from html import unescape
from typing import Any

import pytest

# A cell's output, as in a notebook's file.
Output = dict[str, Any]
_BOARD = re.compile(r"(Explorer\((set-up )?)?<(ring|battle)\b")


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if compare := getattr(item, "compare_outputs", None):
            vars(item)["compare_outputs"] = partial(_compare, item, compare)


def _compare(item: Any, compare: Callable[..., bool], now: list[Output], saved: list[Output]) -> bool:
    now, saved = [*map(_in_words, now)], [*map(_in_words, saved)]
    if compare(now, saved):
        return True
    was, is_now = ([line for each in outputs for line in _lines(each)] for outputs in (saved, now))
    if changes := [line for line in ndiff(was, is_now) if line[0] in "+-"]:
        item.comparison_traceback = ["A board has changed (- as saved, + as run now):", *changes]
    return False


def _is_board(output: Output) -> bool:
    return bool(_BOARD.match(output.get("data", {}).get("text/plain", "")))


def _lines(output: Output) -> list[str]:
    return re.split(r"; |\n|(?<=\.) ", output["data"]["text/plain"]) if _is_board(output) else []


def _in_words(output: Output) -> Output:
    """Leaves out the pictures, those too that were saved of a board after somebody played on it."""
    if not (_is_board(output) or "booty" in output.get("metadata", {})):
        return output
    data = output["data"]
    described = re.findall("<desc>(.*?)</desc>", data.get("image/svg+xml", ""), re.DOTALL)
    text = "\n".join([data.get("text/plain", ""), *map(unescape, described)])
    return type(output)(output | {"data": {"text/plain": text}})
