"""`--option` and `--rules` on the commands, with a designer's own file."""

import json
import pickle
from argparse import Namespace
from pathlib import Path

import pytest

from booty import battle
from booty.cli import main
from booty.formats.flags import edition_in
from booty.formats.record import Record, write_record
from booty.formats.rules_file import RulesFile, class_in, read_rules_file
from tests.engine.playing import played_out
from tests.paper.reading import read
from tests.variants.brawl import BRAWL

POSITION = {"table": {"0,0": {"card": "RGB"}}, "hands": [["BRY", "GYP"], ["PYG"]], "turn": 0}
HITS = "        return 2 if super().hits(card, target) else 0"
MISSED = """booty record 1
game: battle
{}start: table RGB@0,0; hands BRY GYP / PYG; turn 0
1. GYP@1,0
result: none yet"""


@pytest.fixture
def booty(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder with house.py, and gives its status and what it printed."""
    monkeypatch.chdir(tmp_path)
    Path("house.py").write_text(BRAWL, "utf-8")
    return lambda line: (main(line.split()), *capsys.readouterr())


def judged(booty, flags, *requests):
    lines = (json.dumps({"game": "battle", "position": POSITION} | each) for each in requests)
    Path("requests").write_text("\n".join(lines))
    return [json.loads(line) for line in booty(f"judge requests {flags}")[1].splitlines()]


def test_the_judge_starts_from_the_flags_and_a_request_has_the_last_word(booty):
    miss, ring = {"moves": ["GYP@1,0"]}, {"game": "ring", "position": {"hands": {"S": ["R7"]}, "turn": "S"}}
    requests = miss, miss | {"options": {"must_hit": False}}, {"moves": ["BRY@1,0"]}, ring
    refused, allowed, hit, other = judged(
        booty, "--option must_hit=true --option sevens=false --rules house.py:Brawl", *requests
    )
    assert refused["refused"]["rule"] == "battle.must-hit" and "legal" in allowed
    assert hit["position"]["table"]["0,0"]["hits"] == 2
    assert "not in the deck" in other["error"]


def test_a_variants_record_replays_with_its_file_alone(booty):
    end = played_out(battle.deal(class_in(read_rules_file("house.py:Brawl"))(hand_size=2), seed=1), 1)[-1]
    Path("game.txt").write_text(write_record(Record(end, {}, {})))
    status, told, warnings = booty("replay game.txt --rules house.py:Brawl")
    assert (status, warnings) == (0, "") and "Every hit is a <b>double</b> hit." in told
    status, _, error = booty("replay game.txt")
    assert status == 2 and '"Brawl"' in error and "--rules FILE.py:CLASS" in error


def test_a_record_is_replayed_under_the_flags_and_says_if_its_own_rules_differ(booty):
    Path("typed.txt").write_text(MISSED.format(""))
    Path("saved.txt").write_text(MISSED.format("options: must_hit=false hand_size=6\n"))
    status, _, error = booty("replay saved.txt --option must_hit=true")
    assert status == 2 and "Line 5" in error and "battle.must-hit" in error
    assert booty("replay typed.txt --option hand_size=2")[::2] == (0, "")
    assert booty("replay saved.txt --option hand_size=6")[::2] == (0, "")
    for flags in "--option hand_size=2", "--rules house.py:Brawl":
        assert "saved under other rules" in booty(f"replay saved.txt {flags}")[2]
    assert "not an option of this game" in booty("replay saved.txt --option sevens=false")[2]


def test_print_words_a_changed_rule_as_the_file_does(booty):
    assert booty("print out --game battle --rules house.py:Brawl")[0] == 0
    [page] = read(Path("out/battle-reference-a4-en.pdf").read_bytes())
    text = " ".join(page.text().split())
    assert "House rule: Every hit is a <b>double</b> hit." in text and "Play within two columns" in text
    assert "once" not in text


@pytest.mark.parametrize(
    ("wording", "message"),
    [
        ("Every hit is a 二重 hit.", "font has no 二 (U+4E8C), 重 (U+91CD), so this has to be reworded"),
        ("Hit twice. " * 1500, "Shorten their docstrings: the longest, of battle.hit, has 16,499 characters"),
    ],
    ids=["letters", "length"],
)
def test_print_names_a_wording_that_it_cannot_set(booty, wording, message):
    Path("house.py").write_text(BRAWL.replace("Every hit is a <b>double</b> hit.", wording), "utf-8")
    status, _, error = booty("print out --game battle --rules house.py:Brawl")
    assert status == 2 and message in error and not Path("out").exists()


def test_print_leaves_out_the_examples_that_a_variant_forbids(booty):
    Path("house.py").write_text(
        BRAWL.replace("abs(move.cell[0]) <= statistics.mode([2])", "move.cell[0] < 1")
    )
    assert booty("print out --game battle --rules house.py:Brawl")[0] == 0
    assert "Before and after" not in read(Path("out/battle-reference-a4-en.pdf").read_bytes())[0].text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_file_opens_however_it_was_saved(booty, encoding):
    Path("házi szabály.v2.py").write_text(BRAWL.replace("Every", "Őrült"), encoding, newline="\r\n")
    rules = class_in(read_rules_file("házi szabály.v2.py:Brawl"))()
    assert rules.house_rules()[0].phrase.text().startswith("Őrült hit")


def test_rules_from_a_file_pickle_with_their_source():
    rules = class_in(RulesFile("gone.py", BRAWL, "Brawl"))(hand_size=2)
    pickled = pickle.dumps(rules)
    assert pickle.loads(pickled) == rules
    class_in.cache_clear()
    again = pickle.loads(pickled)
    assert type(again) is not type(rules) and (again.hand_size, again.hits("BRY", "RGB")) == (2, 2)


FAULTS = {
    "syntax": (HITS, "        return (2", "house.py, line 10: SyntaxError: '(' was never closed"),
    "import": (
        "import statistics",
        "import nothing_such",
        "house.py, line 1: ModuleNotFoundError: No module",
    ),
    "exit": ("import statistics", "raise SystemExit", "house.py, line 1: SystemExit"),
    "class": (
        "class Brawl",
        "class Brwl",
        "house.py has no subclass of a game's Rules called Brawl. It has Brwl.",
    ),
    "parent": ("Brawl(battle.Rules)", "Brawl", "called Brawl. It has none."),
    "raises": (HITS, "        return 1 // 0", "house.py, line 10: ZeroDivisionError: integer division"),
    "deep": (HITS, "        return super().hits(card, 5)", "house.py, line 10: TypeError: "),
    "endless": (HITS, "        return self.hits(card, target)", "house.py, line 10: RecursionError"),
    "no return": (HITS, "        pass", "house.py, line 8: hits gave no answer. Is a return missing?"),
    "arguments": ("self, card, target", "self, card", "house.py, line 8: Brawl.hits() takes 2 positional"),
    "wrong kind": (HITS, "        return 'two'", "house.py, line 8: hits last answered 'two'"),
    "misspelt": ("def hits", "def hit", "house.py, line 8: hit is no rule of Battle"),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    "command",
    [
        "build out",
        "simulate battle --games 2 --workers 1",
        "print out --game battle",
        "replay game.txt",
        "judge requests",
    ],
)
def test_a_faulty_file_gets_a_short_message_with_the_place(booty, command, fault):
    old, new, message = FAULTS[fault]
    Path("house.py").write_text(BRAWL.replace(old, new))
    Path("game.txt").write_text(MISSED.format("").replace("GYP@", "BRY@"))
    Path("requests").write_text(json.dumps({"game": "battle", "position": POSITION, "moves": ["BRY@1,0"]}))
    status, *printed = booty(f"{command} --rules house.py:Brawl")
    [line] = "".join(printed).splitlines()
    assert status == 2 and message in line
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--rules house.py", "as in house.py:Brawl"),
        ("--rules missing.py:Brawl", "missing.py: No such file"),
        ("--option must_hti=true", "Did you mean must_hit?"),
        ("--option hand_size=11", "hand_size: 11 is not a whole number from 1 to 10"),
    ],
)
@pytest.mark.parametrize("command", ["build out", "serve --port 0", "print out", "judge house.py"])
def test_a_bad_flag_is_refused_before_any_work(booty, command, flags, message):
    status, told, error = booty(f"{command} {flags}")
    assert (status, told) == (2, "") and message in error


def test_a_class_for_the_other_game_is_refused(booty):
    assert "Brawl is a variant of Battle" in booty("print out --game ring --rules house.py:Brawl")[2]


TIES = """from booty import ring
class Ties(ring.Rules):
    def beats(self, card, colour, strength):
        return super().beats(card, colour, strength - 1)
"""


def test_each_game_takes_one_class(booty):
    Path("ring").mkdir()
    Path("ring/house.py").write_text(TIES)
    both = "--rules house.py:Brawl --rules ring/house.py:Ties"
    tie = {"fields": {"SW": "R"}, "numbers": {"W/SW": "R6"}, "hands": {"S": ["G6"]}, "turn": "S"}
    ring = {"game": "ring", "position": tie | {"colours": dict(zip("SENW", "GBYR", strict=True))}}
    hit, covered = judged(booty, both, {"moves": ["BRY@1,0"]}, ring)
    assert hit["position"]["table"]["0,0"]["hits"] == 2 and "G6@SW" in covered["legal"]
    assert "variant=Ties" in booty(f"simulate ring --games 1 {both}")[1]
    files = edition_in(Namespace(edition=None, option=[], rules=both.split()[1::2])).files
    assert [file.name for file in files] == ["battle/house.py", "ring/house.py"]
    Path("other.py").write_text(BRAWL)
    status, _, error = booty("simulate battle --rules house.py:Brawl --rules other.py:Brawl")
    assert status == 2 and "house.py:Brawl and other.py:Brawl are both variants of Battle" in error


def test_a_record_says_when_its_class_has_been_edited(booty):
    state = battle.parse(
        "battle; table RGB@0,0; hands BRY / PYG; turn 0", rules=class_in(read_rules_file("house.py:Brawl"))
    )
    Path("game.txt").write_text(saved := write_record(Record(state.play("BRY@1,0"), {}, {})))
    Path("house.py").write_text(BRAWL.replace("return 2 if", "return 1 if"))
    status, told, error = booty("replay game.txt --rules house.py:Brawl")
    assert (status, told) == (2, "") and "Line 7: A rule has changed since this game was saved" in error
    # A record that somebody has added to is another game, of which the check says nothing.
    Path("game.txt").write_text(saved.replace("result: none yet", "PYG@2,0"))
    assert booty("replay game.txt --rules house.py:Brawl")[0] == 0


def test_a_file_that_needs_more_than_a_browser_has_is_not_published(booty):
    Path("house.py").write_text("import json, tqdm\n" + BRAWL)
    assert (
        "house.py, line 1: a browser has booty and Python's own modules, but no tqdm"
        in booty("build out --rules house.py:Brawl")[2]
    )
