"""`booty simulate`"""

import csv
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from booty.cli import main
from booty.commands.pool import Pool


def test_the_result_is_the_same_for_any_number_of_workers(tmp_path, capsys):
    results = []
    for workers in ("1", "3"):
        path = tmp_path / f"{workers}.csv"
        words = (
            "simulate ring --option mode=secret --games 12 --bots search:5,greedy,careful,uniform --rotate"
        )
        assert main([*words.split(), "--workers", workers, "--csv", str(path)]) == 0
        results.append((capsys.readouterr(), path.read_text()))
    assert results[0] == results[1]
    (out, err), sheet = results[0]
    assert out.startswith("Ring, 12 games, seed 0\n")
    assert "Options: mode=secret" in out
    assert re.search(r"search:5 +[0-9.]+% +[0-9.]+% to [0-9.]+%", out)
    assert (err, len(sheet.splitlines())) == ("", 13)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("rign", "Did you mean ring?"),
        ("ring --option lockout=never", "lockout"),
        ("battle --option mode=teams", "not an option of this game"),
        ("battle --players 3 --bots greedy,uniform", "one for each of the 3"),
        ("ring --workers 0", "workers must be"),
        ("ring --games 100000000 --workers 1 --csv missing/games.csv", "missing/games.csv: No such file"),
        ("ring --games 100000000 --workers 1 --csv .", "not a file"),
    ],
)
def test_bad_input_is_refused_before_any_game(words, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["simulate", *words.split()]) == 2
    out, err = capsys.readouterr()
    assert cause in err
    assert not out


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs process groups, and /proc")


@contextmanager
def long_run(folder, workers):
    """Gives the command once it has written some rows, with its workers."""
    words = f"-m booty simulate ring --games 10000000 --bots uniform --workers {workers} --csv games.csv"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # Under nohup it would start out ignoring a hang-up.
    apart = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)}
    with psutil.Popen([sys.executable, *words.split()], cwd=folder, **apart, **pipes) as run:
        try:
            while not has_written(run, folder):
                assert run.poll() is None
                time.sleep(0.05)
            yield run, [child for child in run.children() if "popen_loky" in " ".join(child.cmdline())]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)


def has_written(run, folder):
    with suppress(FileNotFoundError):  # It closes other files meanwhile.
        files = Path(f"/proc/{run.pid}/fd").iterdir()
        return any(file.readlink().parent == folder and file.stat().st_size for file in files)


@on_linux
@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGTERM)])
def test_an_interrupt_keeps_what_is_done(tmp_path, workers, stop):
    with long_run(tmp_path, workers) as (run, _):
        assert not (tmp_path / "games.csv").exists()
        # A terminal sends Ctrl-C to the workers too.
        (os.killpg if stop == signal.SIGINT else os.kill)(run.pid, stop)
        out, err = run.communicate(timeout=120)
    with (tmp_path / "games.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert run.returncode == 128 + stop
    assert err == f"Interrupted after {len(rows):,} of 10,000,000 games.\n"
    assert out.startswith(f"Ring, {len(rows):,} games")
    assert [int(row["game"]) for row in rows] == list(range(len(rows)))
    assert rows[-1]["faults_W"].isdigit()
    assert [path.name for path in tmp_path.iterdir()] == ["games.csv"]


@on_linux
@pytest.mark.parametrize(
    ("victim", "stop"),
    [("worker", "SIGKILL"), ("parent", "SIGKILL"), ("parent", "SIGHUP"), ("parent", "SIGTERM")],
)
def test_a_killed_run_leaves_the_older_file_and_nothing_else(tmp_path, victim, stop):
    (tmp_path / "games.csv").write_text("older")
    with long_run(tmp_path, 2) as (run, workers):
        assert len(workers) == 2
        (workers[0] if victim == "worker" else run).send_signal(getattr(signal, stop))
        # The workers share these pipes, which close only when the last of them has gone.
        _, err = run.communicate(timeout=120)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("games.csv", "older")]
    assert "Traceback" not in err
    if victim == "worker":
        assert run.returncode == 1
        assert "games.csv was left as it was" in err and "A worker process died" in err


@on_linux
@pytest.mark.parametrize("module", ["argparse", "booty.core.i18n", "booty.games", "tqdm"])
def test_ctrl_c_during_start_up_prints_nothing(module):
    code = f"""if True:
        import os, runpy, signal, sys
        signal.signal(2, signal.default_int_handler)  # A job in the background starts out ignoring it.
        def interrupt(event, details):
            if event == "import" and details[0] == {module!r}:
                os.kill(os.getpid(), 2)
        sys.addaudithook(interrupt)
        runpy.run_module("booty", run_name="__main__")"""
    done = subprocess.run([sys.executable, "-c", code, "simulate", "ring"], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


def test_a_pool_leaves_no_thread_behind_to_race_with_the_exit():
    before = set(threading.enumerate())
    for _ in range(5):
        with Pool(2) as pool:
            assert pool.submit(abs, -1).result() == 1
        assert set(threading.enumerate()) <= before
