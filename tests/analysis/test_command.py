"""`booty simulate`"""

import csv
import os
import re
import signal
import subprocess
import sys
import time

import pytest

from booty.cli import main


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


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGTERM)])
def test_an_interrupt_keeps_what_is_done(tmp_path, workers, stop):
    words = f"-m booty simulate ring --games 10000000 --bots uniform --workers {workers} --csv games.csv"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, *words.split()], cwd=tmp_path, start_new_session=True, **pipes
    ) as run:
        try:
            deadline = time.monotonic() + 120
            while not any(path.stat().st_size for path in tmp_path.iterdir()):
                assert run.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.05)
            assert not (tmp_path / "games.csv").exists()
            # A terminal sends Ctrl-C to the workers too.
            (os.killpg if stop == signal.SIGINT else os.kill)(run.pid, stop)
            out, err = run.communicate(timeout=120)
        finally:
            run.kill()
    with (tmp_path / "games.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert run.returncode == 128 + stop
    assert err == f"Interrupted after {len(rows):,} of 10,000,000 games.\n"
    assert out.startswith(f"Ring, {len(rows):,} games")
    assert [int(row["game"]) for row in rows] == list(range(len(rows)))
    assert rows[-1]["faults_W"].isdigit()
    assert [path.name for path in tmp_path.iterdir()] == ["games.csv"]
