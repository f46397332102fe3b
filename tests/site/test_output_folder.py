import json

import pytest

from booty import BadInput
from booty.publish.build import output_folder
from booty.publish.build.output_folder import LEDGER, checksum, deliver, offer
from booty.publish.build.sources import named


@pytest.fixture
def edition(tmp_path_factory):
    def make(texts):
        folder = tmp_path_factory.mktemp("edition")
        write(folder, texts)
        return named(folder)

    return make


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def contents(folder):
    return {name: file.read_text() for name, file in named(folder).items()}


def test_a_new_edition_replaces_ours_and_leaves_the_rest(edition, tmp_path):
    write(tmp_path, {"CNAME": "mine", "docs/notes.txt": "mine"})
    deliver(edition({"index.html": "1", "docs/old.html": "1", "gone/page.html": "1"}), tmp_path)
    deliver(edition({"index.html": "2"}), tmp_path)
    assert contents(tmp_path) == {"CNAME": "mine", "docs/notes.txt": "mine", "index.html": "2"}
    assert not (tmp_path / "gone").exists()


@pytest.mark.parametrize("theirs", ["docs/page.html", "docs", "docs/page.html/inside"])
def test_with_a_file_in_the_way_nothing_is_written(edition, tmp_path, theirs):
    write(tmp_path, {theirs: "mine"})
    with pytest.raises(BadInput, match=r"(?s)in the way.*docs"):
        deliver(edition({"a.html": "1", "docs/page.html": "1"}), tmp_path)
    assert contents(tmp_path) == {theirs: "mine"}
    assert not (tmp_path / LEDGER).exists()


def test_a_file_of_ours_that_was_edited_is_neither_replaced_nor_removed(edition, tmp_path):
    deliver(edition({"index.html": "1"}), tmp_path)
    write(tmp_path, {"index.html": "edited"})
    with pytest.raises(BadInput, match=r"index\.html"):
        deliver(edition({"index.html": "2"}), tmp_path)
    deliver(edition({"other.html": "2"}), tmp_path)
    assert contents(tmp_path) == {"index.html": "edited", "other.html": "2"}


def test_their_file_stays_theirs_though_it_once_equalled_ours(edition, tmp_path):
    write(tmp_path, {"robots.txt": "same"})
    deliver(edition({"robots.txt": "same"}), tmp_path)
    deliver(edition({}), tmp_path)
    assert contents(tmp_path) == {"robots.txt": "same"}


def test_nothing_is_written_through_a_link(edition, tmp_path):
    write(tmp_path, {"elsewhere/page.html": "mine", "out/keep": ""})
    (tmp_path / "out/docs").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(BadInput, match="in the way"):
        deliver(edition({"docs/new.html": "1"}), tmp_path / "out")
    assert contents(tmp_path / "elsewhere") == {"page.html": "mine"}


def test_a_ledger_cannot_reach_out_of_its_folder(edition, tmp_path):
    write(tmp_path, {"diary": "mine"})
    entries = [[name, checksum(tmp_path / "diary")] for name in ("../diary", str(tmp_path / "diary"))]
    write(tmp_path, {f"out/{LEDGER}": json.dumps({"format": 1, "files": entries})})
    deliver(edition({}), tmp_path / "out")
    assert contents(tmp_path) == {"diary": "mine"}


@pytest.mark.parametrize("ledger", ["", "[]", '{"files": [1]}'])
def test_with_a_damaged_ledger_nothing_counts_as_ours(edition, tmp_path, ledger):
    deliver(edition({"index.html": "1"}), tmp_path)
    write(tmp_path, {LEDGER: ledger})
    with pytest.raises(BadInput, match="in the way"):
        deliver(edition({"index.html": "2"}), tmp_path)


def test_a_delivery_that_was_cut_short_does_not_block_the_next(edition, tmp_path, monkeypatch):
    deliver(edition({"a": "1", "b": "1"}), tmp_path)
    write_whole = output_folder.write_whole

    def until_b(file, content):
        if file.name == "b":
            raise KeyboardInterrupt
        write_whole(file, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(output_folder, "write_whole", until_b)
        deliver(edition({"a": "2", "b": "2"}), tmp_path)
    assert contents(tmp_path) == {"a": "2", "b": "1"}
    deliver(edition({"a": "3", "b": "3"}), tmp_path)
    assert contents(tmp_path) == {"a": "3", "b": "3"}


def test_an_offer_updates_only_what_the_reader_has_not_touched(edition, tmp_path):
    assert offer(edition({"edited": "1", "untouched": "1", "data/deleted": "1"}), tmp_path) == []
    write(tmp_path, {"edited": "mine", "own": "mine"})
    (tmp_path / "data/deleted").unlink()
    newer = edition({"edited": "2", "untouched": "2", "data/deleted": "2", "own": "2"})
    for _ in range(2):
        assert offer(newer, tmp_path) == ["edited", "own"]
        assert contents(tmp_path) == {"edited": "mine", "own": "mine", "untouched": "2", "data/deleted": "2"}
