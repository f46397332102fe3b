"""The command, the site's set of files, and the links to them."""

import errno
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from sphinx.application import Sphinx

from booty.cli import main
from booty.publish.paper import write_all
from tests.formats.saving import booty
from tests.paper.reading import read


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    assert sorted(write_all(root / "print")) == sorted((root / "print").iterdir())
    return root


def test_the_site_gets_each_file_once_under_its_lasting_name(site):
    parts = ["cards", "cards-backs", "scores", "reference"]
    stems = ["ring-board", *(f"{game}-{part}" for game in ("ring", "battle") for part in parts)]
    editions = ["a4-en", "a4-hu", "letter-en", "letter-hu"]
    assert names(site / "print") == sorted(f"{stem}-{edition}.pdf" for stem in stems for edition in editions)
    contents = {path.read_bytes() for path in (site / "print").iterdir()}
    assert len(contents) == 36
    assert not any(b"/Type1" in content for content in contents), "a font that is not embedded"
    # ReportLab leaves transparency out of a picture's resources, and viewers then complain or ignore it.
    assert not any(b"/ExtGState" in content for content in contents)


def test_another_process_writes_the_same_bytes(site, tmp_path):
    command = [sys.executable, "-m", "booty", "print", "--paper", "Letter", "--language", "hu", "--backs"]
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    done = subprocess.run(command, cwd=tmp_path, env=elsewhere, capture_output=True, text=True, check=True)
    assert done.stderr == ""
    written = [tmp_path / line for line in done.stdout.splitlines()]
    assert sorted(written) == sorted((tmp_path / "print").iterdir())
    assert (len(written), sum("-backs-letter-hu" in path.name for path in written)) == (7, 2)
    for path in written:
        assert path.read_bytes() == (site / "print" / path.name).read_bytes(), path.name


@pytest.mark.parametrize(("language", "folder"), [("en", ""), ("hu", "hu")])
def test_the_download_tables_link_to_every_file_of_their_language(site, tmp_path, language, folder):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "print.rst").write_text(".. booty-downloads:: ring\n\n.. booty-downloads:: battle\n")
    settings = {
        "extensions": ["booty.publish.paper.downloads"],
        "root_doc": "docs/print",
        "language": language,
        "html_theme": "basic",
    }
    Sphinx(tmp_path, None, site / folder, tmp_path / "trees", "html", settings, status=None).build()
    page = site / folder / "docs" / "print.html"
    links = re.findall(r'href="([^"]+\.pdf)"', page.read_text(encoding="utf-8"))
    assert sorted((page.parent / link).resolve() for link in links) == sorted(
        path.resolve() for path in (site / "print").glob(f"*-{language}.pdf")
    )


def test_each_option_reaches_its_own_game(tmp_path):
    assert main(["print", str(tmp_path), "--option", "sevens=false", "--option", "Marker_Limit = 12"]) == 0
    for game, width, count in (("ring", 88, 34), ("battle", 15, 12)):
        pages = read(tmp_path / f"{game}-cards-a4-en.pdf")
        assert sum(len(page.pieces(width)) for page in pages) == count


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--option", "seven=false"], "Did you mean sevens?"),
        (["--option", "sevens"], "name=value"),
        (["--option", "sevens=true", "--option", "sevens=false"], "is given twice"),
        (["--option", "joker_faces=JWR,JWG"], "six jokers"),
        (["--game", "ring", "--option", "return_fire=true"], "not an option of this game"),
        (["cards.pdf"], "cards.pdf: name a folder"),
        (["notes"], "notes: name a folder"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("notes").write_text("mine")
    assert main(["print", *words]) == 2
    assert cause in capsys.readouterr().err
    assert (names(tmp_path), Path("notes").read_text()) == (["notes"], "mine")


def test_a_full_disk_leaves_the_older_file_whole(tmp_path, monkeypatch, capsys):
    older, write_bytes = tmp_path / "ring-cards-a4-en.pdf", Path.write_bytes
    older.write_bytes(b"older")

    def write_half(path, content):
        write_bytes(path, content[: len(content) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert main(["print", str(tmp_path), "--game", "ring"]) == 2
    assert capsys.readouterr().err == f"booty print: {older}: No space left on device\n"
    assert (names(tmp_path), older.read_bytes()) == ([older.name], b"older")


def test_a_read_only_file_is_named_and_nothing_is_written(tmp_path, capsys):
    older = tmp_path / "ring-scores-a4-en.pdf"
    older.write_bytes(b"older")
    older.chmod(0o444)
    assert main(["print", str(tmp_path), "--game", "ring"]) == 2
    assert capsys.readouterr().err == f"booty print: {older}: The file is read-only\n"
    assert (names(tmp_path), older.read_bytes()) == ([older.name], b"older")


def test_any_folders_name_can_be_listed_in_any_locale_with_its_control_codes_spelled_out(tmp_path):
    done = booty(
        "print", "Győző\x1b[2J", "--game=ring", cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode().startswith("Győző\\x1b[2J")
    for words in (["replay", "a\x1b[2J"], ["judge", "a", "b\x1b[2J"]):
        refused = booty(*words, cwd=tmp_path).stderr
        assert b"\\x1b[2J" in refused and b"\x1b" not in refused
