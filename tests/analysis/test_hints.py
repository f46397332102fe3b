from random import Random

import pytest

from booty import BadInput, parse, ring
from booty.analysis.hints import hint, reason
from tests.analysis.playing import deals, random_play

COLOURS = "turn S; colours S:G E:B N:Y W:R"
LAST_CARD = f"ring; fields NW:R NE:R SW:G SE:R; numbers N/NW:R5 N/NE:G6; hands S:RG; {COLOURS}"


@pytest.mark.parametrize(
    ("position", "move", "expected"),
    [
        (
            "ring; hands S:G7,RG,B1; turn S",
            "choose G",
            "In green you hold green 7 and the red and green joker.",
        ),
        (
            f"ring; fields NW:G NE:G SE:G; hands S:G1,B2 E:B1; {COLOURS}",
            "G1@SW",
            "It sweeps the ring in green: a knockout.",
        ),
        (
            f"ring; fields NW:B NE:B SE:B; hands S:B2,GG E:B1; {COLOURS}",
            "B2@SW",
            "It sweeps the ring in blue for a bonus point. It saves the double green joker for later.",
        ),
        (
            f"ring; fields NW:B NE:B SE:B; hands S:G4,R2 E:B1; {COLOURS}",
            "G4@SE",
            "It cuts blue from 3 fields to 2. It holds SE for green, with strength 4.",
        ),
        (LAST_CARD, "GR@NE-SE", "It is the last card, and green wins. It cuts red from 3 fields to 2."),
        (
            f"ring; fields NW:R NE:R SW:R; hands S:B1; {COLOURS}",
            "B1@SE",
            "No move wins the match for you now.",
        ),
        (
            f"ring; fields SW:R SE:R; numbers S/SW:R7; hands S:B1; {COLOURS}",
            "discard B1",
            "This is your only legal move.",
        ),
        (
            "battle; table RGB@0,0**; hands BRG / GYB; captured YGB PGB / -; turn 0",
            "BRG@1,0",
            "It captures the red card to the west, and takes your score from 2 to 6. That completes a set. "
            "It leaves no new marker for a rival to build on.",
        ),
        (
            "battle; table RGB@0,0; hands BGR YRP / GYB; turn 0",
            "BGR@0,1",
            "It marks the red card to the north. "
            "You keep a card that could capture there next turn, unless a rival gets in first.",
        ),
        (
            "battle; table RGB@0,0; hands BGR YGP / GYB; turn 0",
            "BGR@0,1",
            "It marks the red card to the north.",
        ),
        (
            "battle; table RGB@0,0** BPY@-1,0 YPG@1,0 PBY@0,-1; hands GYB / BGR; turn 0",
            "GYB@0,1",
            "It leaves no new marker for a rival to build on. "
            "It fills the last free spot beside the red card to the north.",
        ),
    ],
)
def test_a_reason_says_what_the_move_does(position, move, expected):
    state = parse(position)
    assert str(reason(state.view(state.turn), state.game.read_move(move))) == expected


def test_a_miss_is_not_passed_off_as_a_lost_position():
    state = parse(LAST_CARD)
    assert "No move wins" not in str(reason(state.view("S"), state.game.read_move("RG@SW-SE")))


@pytest.mark.parametrize("start", list(deals(4)), ids=lambda state: repr(state).split(";")[0])
def test_there_is_a_legal_hint_and_a_sentence_in_every_phase(start):
    states = list(random_play(start, 4))
    for state in states[::5] + states[-1:]:
        move, phrase = hint(state.view(state.turn), Random(1), seconds=0.002)
        assert state.explain(move)
        assert str(phrase).endswith(".")


def test_a_hint_is_for_the_mover_and_needs_time():
    with pytest.raises(BadInput, match="not this player's turn"):
        hint(ring.deal(seed=1).view("N"), Random(1))
    with pytest.raises(BadInput, match="seconds"):
        hint(ring.deal(seed=1).view("S"), Random(1), seconds=0)
