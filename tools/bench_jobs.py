"""The jobs that tools/bench.py times. They use only what the manual shows, so that they run on a release too.

    python tools/bench_jobs.py JOB RULES SIZE

prints the seconds that one job takes.
"""

import json
import subprocess
import sys
import time
from itertools import permutations
from pathlib import Path
from random import Random
from statistics import median

import booty
from booty import battle
from booty.analysis import bots
from booty.formats.record import Record, read_record, write_record

# Five colours with twins, unlike the deck that the bots were tuned on.
_CARDS = [*map("".join, permutations("RGBKT", 3))][::2] * 2 + ["JWK", "JTW", "JWW"] * 2
FLAGS = {
    "usual": [],
    "restriction": [f"--rules={Path(sys.argv[0]).resolve()}:MustCapture"],
    "deck": [f"--option=cards={','.join(_CARDS)}"],
}


class MustCapture(battle.Rules):
    @booty.restriction("house.capture", "Capture if you can")
    def captures(self, view, move):
        """If you can capture a card, you must."""
        return any(effect.kind == "captured" for effect in view.explain(move).effects)


def rules_called(name):
    return (
        MustCapture()
        if name == "restriction"
        else battle.Rules(**{"cards": _CARDS} if name == "deck" else {})
    )


def played(rules, moves, seed):
    state, rng = battle.deal(rules_called(rules), seed=seed), Random(seed)
    for _ in range(moves):
        state = state.play(bots.uniform(state.view(state.turn), rng))
    return state


def on_games(work):
    """A job on a game of 6 moves, or of 60. Each round has another game, under rules with empty caches."""

    def job(rules, size):
        return median(timed(work, played(rules, 6 * size, seed)) for seed in range(9))

    return job


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def command(*words):
    run = [sys.executable, "-m", "booty", *map(str, words)]
    return timed(lambda: subprocess.run(run, check=True, capture_output=True))


def verdicts(state):
    return [
        state.explain(battle.Move(card, cell)) for card in state.hand(state.turn) for cell in state.open_cells
    ]


def tap(rules, size):
    explorer = booty.explore(played(rules, 0, 0))
    return median(timed(setattr, explorer, "position", played(rules, 6 * size, seed)) for seed in range(9))


def search(rules, size):
    views = (played(rules, 20, seed).view(0) for seed in range(3))
    return median(timed(bots.search, view, Random(0), 30 * size) for view in views)


def judge(rules, size):
    states = [played(rules, 6, seed) for seed in range(100)]
    lines = (json.dumps({"game": "battle", "position": state.to_json()}) for state in states * size)
    Path("requests").write_text("\n".join(lines))
    return command("judge", "requests", *FLAGS[rules])


def record_command(name):
    def job(rules, size):
        Path("game").write_text(write_record(Record(played(rules, 6 * size, 1), {}, {})), "utf-8")
        return command(name, "game", *FLAGS[rules] * (rules == "restriction"))

    return job


def compare(rules, size):
    return command("compare", "battle", f"--games={10 * size}", "--option=must_hit=true", *FLAGS[rules])


def printing(rules, size):
    larger = [f"--option=cards={','.join(_CARDS * 3)}"] if size > 1 else []
    return command("print", "kit", "--game=battle", *FLAGS[rules], *larger)


def build(rules, size):
    """After another variant's build, so that all is cached that does not depend on the rules."""
    command("build", "site", "--option=hand_size=5")
    return command("build", "site", *FLAGS[rules] or ["--option=must_hit=true"])


def find(rules, size):
    def captures(_, verdict):
        return [effect.kind for effect in verdict.effects].count("captured") == 2

    return median(
        timed(lambda n: booty.find(rules_called(rules), captures, seed=n), seed) for seed in range(3)
    )


def save_and_read(state):
    return read_record(write_record(Record(state, {}, {})), rules=type(state.rules))


# For each job: its interface, what it is at the usual size, what the larger size is, and the function.
JOBS = {
    "verdicts": ("Python", "a hand's verdicts after 6 moves", "60 moves", on_games(verdicts)),
    "record": ("Python", "write and read a record of 6 moves", "60 moves", on_games(save_and_read)),
    "sample": (
        "Python",
        "a sample after 6 moves",
        "60 moves",
        on_games(lambda s: s.view(0).sample(Random(0))),
    ),
    "search": ("Python", "a search of 30 playouts", "300 playouts", search),
    "find": ("Python", "find a double capture", "", find),
    "tap": ("JupyterLab", "the kernel's answer after 6 moves", "60 moves", tap),
    "judge": ("Command", "`judge`, 100 requests", "1,000 requests", judge),
    "replay": ("Command", "`replay`, 6 moves", "60 moves", record_command("replay")),
    "review": ("Command", "`review`, 6 moves", "60 moves", record_command("review")),
    "simulate": (
        "Command",
        "`simulate`, 20 games",
        "200 games",
        lambda rules, size: command("simulate", "battle", f"--games={20 * size}", *FLAGS[rules]),
    ),
    "compare": ("Command", "`compare` with `must_hit`, 10 games", "100 games", compare),
    "print": ("Command", "`print`, 66 cards", "198 cards", printing),
    "build": ("Command", "`build` of a variant, warm cache", "", build),
}

if __name__ == "__main__":
    name, rules, size = sys.argv[1:]
    print(JOBS[name][-1](rules, int(size)))
