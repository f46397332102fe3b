import os
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from booty.cli import main
from booty.publish.build.sources import BOOK, named
from booty.publish.notebooks.places import places
from tests.site.running import get, server


def test_the_lab_opens_on_copies_keeps_edits_and_asks_for_its_token(tmp_path):
    folder = tmp_path / "booty-notebooks"
    folder.mkdir()
    (folder / "battle-explorer.ipynb").write_text("my own work")
    with server([sys.executable, "-m", "booty", "lab", "--no-browser", "--port=0"], tmp_path) as url:
        assert get(url, "/api/contents")[0] == 403
        status, listing = get(url, f"/api/contents?{urlsplit(url).query}")
    assert status == 200
    assert "/lab/tree/welcome.ipynb" in url and "welcome.ipynb" in listing
    assert named(folder).keys() == {*named(BOOK / "notebooks"), *places().values()}
    assert (folder / "battle-explorer.ipynb").read_text() == "my own work"


def test_a_file_is_no_folder_for_notebooks(capsys):
    assert main(["lab", __file__]) == 2
    assert "is a file" in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="the console is played by a process group")
def test_on_windows_ctrl_c_lets_jupyterlab_shut_down_in_its_own_time(tmp_path):
    (tmp_path / "jupyterlab.py").write_text(
        "import os, signal, time\n"
        "try:\n    os.killpg(0, signal.SIGINT)\n    time.sleep(60)\n"
        "except KeyboardInterrupt:\n    time.sleep(1)\n    print('shut down')\n"
    )
    code = (
        "import sys, booty.cli, booty.commands.lab as lab; lab._made = lambda: None; lab._trust = len; "
        "sys.platform = 'win32'; sys.exit(booty.cli.main(['lab']))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, start_new_session=True
    )
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, b"shut down")
