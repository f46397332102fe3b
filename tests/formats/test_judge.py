import gc
import json
import subprocess
import sys
from itertools import repeat

import pytest

from booty.formats.judge import answers
from tests.formats.saving import BOOTY, SAVED_AS, booty, capped

POSITION = '"position": {"table": {"0,0": {"card": "RGY"}}, "hands": [["BGR"], ["PYG"]], "turn": 0}'
REQUEST = f'{{"name": "Győző", "game": "battle", {POSITION}, "moves": ["BGR@-1,0"]}}'
GOOD = f"{REQUEST}\n".encode()


def judged(content):
    return list(answers([content]))


def with_key(text):
    return f'{{"game": "battle", {POSITION}, {text}}}'.encode()


def test_an_answer_has_the_position_the_legal_moves_and_the_outcome():
    (reply,) = judged(GOOD)
    assert reply["position"]["table"] == {
        "-1,0": {"card": "BGR", "hits": 0},
        "0,0": {"card": "RGY", "hits": 2},
    }
    assert len(reply["legal"]) == 6 and reply["outcome"] is None


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=list(SAVED_AS))
def test_any_way_of_saving_gives_the_same_answers_even_a_byte_at_a_time(save):
    content = save(f"{REQUEST}\n" * 2)
    assert judged(content) == list(answers(bytes([byte]) for byte in content)) == judged(GOOD) * 2


@pytest.mark.parametrize(
    "line",
    [
        REQUEST.lower(),
        REQUEST.upper(),
        REQUEST.replace(" ", "\u00a0"),
        REQUEST.replace("-", "\u2013"),
        REQUEST.replace("BGR@-1,0", " bgr @ \u22121, 0\t"),
        REQUEST.replace('"', "”"),
        REQUEST.replace("BGR@-1,0", "ＢＧＲ＠－１，０"),
        REQUEST.replace('"turn": 0', '"turn": 0.0'),
        REQUEST.replace("Győző", "„Győző”").replace(" ", "\u00a0"),
        REQUEST.replace('"Győző"', "9" * 5000),
        REQUEST.replace("Győző", "[" * 200),
        with_key('"moves": ["BGR@-1,0"], "position_id": 1, "rule": 2, "notes": 3, "expect": 4').decode(),
    ],
    ids=range(12),
)
def test_typing_habits_and_ignored_keys_change_nothing(line):
    assert judged(line.encode()) == judged(GOOD)


BAD_LINES = [
    (b"My requests", 'not JSON: it goes wrong at "My requests"'),
    (GOOD[:-20], "not JSON"),
    (b'{"game": "ring"', "ends too soon"),
    (GOOD.strip() * 2, "not JSON: it goes wrong at"),
    (b"[1]", "is not a request"),
    (b"null", "null is not a request"),
    (b"{}", 'has no "game"'),
    (b'{"game": "ring"}', 'has no "position"'),
    (b'{"game": "rign", "position": {}}', "Did you mean ring?"),
    (b'{"game": ["ring"], "position": {}}', "is not a game"),
    (b'{"game": "ring", "position": "turn S"}', "is not a map"),
    (with_key('"moves": "BGR@1,0"'), 'moves: "BGR@1,0" is not a list'),
    (with_key('"moves": 0'), "moves: 0 is not a list"),
    (with_key('"moves": ["BGR@1,0", 7]'), "moves.1: 7 is not a Battle move"),
    (with_key('"moves": ["BGR@\u00ad1,0"]'), "is not a cell"),
    (with_key('"moves": ["BGR@1 0,0"]'), "is not a cell"),
    (with_key('"moves": ["\\ud800"]'), '"?" is not a Battle move'),
    (with_key(f'"moves": {json.dumps(["BGR@1,0"] * 2001)}'), "at most 2000"),
    (with_key('"moves": [], "moves": ["BGR@1,0"]'), '"moves" is given twice'),
    (with_key('"moves": [], "Moves": ["BGR@1,0"]'), '"moves" is given twice'),
    (with_key('"move": ["PYG@1,0"]'), 'no "move". Did you mean "moves"?'),
    (with_key('"Option": {"return_fire": true}'), 'no "option". Did you mean "options"?'),
    (with_key('"rules": {"return_fire": true}'), 'no "rules". Did you mean "options"?'),
    (with_key('"optoins": {"return_fire": true}'), 'no "optoins". Did you mean "options"?'),
    (with_key('"mvoes": ["PYG@1,0"]'), 'no "mvoes". Did you mean "moves"?'),
    (with_key('"opts": {}'), 'no "opts". Did you mean "options"?'),
    (b'{"gmae": "ring", "position": {}}', 'no "gmae". Did you mean "game"?'),
    (b'{"game": "ring", "postion": {}}', 'no "postion". Did you mean "position"?'),
    ('{"name": "Győ'.encode()[:-1], "not JSON"),
    (with_key('"options": []'), "is not a map of options"),
    (with_key('"options": {"returnfire": true}'), "Did you mean return_fire?"),
    (with_key('"options": {"return_fire": "false"}'), "is not a value of this option"),
    (with_key('"options": {"marker_limit": NaN}'), "marker_limit: nan is not a whole number"),
    (with_key(f'"options": {{"marker_limit": {"9" * 5000}}}'), "marker_limit: … is not a whole number"),
    (with_key('"options": {"marker_limit": 2.5}'), "marker_limit: 2.5 is not a whole number"),
    (b"[" * 50_000, "nested more than 50 deep"),
    (b'"' + b'\\"' * 45_000, "not JSON"),
    (b"x" * 100_001, "longer than 100000 characters"),
    (b"\x81\x98\xf1", "neither Unicode nor Windows-1250"),
    (b"My \x00\x00", "not JSON"),
]


@pytest.mark.parametrize(("line", "cause"), BAD_LINES, ids=range(len(BAD_LINES)))
def test_a_bad_line_gets_its_number_and_cause_and_spoils_no_other(line, cause):
    first, good, last = judged(line + b"\n" + GOOD + line)
    assert first["error"].startswith("Line 1: ") and cause in first["error"] and len(first["error"]) < 400
    assert [good] == judged(GOOD)
    assert last["error"].startswith("Line 3: ")


def test_a_line_in_the_old_code_page_is_read_and_its_encoding_named(capsys):
    assert judged(GOOD + REQUEST.replace("-", "\u2013").encode("cp1250")) == judged(GOOD) * 2
    [note] = capsys.readouterr().err.splitlines()
    assert note.startswith("Line 2: ") and "Windows-1250" in note


def test_memory_does_not_grow_with_the_input():
    blocks = []
    for number, _ in enumerate(answers(repeat(GOOD + b"?\n", 1000)), 1):
        if number in (200, 2000):
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    # Keeping anything at all from each good line, or each bad one, would add 900 blocks.
    assert blocks[1] - blocks[0] < 450


def test_the_command_reads_a_file_or_a_pipe_and_its_status_tells_of_errors(tmp_path):
    (tmp_path / "requests.jsonl").write_bytes(GOOD + with_key('"moves": ["PYG@1,0"]'))
    from_file = booty("judge", tmp_path / "requests.jsonl")
    assert from_file.returncode == 0
    assert [next(iter(json.loads(line))) for line in from_file.stdout.splitlines()] == ["position", "refused"]
    piped = booty("judge", given=f"?\n{REQUEST}\n".encode("utf-16"))
    assert (piped.returncode, piped.stderr) == (2, b"")
    assert piped.stdout.splitlines()[1] == from_file.stdout.splitlines()[0]
    missing = booty("judge", tmp_path / "missing.jsonl")
    assert missing.returncode == 2 and b"missing.jsonl: No such file" in missing.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_the_command_answers_each_line_before_the_next_arrives(encoding):
    with subprocess.Popen([*BOOTY, "judge"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as judge:
        for line, key in ("\ufeff{}", "error"), (REQUEST, "legal"):
            judge.stdin.write(f"{line}\r\n".encode(encoding))
            judge.stdin.flush()
            assert key in json.loads(judge.stdout.readline())


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_a_line_larger_than_memory_is_refused_and_the_next_answered():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*BOOTY, "judge"], preexec_fn=capped, **pipes) as judge:
        judge.stdin.writelines(repeat(b"[" * 1_000_000, 350))
        refused, answered = map(json.loads, judge.communicate(b"\n" + GOOD)[0].splitlines())
    assert "longer than" in refused["error"] and "legal" in answered
