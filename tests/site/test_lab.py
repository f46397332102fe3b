import sys
from urllib.parse import urlsplit

from booty.cli import main
from booty.publish.sources import BOOK, named
from tests.site.running import get, server


def test_the_lab_opens_on_copies_keeps_edits_and_asks_for_its_token(tmp_path):
    folder = tmp_path / "booty-notebooks"
    folder.mkdir()
    (folder / "battle-explorer.ipynb").write_text("my own work")
    with server([sys.executable, "-m", "booty", "lab", "--no-browser", "--port=0"], tmp_path) as url:
        assert get(url, "/api/contents")[0] == 403
        status, listing = get(url, f"/api/contents?{urlsplit(url).query}")
    assert status == 200
    assert "ring-explorer.ipynb" in listing
    assert named(folder).keys() == named(BOOK / "notebooks").keys()
    assert (folder / "battle-explorer.ipynb").read_text() == "my own work"


def test_a_file_is_no_folder_for_notebooks(capsys):
    assert main(["lab", __file__]) == 2
    assert "is a file" in capsys.readouterr().err
