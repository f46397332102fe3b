import os
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from booty import BadInput, IllegalMove, ring
from booty.formats.record import Record, read_record, read_with_warnings, write_record
from tests.engine.playing import games, moments
from tests.formats.saving import SAVED_AS, booty, capped

START = "fields NW:R NE:R; hands S:G1,RR E:B2; turn S; colours S:G E:B N:Y W:R"
TYPED = f"""\
booty record 1
game: ring
options: lockout=none
name S: Győző
name E: „Ági” #2 – <b>\\n
start: {START}
# Two red fields.
1. RR@SW-SE  # A sweep – “bonus”!
2. B2@SE
"""
RECORD = Record(
    ring.parse(f"ring lockout=none; {START}").play("RR@SW-SE").play("B2@SE"),
    {"S": "Győző", "E": "„Ági” #2 – <b>\\n"},
    {0: "Two red fields.", 1: "A sweep – “bonus”!"},
)


def assert_same(record, expected):
    assert record == expected
    assert (record.state.start, record.state.history) == (expected.state.start, expected.state.history)


def one_line(most):
    letters = st.characters(exclude_categories=["Cc", "Cs"]) | st.sampled_from('" \t#\u00a0\u2028\ufeff')
    return st.text(letters, min_size=1, max_size=most)


@given(moments(), one_line(10), one_line(30), one_line(4))
def test_a_game_with_any_names_and_comments_comes_back_unchanged(state, name, first, last):
    record = Record(state, {state.seats[1]: name}, {0: first, len(state.history): last})
    text = write_record(record)
    for content in text, text.encode(), text.encode("utf-16"):
        assert_same(read_record(content), record)


@pytest.mark.parametrize("name", ['"Ági"', " Ági ", '" Ági "', '""', '" "', '"', "a: b", "booty record 1"])
def test_quotes_and_outer_spaces_are_kept(name):
    record = RECORD._replace(names={"W": name}, comments={0: name, 2: name})
    assert_same(read_record(write_record(record)), record)


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=list(SAVED_AS))
def test_any_way_of_saving_gives_the_same_record(save):
    assert_same(read_record(save(TYPED)), RECORD)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("booty record 1", "Game: Friday's final\n====\nBooty  Record\u00a01"),
        ("booty record 1\n", "booty record 1 # Two red\n# fields.\n"),
        ("game: ring", "GAME :Ring\nrules: 1"),
        ("name S:", "Name s :"),
        ("game: ring", "game：ring"),
        ("name S:", "name S："),
        ("  # A sweep", "　＃ A sweep"),
        ("lockout=none", "lockout=none, mode=free"),
        ("lockout=none", "mode = free;lockout=none,"),
        ("booty record 1", "Rules: as agreed\nStart: 19:00\nOptions: lockout=none\nbooty record 1"),
        (
            "booty record 1\ngame: ring\noptions: lockout=none",
            "options: lockout=none\nbooty record 1\ngame: ring",
        ),
        (TYPED, "name S: Győző\n" + TYPED.replace("name S: Győző\n", "")),
        ("2. B2@SE", "2. B2@SE\nResult: None yet."),
        (START, START.lower().replace(" ", "\u00a0")),
        (START, f"ring lockout=none; {START}"),
        (START, f"ring; {START}"),
        ("1. RR@SW-SE", "1)\trr @ se\u2013sw"),
        ("1. RR@SW-SE", "1: RR@SW-SE"),
        ("2. B2@SE", "B2@SE"),
        ("2. B2@SE", "2.B2@SE #"),
    ],
)
def test_typing_habits_change_nothing(clean, typed):
    text = TYPED.replace(clean, typed)
    assert_same(read_record(text.replace("# Two red fields.", "") if "# fields." in text else text), RECORD)


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("booty record 1\n", "", "This is not a game record"),
        ("booty record 1", "booty record 2", "Line 1: Version 2 is newer than this rulebook"),
        ("game: ring", "game: ring\nrules: 999", "Line 3: Version 999 is newer"),
        ("game: ring", "game: ring\nrules: one", 'Line 3: "one" is not a whole number'),
        ("booty record 1", "options: lockout=match\nbooty record 1", "Line 1: These options differ"),
        ("booty record 1", "option: lockout=none\nbooty record 1", "Line 1: .* Did you mean options?"),
        ("booty record 1", "rules: 99\nbooty record 1", "Line 1: Version 99 is newer"),
        ("2. B2@SE", "2. B2@SE\nresult: winners W; by fields", 'Line 10: .* lead to "none yet"'),
        ("game: ring\n", "", 'The record has no "game:" line.'),
        ("game: ring", "game: rink", 'Line 2: "rink" is not a game. Did you mean ring?'),
        ("options:", "option:", 'Line 3: "option" is not a line of a record. Did you mean options?'),
        ("lockout=none", "lockout=non", "Line 3: lockout: .* Did you mean none"),
        ("name E:", "name s:", 'Line 5: "name s" is given twice.'),
        ("name E:", "name X:", 'Line 5: "x" is not a seat.'),
        ("Győző", "x" * 101, "Line 4: .* at most 100 characters"),
        ("Győző", "\x1b[2J", "Line 4: .* is not one line of text"),
        ("Two red", "x" * 2001, "Line 7: .* at most 2000 characters"),
        ("G1,RR", "G1,G1,RR", "Line 6: hands.S: Green 1 appears 2 times"),
        (START, f"ring mode=teams; {START}", "Line 6: This position has other options"),
        (START, "battle; hands BGR / PYG; turn 0", 'Line 6: "battle" is not the name of this game'),
        ("2. B2@SE", "3. B2@SE", "Line 9: Move 2 should come here, not move 3."),
        ("2. B2@SE", "2. B2@ES", "Line 9: .* Did you mean B2@"),
        ("2. B2@SE", "2. B2@SE G1@SW", "Line 9: .* is not a Ring move"),
        ("2. B2@SE", "2. B2@SE\nThe end", 'Line 10: "The end" is not a Ring move'),
        ("2. B2@SE", "B2@SE\n" * 2000, "Line 2008: The record has more than 2000 moves."),
        ("2. B2@SE", f"2. B2@SE\n{TYPED}", "Line 10: A second record begins here."),
        ("2. B2@SE", "#" * 100_001, "Line 9: The text is longer than 100000 characters."),
        ("2. B2@SE", "\n" * 1_000_000, "The file is larger than 1000000 bytes."),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_names_its_line_and_cause(clean, typed, message):
    with pytest.raises(BadInput, match=f"^{message}"):
        read_record(TYPED.replace(clean, typed))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (TYPED.encode() + "# Ági".encode("cp1250"), "The text is damaged"),
        (f"{TYPED}# Győ".encode()[:-1], "The text is damaged"),
        (TYPED.encode("utf-16")[:-1], "The text is damaged"),
        (bytes(range(256)), "neither Unicode nor Windows-1250"),
        (b"", "not a game record"),
        (None, "null is not text"),
    ],
    ids=range(6),
)
def test_bytes_that_might_be_misread_are_refused(content, message):
    with pytest.raises(BadInput, match=message):
        read_record(content)


def test_a_file_in_the_old_code_page_may_end_on_an_accent():
    assert read_record(f"{TYPED}# Kávé".encode("cp1250")).comments[2] == "Kávé"


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_encoding_is_named_only_if_it_is_not_unicode(way, capsys):
    read_record(SAVED_AS[way](TYPED))
    assert ("read as Windows-1250" in capsys.readouterr().err) == (way == "windows-1250")


def test_a_record_ends_with_its_result():
    assert write_record(RECORD).endswith("\nresult: none yet\n")
    finished = RECORD._replace(state=RECORD.state.play("G1@SW"))
    assert write_record(finished).endswith("\nresult: winners W; by fields\n")
    assert read_with_warnings(write_record(RECORD)) == (RECORD, [])


@given(games, st.floats(0, 1, exclude_max=True))
def test_a_record_that_was_cut_anywhere_is_whole_refused_or_doubted(states, share):
    text = write_record(Record(states[-1], {}, {}))
    with suppress(BadInput):
        record, warnings = read_with_warnings(text[: int(share * len(text))])
        assert record.state == states[-1] or "cut off" in str(warnings[0])
    *lines, _, check, result = text.splitlines()
    with pytest.raises(BadInput, match="Some may be missing"):
        read_record("\n".join([*lines, check, result]))


def test_an_illegal_move_gives_its_line_and_rule():
    with pytest.raises(IllegalMove, match=r"^Line 9: East cannot reach SW.*\(ring.reach\)$") as error:
        read_record(TYPED.replace("B2@SE", "B2@SW"))
    assert (error.value.line, error.value.rule) == (9, "ring.reach")


@pytest.mark.parametrize(
    "parts",
    [
        {"names": {"S": "a\nb"}},
        {"names": {0: "a"}},
        {"comments": {1: "a\rb"}},
        {"comments": {3: "Too late."}},
    ],
)
def test_what_would_not_come_back_is_not_written(parts):
    with pytest.raises(BadInput):
        write_record(RECORD._replace(**parts))


STORY = """\
Ring (lockout=none)
South: Győző
East: „Ági” #2 – <b>\\n

     # Two red fields.
  1. Győző plays a joker, red on SW and red on SE.
     The ring is swept in red.
     Győző earns a bonus point.
     # A sweep – “bonus”!
  2. „Ági” #2 – <b>\\n plays blue 2 on SE.

The record stops before the end: Győző is to move.
"""


def replay(*words, encoding="utf-8", **options):
    return booty("replay", *words, env=os.environ | {"PYTHONIOENCODING": encoding}, **options)


def test_replay_tells_the_story_and_says_when_it_guessed_the_encoding(tmp_path):
    (tmp_path / "game.txt").write_bytes(TYPED.encode("cp1250"))
    done = replay(tmp_path / "game.txt")
    assert (done.returncode, done.stdout.decode().splitlines()) == (0, STORY.splitlines())
    assert b"read as Windows-1250" in done.stderr
    assert b"may have been cut off" in done.stderr


def test_replay_ends_with_the_result_in_any_locale():
    done = replay("-", given=f"{TYPED}3. G1@SW".encode(), encoding="ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Győző plays green 1" in done.stdout.decode()
    assert done.stdout.strip().endswith(b"Red wins for West.")


def test_replay_never_tells_a_shortened_game():
    done = replay("-", given=TYPED.replace("B2@SE", "B2@SW").encode())
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"Line 9: East cannot reach SW" in done.stderr and b"(ring.reach)" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_replay_refuses_a_file_without_end():
    done = replay("/dev/zero", preexec_fn=capped)
    assert done.returncode == 2 and b"larger than 1000000 bytes" in done.stderr
