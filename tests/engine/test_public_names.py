"""What was once public stays so. public_names.txt may gain lines; to lose or change one breaks users."""

import argparse
import inspect
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest

from booty.cli import COMMANDS

LINES = (Path(__file__).parent / "public_names.txt").read_text(encoding="utf-8").splitlines()
FROZEN_NAMES = {line: re.split("[( ]", line)[0] for line in LINES if line.startswith("booty.")}
FROZEN_FLAGS = [line for line in LINES if line.startswith("booty ")]
MODULES = ["booty", "booty.ring", "booty.battle"] + [
    f"booty.analysis.{name}" for name in ("bots", "simulation", "solver", "sheet", "summary")
]


def spelled(name):
    """The name, with its signature if users call it, or its default if it is a rule option."""
    value = pkgutil.resolve_name(name)
    if ".Rules." in name and not callable(value):
        return f"{name} = {value!r}"
    if not (inspect.isfunction(value) or name.endswith(("Series", "Summary"))):
        return name
    parameters = [
        each.replace(annotation=each.empty) for each in inspect.signature(value).parameters.values()
    ]
    # A new option is no break, so the default rules are not spelled out.
    return name + re.sub(r"Rules\(.*?\)(?=, \*|\)$)", "Rules()", str(inspect.Signature(parameters)))


def flags(command):
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"booty.commands.{command}").configure(parser)
    for action in parser._actions:
        choices = [f" {choice}" for choice in action.choices or ()]
        for word in action.option_strings or [action.dest.upper()]:
            yield from (f"booty {command} {word}{choice}" for choice in choices or [""])


@pytest.mark.parametrize("promised", FROZEN_NAMES)
def test_a_public_name_keeps_its_signature(promised):
    # An argument may be added, if it is a keyword with a default.
    now, start = spelled(FROZEN_NAMES[promised]), promised[:-1] + ", *" * ("*" not in promised)
    assert now == promised or re.fullmatch(rf"{re.escape(start)}(, \w+=[^,]+)+\)", now)


def test_every_exported_name_is_on_the_list():
    exported = {f"{module}.{name}" for module in MODULES for name in import_module(module).__all__}
    assert exported <= set(FROZEN_NAMES.values())


def test_the_commands_have_the_listed_flags():
    assert sorted(flag for command in COMMANDS for flag in flags(command)) == sorted(FROZEN_FLAGS)
