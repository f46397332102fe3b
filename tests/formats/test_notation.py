"""Positions and moves as people type and paste them."""

import pytest

import booty
from booty import BadInput

RING = (
    "ring mode=teams; fields NW:R SW:R; numbers W/NW:R6; hands S:G5,RG E:B2; turn S; colours S:G E:B N:Y W:R"
)
BATTLE = "battle marker_limit=5; table RGY@0,-1** JWG@1,-1; hands BGR JWR / -; pile YRB PYG; turn 0"


@pytest.mark.parametrize("line", [RING, BATTLE], ids=["ring", "battle"])
@pytest.mark.parametrize(
    "habit",
    [
        str.lower,
        str.upper,
        lambda line: f"\ufeff  {line} ;\r\n\r\n",
        lambda line: line.replace(" ", "\u00a0"),
        lambda line: line.replace("; ", ";\r\n"),
        lambda line: line.replace("-", "\u2013"),
        lambda line: line.replace(",", ", ").replace(":", ": ").replace("=", " = "),
        lambda line: line.replace(",", " , ").replace("@", " @ ").replace("/", " / "),
        lambda line: f"“{line}”",
        lambda line: f"<{line}>",
    ],
)
def test_typing_habits_give_the_same_position(line, habit):
    assert booty.parse(habit(line)) == booty.parse(line)


@pytest.mark.parametrize(
    ("line", "typed", "clean"),
    [
        (RING, " g5 @ se\n", "G5@SE"),
        (RING, "rg@sw\u2014nw", "GR@NW-SW"),
        (RING, "“G5@SE”", "G5@SE"),
        (RING, "Discard\u00a0gr", "discard RG"),
        (RING, "CALL g  r6", "call G R6"),
        (BATTLE, "\ufeffbgr @ \u22121, \u20131", "BGR@-1,-1"),
        (BATTLE, "'BGR@0,0'", "BGR@0,0"),
    ],
)
def test_typing_habits_give_the_same_move(line, typed, clean):
    assert str(booty.parse(line).explain(typed).move) == clean


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", '"" is not a game. Write ring or battle.'),
        (None, "null is not a one-line position."),
        (RING.replace("numbers", "nubmers"), "Did you mean numbers?"),
        (RING.replace("mode=teams", "teams"), '"teams" is not an option written as name=value.'),
        (RING.replace("mode=teams", "mode=teams mode=free"), '"mode" is given twice.'),
        (RING.replace("NW:R SW:R", "NW:R NW:G"), 'fields: "NW" is given twice.'),
        (RING.replace("NW:R SW:R", "NW R"), 'fields: "NW R" is not written as name:value.'),
        (RING.replace("; turn S", " turn S"), "is not a Ring card"),
        (RING + "; turn E", '"turn" is given twice.'),
        (BATTLE.replace("JWG@1,-1", "JWG"), 'table: "JWG" is not a card on a cell'),
        (BATTLE.replace("JWG@1,-1", "JWG@0,-1"), 'table: "0,-1" is given twice.'),
        (BATTLE.replace("1,-1", "1.5,-1"), "is not a cell"),
        (BATTLE.replace("turn 0", "turn " + "9" * 5000), "is not a whole number"),
        (BATTLE + " " * 100_000, "longer than 100000 characters"),
    ],
    ids=range(14),
)
def test_what_cannot_be_read_is_refused_with_its_cause(line, message):
    with pytest.raises(BadInput) as error:
        booty.parse(line)
    assert message in str(error.value)
