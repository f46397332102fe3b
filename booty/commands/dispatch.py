"""Reads the command line, runs the command, and turns a refusal into a message."""

import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import NoReturn

from booty.commands.terminal import accept_any_letter, handling, printable, show


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def run(summaries: Mapping[str, str], words: Sequence[str]) -> int:
    accept_any_letter()
    # Nothing needs tidying yet, and a library may turn an interrupted import into any other error.
    with handling(lambda *_: os._exit(130), signal.SIGINT):
        from booty.core.errors import BadInput

        arguments = _parser(summaries, words).parse_args(words)
    try:
        return _run(arguments)
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except BadInput as error:
        cause = str(error)
    show(f"booty {arguments.command}: {cause}", sys.stderr)
    return 2


def _run(arguments: Namespace) -> int:
    from booty.core.errors import BadInput

    try:
        return int(arguments.run(arguments) or 0)
    except Exception as error:
        if isinstance(error, BadInput | OSError) or not (
            vars(arguments).get("rules") or vars(arguments).get("edition")
        ):
            raise
        # Commands that must start quickly skip the trial until they need it to find the line at fault.
        from booty.analysis.trial import try_out
        from booty.formats.flags import chosen_rules

        for rules in chosen_rules(arguments).values():
            try_out(rules)
        raise


def _parser(summaries: Mapping[str, str], words: Sequence[str]) -> ArgumentParser:
    parser = _Parser(prog="booty", description="The executable rulebook for Ring and Battle.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in summaries.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words and words[0] == name:
            module = import_module(f"booty.commands.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser
