"""Times each feature through each interface, and prints one table.

    python tools/bench.py [--against CHECKOUT] [--site FOLDER] [JOB ...]

A cell's figure and its match from the other checkout are taken one after the other, so that the machine's
load is much the same for both.
"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from bench_jobs import JOBS

TOOLS = Path(__file__).resolve().parent


def run(checkout, script, *words):
    """The script's output, with `booty` from that checkout. None if that lacks the feature."""
    with TemporaryDirectory() as scratch:
        done = subprocess.run(
            [sys.executable, TOOLS / script, *map(str, words)],
            cwd=scratch,
            env=os.environ | {"PYTHONPATH": str(checkout)},
            capture_output=True,
            text=True,
        )
    if done.returncode and checkout == TOOLS.parent and not done.stdout:
        sys.exit(done.stderr)
    return done.stdout or None


def cell(against, job, rules, size):
    seconds = float(run(TOOLS.parent, "bench_jobs.py", job, rules, size))
    told = f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.{int(seconds < 0.01)}f} ms"
    before = against and run(against, "bench_jobs.py", job, rules, size)
    return f"{told} [{float(before) / seconds:.1f}×]" if before else told


def rows(arguments):
    wanted, against = arguments.jobs or ["play", *JOBS], arguments.against
    if "play" in wanted:
        now, before = (each and run(each, "engine_bench.py").splitlines() for each in (TOOLS.parent, against))
        for number, line in enumerate(now):
            game, ratio = line.split()
            gain = f" [{float(ratio) / float(before[number].split()[1]):.1f}×]" if before else ""
            yield "Python", f"random play of {game}", f"{ratio} of RLCard's pace{gain}", "", "", ""
    for job, (interface, usual, larger, _) in JOBS.items():
        if job in wanted:
            size = 1 if interface == "Command" else 10
            grown = f"{larger}: {cell(against, job, 'usual', 10)}" if larger else ""
            others = (
                "" if job == "build" else cell(against, job, each, size) for each in ("restriction", "deck")
            )
            yield interface, usual, cell(against, job, "usual", 1), grown, *others
    if arguments.site:
        for line in run(TOOLS.parent, "site_bench.py", arguments.site).splitlines():
            yield "Site", *line.split("\t")


if __name__ == "__main__":
    parser = ArgumentParser(description="Time each feature through each interface.")
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"of play, {', '.join(JOBS)} (default: all)")
    parser.add_argument(
        "--against", type=lambda path: Path(path).resolve(), help="a checkout to compare with"
    )
    parser.add_argument("--site", type=lambda path: Path(path).resolve(), help="a built site to time too")
    print(
        "| Interface | Job | Usual | Larger | With a restriction | Another deck |\n|---|---|---|---|---|---|"
    )
    for row in rows(parser.parse_args()):
        print(f"| {' | '.join(row)} |", flush=True)
