"""One seed gives one game: today, in any process, and on any Python."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.engine.narrating import GAMES, playthrough

HERE = Path(__file__).parent


def recorded(name):
    return HERE / "playthroughs" / f"{name}.txt"


@pytest.mark.parametrize("name", GAMES)
def test_each_seat_sees_what_it_always_saw(name, as_recorded):
    as_recorded(recorded(name), playthrough(name))


def assert_plays_the_same(python, hash_seed):
    environment = os.environ | {"PYTHONHASHSEED": str(hash_seed), "PYTHONPATH": str(HERE.parent.parent)}
    done = subprocess.run([python, HERE / "narrating.py"], env=environment, capture_output=True, check=True)
    assert done.stdout.decode() == "".join(recorded(name).read_text(encoding="utf-8") for name in GAMES)


@pytest.mark.parametrize("hash_seed", [0, 1, 4242])
def test_the_hash_seed_decides_nothing(hash_seed):
    assert_plays_the_same(sys.executable, hash_seed)


def interpreter(version):
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for found in shutil.which(f"python{version}"), *sorted(pyenv.glob(f"versions/{version}.*/bin/python")):
        # A pyenv shim is on PATH even when its version is switched off.
        if found and subprocess.run([found, "-c", ""], capture_output=True).returncode == 0:
            return found
    return pytest.skip(f"Python {version} is neither on PATH nor in pyenv")


@pytest.mark.slow
@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13"])
def test_nor_does_the_version_of_python(version):
    assert_plays_the_same(interpreter(version), hash_seed=7)
