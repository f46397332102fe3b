import base64
import json
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from booty import RULES_VERSION, battle, parse, ring
from booty.formats.link import write_link
from booty.formats.record import read_record
from tests.explorer.reader import RED_REGION, TWICE_HIT, Browser, Reader, played

FROZEN = json.loads((Path(__file__).parent / "frozen" / "version-1.json").read_text(encoding="utf-8"))
NAME = 'Győző "Ász" \\ <b>{x}</b> & #1'


def opened(link):
    return Browser().tab("ring", link)


def annotated_game():
    reader = Reader(RED_REGION).menu("players").use("name", "S", NAME).close().play("G7@SW")
    reader.menu("moves").use("comment", text=NAME).close()
    return reader.use("undo").play("G5@SE", "B4@NE").use("undo")


def test_a_link_brings_back_lines_names_comments_and_the_place():
    reader = annotated_game()
    again = opened(reader.share("copy-link"))
    assert again.page.select(".bx-moves") == reader.close().page.select(".bx-moves")
    assert again.state.history == reader.state.history
    assert NAME in again.use("jump", 1).status


def test_a_link_holds_an_impossible_draft():
    reader = Reader(RED_REGION).set_up().use("change", ["colours.S", "B"])
    assert "More than one seat has blue." in opened(reader.share("copy-link")).status


def test_a_link_that_a_mail_program_wrapped_still_opens():
    link = annotated_game().share("copy-link")
    reader = Reader(TWICE_HIT).load(f"https://example.org/x.html{link[:40]}\r\n{link[40:]}.")
    assert reader.state == opened(link).state


def bomb():
    packed = zlib.compress(b'{"a":"' + b"x" * 5_000_000 + b'"}')
    return "#game=1." + base64.urlsafe_b64encode(packed).decode()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda link: link[:-7], "damaged"),
        (lambda link: link[:30] + link[30:].swapcase(), "damaged"),
        (lambda link: "#game=", "damaged"),
        (lambda link: bomb(), "damaged"),
        (lambda link: write_link({"rules": 1, "start": RED_REGION, "x": [[]] * 2_000_000}), "damaged"),
        (lambda link: link + "A" * 20_000, "longer than"),
        (lambda link: link.replace("=1.", "=2."), "later edition"),
        (lambda link: write_link({"rules": RULES_VERSION + 1, "start": RED_REGION}), "later edition"),
        (lambda link: write_link({"rules": 1, "start": RED_REGION, "moves": 3}), "damaged"),
        (lambda link: write_link({"rules": 1, "start": RED_REGION, "moves": [[0, "G5@SW"]]}), "ring.beat"),
    ],
)
def test_a_bad_link_gets_a_message_and_is_not_written_over(damage, message):
    reader = opened(damage(annotated_game().share("copy-link")))
    assert message in reader.status
    assert reader.messages["address"]["failed"] and reader.games() == []


def test_names_stay_text_and_survive_a_record():
    reader = annotated_game().use("jump", 1).use("undo").use("jump", 2).use("redo")
    assert not reader.page.select("b b, p b")
    record = reader.share("save-record")
    upload = base64.b64encode(record.encode("utf-16")).decode()
    for again in (
        Reader(TWICE_HIT).load(record),
        Reader(TWICE_HIT).menu("load").use("load-file", text=upload),
    ):
        assert again.state == reader.state
        assert again.menu("players").page.select_one("[data-do=name]")["value"] == NAME
        assert again.share("save-record") == record


def test_a_record_with_an_illegal_move_is_refused_whole():
    record = annotated_game().share("save-record").replace("B4@NE", "B4@SE")
    reader = Reader(TWICE_HIT).load(record)
    assert "ine 8" in reader.status and "ring.beat" in reader.status
    assert reader.state == battle.parse(TWICE_HIT)


def test_a_position_is_copied_and_pasted_and_the_old_game_kept():
    line = Reader(TWICE_HIT).share("copy-position")
    reader = Reader(RED_REGION).load(f"\ufeff {line.lower()}\r\n")
    assert reader.state == battle.parse(TWICE_HIT)
    assert reader.resume(1).state == ring.parse(RED_REGION)


def test_an_impossible_pasted_position_opens_for_mending():
    reader = Reader(RED_REGION).load("ring; hands S:R1,R0 E:R1; turn S")
    assert reader.page.select("[data-mode=edit]")
    assert "R0" in reader.status and "Red 1 appears 2 times" in reader.status


def test_a_saved_picture_is_svg_with_a_description():
    picture = ElementTree.fromstring(Reader(RED_REGION).share("save-picture", "svg"))
    assert "NW is red, with strength 6." in picture.findtext("{*}desc")


def whole_text(tab):
    """Of the table, and of the page about the series if there is one."""
    table = tab.text
    return table + (tab.menu("series").text if "The series" in tab.menu().text else "")


@pytest.mark.parametrize("stored", [False, True], ids=["link", "stored"])
@pytest.mark.parametrize("sample", FROZEN["links"], ids=lambda sample: sample["name"])
def test_links_and_stored_games_of_format_1_open_whole(sample, stored):
    state = parse(sample["position"])
    browser = Browser(**{f"booty.game.{state.game.name}": sample["link"]} if stored else {})
    tab = browser.tab(state.game.name, "" if stored else sample["link"])
    shown = whole_text(tab)
    assert [text for text in sample["shows"] if text not in shown] == []
    assert tab.resume(-1).state == state


@pytest.mark.parametrize("sample", FROZEN["scores"], ids=lambda sample: sample["game"])
def test_scores_of_format_1_open_whole(sample):
    tab = Browser(**{f"booty.scores.{sample['game']}": sample["stored"]}).tab(sample["game"], scores=True)
    assert [part for part in sample["shows"] if part not in tab.text] == []


def test_a_record_holds_the_line_on_screen():
    end = played(ring.deal(seed=1), 99)
    reader = Reader(end).use("jump", 5)
    assert read_record(reader.share("save-record")).state.history == end.history
    reader.close().play(next(move for move in reader.legal_moves() if move != str(end.history[5].move)))
    assert read_record(reader.share("save-record")).state.history == reader.state.history


def test_a_link_keeps_the_spaces_that_a_record_put_in_quotes():
    record = 'booty record 1\ngame: battle\nname 0: " Ági "\nstart: hands BGR / PYG; turn 0\n# " Hm "\n'
    reader = Reader(TWICE_HIT).load(record)
    assert opened(reader.share("copy-link", "whole")).share("save-record") == reader.share("save-record")


def test_a_name_that_no_record_could_hold_is_refused_as_it_is_typed():
    reader = Reader(TWICE_HIT).menu("players").use("name", "0", "Ági\x07")
    assert "one line of text" in reader.status
    assert "name 0" not in reader.share("save-record")


def test_a_guessed_encoding_and_a_missing_end_are_told_as_replay_tells_them():
    record = "booty record 1\ngame: battle\nname 0: János\nstart: hands BGR / PYG; turn 0\n"
    reader = (
        Reader(TWICE_HIT)
        .menu("load")
        .use("load-file", text=base64.b64encode(record.encode("cp852")).decode())
    )
    assert "read as Windows-1250. Check the names" in reader.status
    assert "may have been cut off" in reader.status


def test_a_repeated_move_does_not_escape_the_limit_on_moves(monkeypatch):
    played, play = [], battle.State.play
    link = write_link({"rules": 1, "start": TWICE_HIT, "moves": [[0, "BGR@1,0"]] * 5_000})
    monkeypatch.setattr(battle.State, "play", lambda state, move: played.append(move) or play(state, move))
    assert "damaged" in opened(link).status
    assert len(played) == 2
