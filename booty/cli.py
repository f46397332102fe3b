"""The `booty` command. It imports next to nothing until it is ready for Ctrl-C."""

import os
import sys

# Each command's module is imported only when it runs, so that `booty judge` does not wait for Sphinx.
COMMANDS = {
    "serve": "build the rulebook and serve it on this computer",
    "build": "write the rulebook as a static site",
    "init": "start an edition: a folder for your own decks and rules",
    "lab": "open the explorers in JupyterLab",
    "judge": "answer JSON Lines requests with verdicts",
    "replay": "check a game record and tell its story",
    "review": "show where games were won and lost",
    "simulate": "play many seeded games between bots",
    "compare": "measure what a variant changes",
    "print": "make PDFs of the cards, the ring and the sheets",
}


def main(words: list[str] | None = None) -> int:
    try:
        from booty.commands.dispatch import run

        return run(COMMANDS, sys.argv[1:] if words is None else words)
    except BrokenPipeError:
        # The reader has gone, as after `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
