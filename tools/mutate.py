"""Mutation testing of both games' rules, on a copy of the tree.

Cosmic Ray makes the mutants. Its own runner would start pytest afresh for each, so here each is tried in
a forked process instead: first by what a reader sees, and only if that misses it, by the engine's tests.
Fails if a mutant survives that equivalent_mutants.toml does not account for.
"""

import argparse
import compileall
import importlib.util
import os
import resource
import shutil
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import hypothesis  # noqa: F401  Imported once here, and not in every fork.
import pytest
from mutation_making import Mutant, mutants_of
from mutation_reading import notebook_outputs, reader_sees_a_change

ROOT = Path(__file__).resolve().parent.parent
TARGETS = [
    file.relative_to(ROOT).as_posix()
    for pattern in ("booty/*/rules/*.py", "booty/*/referee.py")
    for file in sorted(ROOT.glob(pattern))
    if file.stem not in ("__init__", "options")
]
# The quickest to fail come first.
TESTS = [
    "tests/formats/test_cases.py",
    "tests/engine",
    "tests/variants/test_subclasses.py",
    "-k",
    "not hash_seed and not importing",
]
EQUIVALENT = Path(__file__).with_name("equivalent_mutants.toml")


def objects(check: Callable[[], bool], seconds: int) -> bool:
    """Whether a check finds fault, in a process of its own. A crash or an endless loop counts."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    status = 1
    try:
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
        for stream in sys.stdout, sys.stderr:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        status = int(check())
    finally:
        os._exit(status)


def tests_fail() -> bool:
    # Shrinking an example takes long, and a plain assert fails as well as a rewritten one.
    os.environ |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "HYPOTHESIS_PROFILE": "unshrunk"}
    return pytest.main([*TESTS, "-x", "--assert=plain", "--tb=no", "-p", "no:cacheprovider"]) != 0


def record_notebooks() -> bool:
    return not Path("outputs.txt").write_text(notebook_outputs(), encoding="utf-8")


def readers_object() -> bool:
    return reader_sees_a_change(TARGETS, Path("outputs.txt").read_text(encoding="utf-8"))


def fate(mutant: Mutant, with_tests: bool) -> str:
    path = Path(mutant.path)
    original = path.read_text(encoding="utf-8")
    Path(importlib.util.cache_from_source(mutant.path)).unlink(missing_ok=True)
    path.write_text(mutant.source, encoding="utf-8")
    try:
        if objects(readers_object, seconds=6):
            return "readers"
        return "tests" if with_tests and objects(tests_fail, seconds=60) else "survived"
    finally:
        path.write_text(original, encoding="utf-8")
        compileall.compile_file(path, force=True, quiet=1)


def enter_copy(folder: Path) -> None:
    for name in "booty", "notebooks", "tests":
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    os.chdir(folder)
    compileall.compile_dir(".", quiet=1)
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True
    if objects(record_notebooks, 60) or objects(readers_object, 6) or objects(tests_fail, 60):
        sys.exit("The examples, notebooks or tests fail with no mutant in place. Run `make test`.")


def summary(name: str, fates: Counter) -> str:
    real = fates.total() - fates["equivalent"]
    killed, seen = fates["readers"] + fates["tests"], fates["readers"]
    share = f"{seen / real:.1%}" if real else "-"
    return f"{name:34}{fates.total():8}{fates['equivalent']:11}{killed:8}{real - killed:9}{seen:9} {share:>6}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", default=TARGETS, metavar="FILE", help="default: all the rules")
    parser.add_argument("--matching", default="", metavar="TEXT", help="only mutants whose name has this")
    parser.add_argument("--no-tests", action="store_true", help="list all that a reader's pages miss")
    arguments = parser.parse_args()
    groups = tomllib.loads(EQUIVALENT.read_text(encoding="utf-8"))["equivalent"]
    excused = {name for group in groups for name in group["mutants"]}
    fates = {path: Counter() for path in arguments.files}
    with tempfile.TemporaryDirectory() as folder:
        enter_copy(Path(folder))
        for path in arguments.files:
            for mutant in mutants_of(path):
                if arguments.matching in mutant.name:
                    result = "equivalent" if mutant.name in excused else fate(mutant, not arguments.no_tests)
                    fates[path][result] += 1
                    if result in ("tests", "survived"):
                        print("SURVIVED" if result == "survived" else "tests only", mutant.name, flush=True)
    total = sum(fates.values(), Counter())
    print(f"\n{'':34} mutants equivalent  killed survived  by a reader's pages")
    print(*(summary(*row) for row in [*fates.items(), ("all", total)]), sep="\n")
    return 1 if total["survived"] else 0


if __name__ == "__main__":
    sys.exit(main())
