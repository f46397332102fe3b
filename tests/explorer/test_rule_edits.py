"""What a reader types into a rule's Code fold, the file that it makes, and the examples that it changes."""

import inspect
import json
import re
import textwrap
from pathlib import Path

import pytest

import booty
from booty.content.book import book_of
from booty.content.checks import holds_under
from booty.explorer import diagrams, static_page
from booty.explorer.rule_edits import boards
from booty.explorer.rule_edits.boards import Rejudge, open_edited
from booty.formats.edition import Edition
from booty.formats.edits import Edit, edited_file
from booty.formats.rules_file import RulesFile, class_in
from booty.games import all_rules, game_called

FROZEN = Path(__file__).parent / "frozen" / "edits-1.json"
EQUAL = "ring.beat", "VALUE[card] > strength", "VALUE[card] >= strength"
SIX_ON_SIX = "ring; fields SW:R; numbers W/SW:R6; hands S:G6 E:B1; turn S; colours S:G E:B N:Y W:R"


def fold(rule_id):
    return "\n".join(textwrap.dedent(inspect.getsource(m)) for m in all_rules()[rule_id].methods.values())


def stored(*changes):
    edits = {}
    for rule_id, old, new in changes:
        edit = edits.setdefault(rule_id, {"original": fold(rule_id), "text": fold(rule_id)})
        assert edit["text"].count(old) == 1
        edit["text"] = edit["text"].replace(old, new)
    return {"game": changes[0][0].partition(".")[0], "edits": edits}


def board(setup, **more):
    return {"setup": setup, "language": "en", "book_url": "", **more}


def board_of(example):
    setup = diagrams.diagram(example.position, *example.moves, show=example.show).setup
    return board(setup | ({} if example.seed is None else {"dealt": example.seed}))


def judged(entry, examples=(), language="en"):
    [answer] = Rejudge(language).answer(json.dumps(entry | {"examples": examples, "isNew": True}))
    return json.loads(answer)


def downloaded(*changes):
    answer = judged(stored(*changes))
    return class_in(RulesFile(answer["name"], answer["source"], answer["className"]))


def file_of(entry):
    edits = {rule_id: Edit(**edit) for rule_id, edit in entry["edits"].items()}
    site = boards._site()
    file = edited_file(edits, site.rules()[entry["game"]], site.file_for(entry["game"]))
    return {"name": file.name, "source": file.source, "className": file.class_name}


def opened(config, in_force=None, others=()):
    in_force, *others = (
        each and (each if "source" in each or "game" not in each else each | file_of(each))
        for each in (in_force, *others)
    )
    return open_edited(json.dumps({"board": config, "in_force": in_force, "others": others}))


def changed(*changes):
    entry = stored(*changes)
    examples = book_of(game_called(entry["game"])).examples
    marks = judged(entry, [board_of(each) for each in examples.values()])["marks"]
    return {name: mark for name, mark in zip(examples, marks, strict=True) if mark}


@pytest.mark.parametrize("rule_id", all_rules())
@pytest.mark.slow
def test_every_method_of_every_rule_plays_the_same_once_it_is_moved_into_a_subclass(rule_id):
    methods = all_rules()[rule_id].methods.values()
    text = "\n".join(textwrap.dedent(inspect.getsource(method)) + "    pass\n" for method in methods)
    game = rule_id.partition(".")[0]
    entry = {"game": game, "edits": {rule_id: {"original": fold(rule_id), "text": text}}}
    answer = judged(entry, [board_of(each) for each in book_of(game_called(game)).examples.values()])
    assert answer.get("fault") is None
    assert answer["source"].count("    def ") >= len(methods)
    assert not any(answer["marks"])


def test_the_examples_that_are_marked_are_those_whose_verdict_the_option_changes():
    examples = book_of(game_called("ring")).examples
    option = booty.ring.Rules(equal_beats=True)
    expected = [
        name
        for name, each in examples.items()
        if each.show and each.state().explain(each.show).legal != each.state(option).explain(each.show).legal
    ]
    marks = changed(EQUAL)
    assert list(marks) == expected != []
    assert all("Before: not allowed" in mark and "Now: allowed" in mark for mark in marks.values())


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("ring.deck", "def deck(self)", "def deck(self, *_)"), None),
        (("battle.hit", "return 2\n", "return 3\n"), "3 times"),
        (("battle.capture", ">= self.hits_to_capture", ">= 2"), "can no longer come about"),
        (("battle.deal", "players * self.hand_size", "players * 5"), "Player 1 is dealt"),
        (("ring.hand", "ROUND_FROM[NEXT_SEAT[mover]]", "ROUND_FROM[mover]"), "South is to move"),
    ],
)
def test_an_example_that_no_longer_holds_is_marked(change, said):
    marks = changed(change)
    assert any(said in mark for mark in marks.values()) if said else marks == {}
    rules = downloaded(change)
    for name, example in book_of(rules.game).examples.items():
        if example.legal is None and not holds_under(example, rules):
            assert name in marks


def test_a_changed_deal_is_dealt_again_and_a_changed_series_is_counted_again():
    change = "battle.deal", "    return ", "    hands, pile = "
    entry = stored(change)
    entry["edits"]["battle.deal"]["text"] += "    return hands[::-1], pile\n"
    example = board_of(next(each for each in book_of(game_called("battle")).examples.values() if each.seed))
    assert "Player 1 is dealt" in judged(entry, [example])["marks"][0]
    before = booty.parse(example["setup"]["position"])
    assert opened(example, entry).model.session.state.hands == before.hands[::-1]

    entry = stored(("ring.series", "def standings(", "def standings("))
    entry["edits"]["ring.series"]["text"] = (
        "def standings(self, results):\n    return super().standings(results[:1])\n"
        "def starters(self):\n    return super().starters()"
    )
    assert all(
        "<caption>Now</caption>" in mark for mark in judged(entry, [{"table": 0}, {"table": 1}])["marks"]
    )


def test_a_verdict_quotes_only_what_the_reader_has_reworded():
    reason = booty.parse(SIX_ON_SIX, rules=downloaded(EQUAL)).explain("G6@SW").reason
    assert (
        reason
        == "This move is allowed. House rule: “Beating a field” has been changed, and has no new wording yet."
    )
    worded = "ring.beat", "An equal number is not enough.", r"An \"equal\" one \\ is \"\"\"enough\""
    reason = booty.parse(SIX_ON_SIX, rules=downloaded(EQUAL, worded)).explain("G6@SW").reason
    assert reason.endswith('strength. An "equal" one \\ is """enough"') and "Also" not in reason


def test_games_stored_under_an_edit_keep_finding_it_by_its_name():
    original = "def hits(self, card, target):\n    return 1\n"
    names = [
        judged({"game": "battle", "edits": {"battle.hit": {"original": original, "text": text}}})["className"]
        for text in (original.replace("1", "2"), original.replace("1", "0"))
    ]
    assert names == ["HouseRule_a1209821", "HouseRule_4f2ef90d"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("> strength", "> strength)", "SyntaxError: unmatched ')'"),
        ("> strength", "> 1 / 0", "ZeroDivisionError"),
        ("> strength", "> self.beats(card, colour, strength)", "RecursionError"),
        ("        return True", "        break", "SyntaxError: 'break' outside loop"),
        ("@why\n", "import nowhere\n@why\n", "ModuleNotFoundError"),
        ("@why\n", "raise SystemExit\n@why\n", "SystemExit"),
        ('@rule(\n    "ring.beat"', '@rule(\n    "ring.best"', "Leave the @rule line"),
    ],
)
def test_a_fault_names_the_line_of_the_fold(old, new, cause):
    line = fold("ring.beat").partition(old)[0].count("\n") + 1
    answer = judged(stored(("ring.hand", "return hand", "return hand[:]"), ("ring.beat", old, new)))
    assert (answer["rule"], answer["line"]) == ("ring.beat", line)
    assert answer["fault"].startswith(f"“Beating a field”, line {line}: {cause}")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("battle.joker", "return not is_joker(card)", "not is_joker(card)"), "Is a return missing?"),
        (("battle.hit", "return 2\n", "return 'two'\n"), "hits last answered 'two'"),
        (("battle.hit", "def hit_effect", "def hit(self): pass\ndef hit_effect"), "nearest rule is hits"),
        (("battle.hit", "return 2\n", "return __import__('random').choice([1, 2])\n"), "same arguments"),
        (("battle.hand", "return hand", "return ()"), "leave Player 1 with no legal move"),
        (("ring.beat", "        return True", "        raise KeyboardInterrupt"), "KeyboardInterrupt"),
        (("ring.beat", "        return True", "        return \0"), "“Beating a field”"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(change, said):
    assert said in judged(stored(change))["fault"]


def test_comments_change_nothing():
    assert judged(stored(("ring.beat", "return True", "return True  # Always."))) == {
        "wording": {},
        "marks": [],
    }


def test_a_fold_may_add_a_restriction_with_a_constant_of_its_own():
    added = 'WIDTH = 2\n@booty.restriction("house.narrow", "Narrow")\ndef narrow(self, view, move):\n'
    added += '\t"""Stay <near>."""\n\treturn abs(move.cell[0]) <= WIDTH\n'
    rules = downloaded(("battle.adjacent", "@why_not", f"{added}@why_not"))
    assert booty.battle.deal(rules(), seed=1).explain("BRP@3,0").reason.endswith("Stay <near>.")


def test_an_edit_that_fails_on_one_move_only_leaves_the_board_there():
    entry = stored(("battle.hit", "    colour, single", "    1 / (card != 'GYP')\n    colour, single"))
    explorer = opened(
        board({"position": "battle; table RGB@0,0; hands GYP / PYG; turn 0", "small": True}), entry
    )
    *_, view, verdicts = map(json.loads, explorer.answer('{"do": "reset"}'))
    assert "ZeroDivisionError" in view["html"] and "data-board" in view["html"]
    assert verdicts["cards"] == {}


def test_a_link_opens_only_where_its_edit_is_and_new_games_take_the_rules_in_force():
    page, entry = board(diagrams.full_page(game_called("ring"))), stored(EQUAL)

    def visited(explorer, fragment):
        explorer.handle({"do": "visit", "value": {"fragment": fragment}})
        return explorer.model

    link = visited(opened(page, entry), "#ring-against-bots").text
    for stranger in opened(page), opened(page, stored(("ring.beat", EQUAL[1], "True"))):
        assert "played under a house rule" in visited(stranger, link).feedback.note.lines[0].text()
    later = visited(opened(page, None, [{"damaged": 1}, entry]), link)
    assert later.rules.variant() and not later.new_game.rules.variant()


@pytest.mark.parametrize("sample", json.loads(FROZEN.read_bytes()), ids=range(5))
def test_a_game_under_a_stored_edit_of_format_1_opens_as_it_was_played(sample):
    explorer = opened(
        board(diagrams.full_page(game_called(sample["entry"]["game"]))), None, [sample["entry"]]
    )
    explorer.handle({"do": "visit", "value": {"fragment": sample["link"]}})
    state = explorer.model.session.state
    assert sample["position"].items() <= state.to_json().items()
    assert f'data-variant="{sample["entry"]["className"]}"' in explorer.view()["html"]
    assert all(state.explain(move).text() for move in state.legal_moves())


TWO_NS = (
    ("battle.capture", ">= self.hits_to_capture", ">= N"),
    ("battle.capture", "def _fatal_hit", "N = 4\ndef _fatal_hit"),
    ("battle.hit", "return 2\n", "return N\n"),
    ("battle.hit", "def hit_effect", "import booty\nN = 3\ndef hit_effect"),
)


def test_each_fold_has_constants_of_its_own():
    rules = downloaded(*TWO_NS)()
    assert [rules.is_captured(0, hits) for hits in (3, 4)] == [False, True] and rules.hits("BGR", "RGB") == 3


@pytest.mark.parametrize("line", ["VALUE = VALUE | {'G6': 7}", "VALUE['G6'] = 7"])
def test_a_constant_that_is_set_changes_the_methods_that_use_it_and_not_the_designers(line):
    rules = downloaded(("ring.beat", "@why\n", f"{line}\n@why\n"))
    assert booty.parse(SIX_ON_SIX, rules=rules).explain("G6@SW")
    assert not booty.parse(SIX_ON_SIX).explain("G6@SW")


@pytest.mark.parametrize("others", [(), TWO_NS[:2]], ids=["alone", "beside another"])
def test_strings_functions_and_globals_mean_what_they_do_in_a_file(others):
    helpers = 'SEEN = None\ndef twice():\n    global SEEN\n    SEEN = """a\nb"""\n    return len(SEEN)\n'
    changes = (
        ("battle.hit", "return 2\n", "return twice()\n"),
        ("battle.hit", "def hit_e", f"{helpers}def hit_e"),
    )
    assert downloaded(*changes, *others)().hits("BGR", "RGB") == 3


def test_a_deleted_method_is_missed():
    text = fold("ring.beat")
    answer = judged(stored(("ring.beat", text[text.index("@why_not") :], "")))
    assert answer["fault"] == "“Beating a field”: The method _why_too_weak is missing, and the game needs it."


def test_code_that_changes_no_rule_is_run_all_the_same(capsys):
    for _ in range(2):
        assert "source" not in judged(stored(("ring.beat", "@why\n", "print(6 * 7)\n@why\n")))
    assert capsys.readouterr().out == "42\n" * 2
    assert "NameError" in judged(stored(("ring.beat", "@why\n", "nothing\n@why\n")))["fault"]


def test_a_download_keeps_the_wording_and_imports_only_booty():
    source = judged(stored(EQUAL, ("ring.beat", "An equal number is not enough.", "So is {an} equal one.")))[
        "source"
    ]
    assert "So is {an} equal one." in source and ">>> " in source
    assert re.findall(r"^(?:from|import) (\S+)", source, re.MULTILINE) == ["__future__", "booty", "booty"]


def test_on_a_variants_site_an_edit_builds_on_the_publishers_rules(tmp_path, monkeypatch):
    source = (
        "from booty import battle\nclass Brawl(battle.Rules):\n    def hits(self, card, target): return 2"
    )
    monkeypatch.setattr(static_page, "EDITION_FILE", tmp_path / "edition.pickle")
    static_page.EDITION_FILE.write_bytes(
        Edition(("hand_size=2",), (RulesFile("b.py", source, "Brawl"),)).stored()
    )
    entry = stored(("battle.capture", ">= self.hits_to_capture", ">= 2"))
    setup = {"position": "battle; table RGB@0,0; hands GYP / PYG; turn 0", "small": True, "show": "GYP@1,0"}
    answer = judged(entry, [board(setup, house=True), board(setup)])
    assert all("The card is captured" in mark for mark in answer["marks"])
    assert answer["source"].splitlines()[1].endswith(f":{answer['className']} --option hand_size=2")
    alone = class_in(RulesFile(answer["name"], answer["source"], answer["className"]))
    assert alone().hits("GYP", "RGB") == 2 and alone().is_captured(0, 2)
    assert opened(board(setup, house=True), entry).model.rules.hand_size == 2


def test_an_edit_that_changes_no_example_shows_a_position_that_it_does_change(monkeypatch):
    examples = [*map(board_of, book_of(game_called("ring")).examples.values())][:3]
    answer = judged(stored(EQUAL), examples)
    assert not any(answer["marks"]) and "cannot cover" in answer["found"] and "is allowed" in answer["found"]
    monkeypatch.setattr(boards, "_SEARCH_SECONDS", 0.05)
    never = "ring.beat", "VALUE[card] > strength", "VALUE[card] > strength or strength > 7"
    assert "There may still be one" in judged(stored(never), examples)["found"]
