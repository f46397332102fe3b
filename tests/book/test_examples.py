"""The book's examples agree with the engine, and the check notices when they do not."""

import json
from pathlib import Path

import pytest

from booty.content import checks
from booty.formats.record import read_record
from booty.ring import book as ring_book
from tests.books import BOOKS, EXAMPLES, GAMES, LESSONS, reference

CASES = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "cases" / "examples.jsonl").read_text("utf-8").splitlines()
]
# Each with the name of its case. The sheet's red 7 under a joker has no case that ends as the sheet does.
FROM_THE_SHEETS = {
    "ring-lone-field": "a lone red field between yellow 6 and blue 5 falls to any 1",
    "ring-lone-field-west": "and from the other side",
    "ring-lower-red": "a lower red covers red 7",
    "ring-knockout": "red sweeps red and wins at once",
    "ring-bonus": "green sweeps red for a bonus",
    "ring-nothing-gained": "then red gains nothing by keeping it",
    "ring-call": "green calls red 6",
    "battle-spare-hit": "blue takes twice-hit red and gets the spare hit",
}


def only_fault():
    (fault,) = checks.faults()
    return fault


def test_the_book_and_the_engine_agree():
    assert checks.faults() == []


def test_only_the_examples_on_the_designers_sheets_have_the_designers_badge():
    badged = {name for name, example in EXAMPLES.items() if example.designer}
    assert badged == {*FROM_THE_SHEETS, "ring-seven-wakes"}


@pytest.mark.parametrize("name", FROM_THE_SHEETS)
def test_a_designers_example_has_the_position_and_moves_of_its_case(name):
    example, case = (
        EXAMPLES[name],
        next(case for case in CASES if case["name"].endswith(FROM_THE_SHEETS[name])),
    )
    game = GAMES[case["game"]]
    assert game.parse(example.position) == game.load(
        case["position"], game.rules.from_json(case.get("options"))
    )
    if moves := case.get("moves"):
        played = case["expect"].get("refused", {}).get("move", len(moves) - 1) + 1
        assert [*example.moves, example.show] == moves[:played]
        assert example.is_counter_example == ("refused" in case["expect"])
    else:
        assert sorted(example.legal.split(", ")) == sorted(case["expect"]["legal"])


def test_every_rule_that_can_refuse_a_move_has_a_counter_example_under_it():
    lines = [
        line
        for file in Path(__file__).parents[1].glob("cases/*.jsonl")
        for line in file.read_text("utf-8").splitlines()
    ]
    refusing = {refusal["rule"] for line in lines if (refusal := json.loads(line)["expect"].get("refused"))}
    countered = {
        example.rule for example in EXAMPLES.values() if example.verdict == f"illegal {example.rule}"
    }
    assert len(refusing) >= 13
    assert refusing <= countered


@pytest.mark.parametrize(
    ("name", "untruth", "complaint"),
    [
        ("ring-higher", {"verdict": "legal ring.reach"}, "the verdict"),
        ("ring-higher", {"effects": ""}, "the effects"),
        ("ring-higher", {"then": "fields SW:R SE:Y"}, "afterwards"),
        ("ring-higher", {"legal": "G4@SW, G5@SW"}, "the legal moves"),
        ("ring-bonus", {"then": "bonus"}, "afterwards"),
        ("ring-knockout", {"outcome": None}, "the outcome"),
        ("ring-equal", {"moves": ("G4@SW",)}, "Green 4 cannot cover SW"),
        ("ring-equal", {"show": None, "verdict": None}, "states a verdict"),
        ("ring-equal", {"rule": "ring.equal"}, "there is no rule ring.equal"),
        ("ring-one-each-apart", {"seed": 4}, "the deal"),
        ("battle-spare-hit", {"then": "table BGR@1,0"}, "afterwards"),
        ("battle-set-and-row", {"outcome": "0: 8 7"}, "the outcome"),
    ],
)
def test_an_untrue_example_is_named(monkeypatch, name, untruth, complaint):
    monkeypatch.setitem(BOOKS[name.partition("-")[0]].examples, name, EXAMPLES[name]._replace(**untruth))
    fault = only_fault()
    assert fault.startswith(f"example {name}: ") and complaint in fault


def test_an_option_whose_two_ways_come_out_the_same_is_named(monkeypatch):
    standard, _ = BOOKS["ring"].contrasts["lockout"]
    monkeypatch.setitem(BOOKS["ring"].contrasts, "lockout", (standard, standard))
    assert only_fault().startswith("option lockout: the number of different results")


def test_an_option_that_is_not_shown_is_named(monkeypatch):
    monkeypatch.delitem(BOOKS["battle"].contrasts, "return_fire")
    assert only_fault().startswith("option return_fire")


def test_a_rule_without_search_words_is_named(monkeypatch):
    monkeypatch.delitem(BOOKS["ring"].keywords, "ring.beat")
    assert only_fault() == "rule ring.beat has no search words"


def test_a_lesson_with_a_false_solution_is_named(monkeypatch):
    monkeypatch.setitem(
        BOOKS["ring"].lessons, "ring-last-card", LESSONS["ring-last-card"]._replace(solutions=("G4@SW",))
    )
    assert only_fault().startswith("lesson ring-last-card")


def test_a_comment_on_the_wrong_move_is_named(monkeypatch):
    notes = BOOKS["ring"].annotated.notes
    monkeypatch.setitem(notes, 5, notes[13])
    assert only_fault().startswith("the annotated game of ring: move 5")


def test_a_false_score_sheet_is_named(monkeypatch):
    table, *others = BOOKS["ring"].tables
    monkeypatch.setattr(
        ring_book, "BOOK", BOOKS["ring"]._replace(tables=[table._replace(rows=others[0].rows)])
    )
    assert only_fault().startswith("a table under ring.series: the rows")


def test_a_puzzle_that_cannot_be_won_is_named(monkeypatch):
    puzzles = BOOKS["ring"].puzzles
    lost = puzzles["ring-puzzle-1"].position.replace("G5,G6", "G5,G4")
    monkeypatch.setitem(puzzles, "ring-puzzle-1", puzzles["ring-puzzle-1"]._replace(position=lost))
    assert only_fault().startswith("puzzle ring-puzzle-1: the number of winning moves")


@pytest.mark.parametrize("name", GAMES)
def test_an_annotated_game_is_whole_and_its_comments_can_be_looked_up(name):
    game = BOOKS[name].annotated
    state, _, comments, _ = read_record(game.record())
    assert state.start == game.start()
    assert state.outcome is not None
    assert comments == {0: game.opening.template} | {
        n: note.comment.template for n, note in game.notes.items()
    }


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ring", text)
        for text in (
            "sevens=false",
            "set_aside=jokers",
            "jokers=matching",
            "discard=any-unplayable",
            "lockout=none",
        )
    ]
    + [
        ("battle", text)
        for text in ("return_fire=true", "marker_limit=20", "card_points=2", "set_points=0", "row_points=2")
    ],
)
def test_the_quick_reference_follows_an_option_in_the_lines_of_its_rule(game, options):
    def lines(rules):
        return {(line.rule, line.phrase.text()) for block in reference(game, rules) for line in block.lines}

    rules = GAMES[game].rules
    changed = lines(None) ^ lines(rules.parse(options))
    smaller_hands = {"ring.deal"} if options == "sevens=false" else set()
    assert {rule for rule, _ in changed} == {rules.declared()[options.partition("=")[0]].rule, *smaller_hands}
