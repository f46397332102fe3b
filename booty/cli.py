"""The `booty` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from booty.core.errors import BadInput

# Each command's module is imported only when it runs, so that `booty judge` does not wait for Sphinx.
COMMANDS = {
    "serve": "build the rulebook and serve it on this computer",
    "build": "write the rulebook as a static site",
    "lab": "open the explorers in JupyterLab",
    "judge": "answer JSON Lines requests with verdicts",
    "replay": "check a game record and tell its story",
    "simulate": "play many seeded games between bots",
    "print": "make PDFs of the cards, the ring and the sheets",
}


def main(words: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    parser = argparse.ArgumentParser(prog="booty", description="The executable rulebook for Ring and Battle.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words and words[0] == name:
            module = import_module(f"booty.commands.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    try:
        return int(arguments.run(arguments) or 0)
    except BrokenPipeError:
        # The reader has gone, as after `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except BadInput as error:
        cause = str(error)
    print(f"booty {arguments.command}: {cause}", file=sys.stderr)
    return 2
