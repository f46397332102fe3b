"""The manual's code runs, and its lists are complete."""

import doctest
import re

from booty.cli import COMMANDS
from booty.content import checks
from booty.content.example import Example
from booty.core.i18n import say
from booty.publish.sources import BOOK
from tests.books import BOOKS

MANUAL = BOOK / "docs" / "manual"


def test_the_api_page_runs():
    failed, attempted = doctest.testfile(str(MANUAL / "api.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


def test_the_commands_page_lists_every_command():
    text = (MANUAL / "commands.md").read_text("utf-8")
    assert re.findall(r"^\| `booty (\w+)`", text, re.MULTILINE) == list(COMMANDS)


def test_the_sample_example_is_true(monkeypatch):
    code = re.search(r"```python\n(.*?)```", (MANUAL / "changing-a-rule.md").read_text("utf-8"), re.DOTALL)[1]
    monkeypatch.setitem(BOOKS["ring"].examples, "ring-sample", eval(code, {"Example": Example, "say": say}))
    assert checks.faults() == []
