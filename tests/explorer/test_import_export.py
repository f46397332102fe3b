import base64
import json
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from booty import RULES_VERSION, battle, parse, ring
from booty.explorer import diagrams
from booty.formats.link import write_link
from booty.games import game_called
from tests.explorer.reader import RED_REGION, TWICE_HIT, Reader

FROZEN = json.loads((Path(__file__).parent / "frozen" / "version-1.json").read_text(encoding="utf-8"))
NAME = 'Győző "Ász" \\ <b>{x}</b> & #1'


def opened(link):
    return Reader(diagrams.full_page(game_called("ring"))).send("open-page", {"link": link})


def annotated_game():
    reader = Reader(RED_REGION, page=True).use("name", "S", NAME).play("G7@SW").use("comment", text=NAME)
    return reader.use("undo").play("G5@SE", "B4@NE").use("undo")


def test_a_link_brings_back_lines_names_comments_and_the_place():
    reader = annotated_game()
    again = opened(reader.link)
    assert again.page.select(".bx-moves") == reader.page.select(".bx-moves")
    assert again.state.history == reader.state.history
    assert NAME in again.use("jump", 1).status


def test_a_link_holds_an_impossible_draft():
    reader = Reader(RED_REGION, page=True).use("mode", "edit").use("change", ["colours.S", "B"])
    assert "More than one seat has blue." in opened(reader.link).status


def test_a_link_that_a_mail_program_wrapped_still_opens():
    link = annotated_game().link
    reader = Reader(TWICE_HIT).use("paste", text=f"https://example.org/x.html{link[:40]}\r\n{link[40:]}.")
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
    reader = opened(damage(annotated_game().link))
    assert message in reader.status
    assert reader.state == ring.deal(seed=1)
    assert reader.link is None


def test_names_stay_text_and_survive_a_record():
    reader = annotated_game().use("jump", 1)
    assert not reader.page.select("b b, p b")
    record = reader.use("save-record").delivered
    upload = base64.b64encode(record.encode("utf-16")).decode()
    for again in (
        Reader(TWICE_HIT).use("paste", text=record),
        Reader(TWICE_HIT).use("load-file", text=upload),
    ):
        assert again.state == reader.state
        assert again.page.select_one("[data-do=name]")["value"] == NAME
        assert again.use("save-record").delivered == record


def test_a_record_with_an_illegal_move_is_refused_whole():
    record = annotated_game().use("save-record").delivered.replace("B4@NE", "B4@SE")
    reader = Reader(TWICE_HIT).use("paste", text=record)
    assert "ine 8" in reader.status and "ring.beat" in reader.status
    assert reader.state == battle.parse(TWICE_HIT)


def test_a_position_is_copied_and_pasted_and_the_old_game_kept():
    line = Reader(TWICE_HIT).use("copy-position").delivered
    reader = Reader(RED_REGION).use("paste", text=f"\ufeff {line.lower()}\r\n")
    assert reader.state == battle.parse(TWICE_HIT)
    assert reader.use("bring-back").state == ring.parse(RED_REGION)


def test_an_impossible_pasted_position_opens_for_mending():
    reader = Reader(RED_REGION).use("paste", text="ring; hands S:R1,R9 E:R1; turn S")
    assert reader.page.select("[data-mode=edit]")
    assert "R9" in reader.status and "Red 1 appears 2 times" in reader.status


def test_a_saved_picture_is_svg_with_a_description():
    picture = ElementTree.fromstring(Reader(RED_REGION).use("save-picture", "svg").delivered)
    assert "NW is red, with strength 6." in picture.findtext("{*}desc")


def standings(reader):
    rows = reader.page.select("[aria-live] tbody tr")
    return [[cell.get_text() for cell in row] for row in rows]


def test_the_score_sheet_ranks_and_survives_a_reload():
    sheet = (
        Reader(diagrams.score_sheet(game_called("ring")))
        .use("score", ["name", "N"], NAME)
        .use("score", ["won", "S"])
    )
    sheet.use("score", ["match", 1]).use("score", ["won", "N"]).use("score", ["faults", ["S", 1]])
    assert standings(sheet)[:2] == [[NAME, "1", "1", "0", "0"], ["South", "2", "1", "0", "1"]]
    again = Reader(diagrams.score_sheet(game_called("ring"))).send("open-page", {"scores": sheet.scores})
    assert again.page == sheet.page
    assert standings(again.use("score", ["clear", None])) != standings(sheet)
    assert standings(again.use("score", ["bring-back", None])) == standings(sheet)


def test_the_score_counter_adds_up_sets_and_rows():
    counter = Reader(diagrams.score_sheet(game_called("battle")))
    for card in ("RGB", "RYP", "RPY", "YGB", "PGB"):
        counter.use("score", ["suit", card[0]]).use("score", ["card", card])
    assert "Player 1 scores 9: 5 for cards, 3 for sets and 1 for rows." in counter.page.get_text()
    counter.use("score", ["player", 1]).use("score", ["card", "PGB"]).use(
        "score", ["option", "card_points"], "2"
    )
    again = Reader(diagrams.score_sheet(game_called("battle"))).send("open-page", {"scores": counter.scores})
    assert "Player 1 scores 9: 8 for cards, 0 for sets and 1 for rows." in again.page.get_text()


@pytest.mark.parametrize("stored", ["{", "[]", '{"sheet": 1, "names": {}, "matches": [[1]], "match": 0}'])
def test_damaged_scores_get_a_message(stored):
    sheet = Reader(diagrams.score_sheet(game_called("ring"))).send("open-page", {"scores": stored})
    assert "damaged" in sheet.status
    assert sheet.scores is None


@pytest.mark.parametrize("sample", FROZEN["links"], ids=lambda sample: sample["name"])
def test_links_of_format_1_open_whole(sample):
    reader = opened(sample["link"])
    assert reader.state == parse(sample["position"])
    assert [text for text in sample["shows"] if text not in reader.page.get_text(" ")] == []


@pytest.mark.parametrize("sample", FROZEN["scores"], ids=lambda sample: sample["game"])
def test_scores_of_format_1_open_whole(sample):
    reader = Reader(diagrams.full_page(game_called(sample["game"]))).send(
        "open-page", {"scores": sample["stored"]}
    )
    text = reader.use("mode", "scores").page.get_text(" ")
    assert [part for part in sample["shows"] if part not in text] == []


def test_a_link_keeps_the_spaces_that_a_record_put_in_quotes():
    record = 'booty record 1\ngame: battle\nname 0: " Ági "\nstart: hands BGR / PYG; turn 0\n# " Hm "\n'
    reader = Reader(TWICE_HIT, page=True).use("paste", text=record)
    assert opened(reader.link).use("save-record").delivered == reader.use("save-record").delivered


def test_a_name_that_no_record_could_hold_is_refused_as_it_is_typed():
    reader = Reader(TWICE_HIT).use("name", "0", "Ági\x07")
    assert "one line of text" in reader.status
    assert "name 0" not in reader.use("save-record").delivered


def test_a_guessed_encoding_and_a_missing_end_are_told_as_replay_tells_them():
    record = "booty record 1\ngame: battle\nname 0: János\nstart: hands BGR / PYG; turn 0\n"
    reader = Reader(TWICE_HIT).use("load-file", text=base64.b64encode(record.encode("cp852")).decode())
    assert "read as Windows-1250. Check the names" in reader.status
    assert "may have been cut off" in reader.status


def test_a_repeated_move_does_not_escape_the_limit_on_moves(monkeypatch):
    played, play = [], battle.State.play
    link = write_link({"rules": 1, "start": TWICE_HIT, "moves": [[0, "BGR@1,0"]] * 5_000})
    monkeypatch.setattr(battle.State, "play", lambda state, move: played.append(move) or play(state, move))
    assert "damaged" in opened(link).status
    assert len(played) == 2
