"""`booty judge`"""

import json
import sys
from argparse import ArgumentParser, Namespace

from booty.formats.judge import answer


def configure(parser: ArgumentParser) -> None:
    pass


def run(arguments: Namespace) -> int:
    status = 0
    for line in sys.stdin:
        if line.strip():
            reply = answer(json.loads(line))
            status = 2 if "error" in reply else status
            print(json.dumps(reply), flush=True)
    return status
