"""The exact words of verdicts, from verdicts.txt, and their data."""

import textwrap
from pathlib import Path

import booty
from booty.core.i18n import say

VERDICTS = Path(__file__).parent / "verdicts.txt"


def told(state, move):
    if move == "result":
        return f"result: {' '.join(step.reason for step in state.explain_result())}"
    return repr(state.explain(move))


def retold(block):
    position, _, rest = block.partition("\n")
    moves = [
        line.partition(":")[0] for line in textwrap.dedent(rest).splitlines() if not line.startswith(" ")
    ]
    assert moves
    return "\n".join(
        [position, *(textwrap.indent(told(booty.parse(position), move), "  ") for move in moves)]
    )


def test_verdicts_word_for_word(as_recorded):
    heading, *blocks = VERDICTS.read_text(encoding="utf-8").strip().split("\n\n")
    as_recorded(VERDICTS, "\n\n".join([heading, *map(retold, blocks)]) + "\n")


def test_effects_say_where_and_how_much():
    state = booty.parse("battle; table RGY@0,0** GRB@2,0; hands BGR / PYG; turn 0")
    assert [(e.kind, e.place, e.amount) for e in state.explain("BGR@1,0").effects] == [
        ("hit", "2,0", 1),
        ("hit", "0,0", 2),
        ("captured", "0,0", 0),
        ("recoil", "1,0", 1),
    ]


def test_a_verdict_is_true_when_the_move_is_legal():
    state = booty.parse("battle; hands BGR / PYG; turn 0")
    assert state.explain("BGR@0,0") and not state.explain("PYG@0,0")


def test_a_name_takes_its_seats_place_and_is_never_read_as_a_template():
    verdict = booty.parse("battle; hands BGR / PYG; turn 0").explain("PYG@0,0")
    names = ((say("Player {number}", number=1), "{card} <b>"),)
    assert verdict.phrase.text("en", names).startswith("{card} <b> does not hold the purple card")
