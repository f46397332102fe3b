"""Corners of the rules that random play seldom reaches."""

import pytest

import booty
from booty import BadInput, ring

COLOURS = "colours S:G E:B N:Y W:R"


@pytest.mark.parametrize("mode", ["free", "teams"])
def test_without_a_secret_partner_there_is_no_call_and_colours_come_first(mode):
    state = ring.parse(f"ring mode={mode}; hands S:G1 N:R6; turn S")
    verdicts = [state.explain(move) for move in ("call G R6", "G1@SW")]
    assert [(each.legal, each.rule) for each in verdicts] == [(False, "ring.call"), (False, "ring.choose")]


def test_a_jokers_letters_may_come_in_either_order_and_the_usual_deck_has_no_eight():
    assert ring.parse(f"ring; hands S:GR,YB; turn S; {COLOURS}").hand("S") == ("RG", "BY")
    with pytest.raises(BadInput, match="Red 8 is not in the deck"):
        ring.parse(f"ring; hands S:R8; turn S; {COLOURS}")


@pytest.mark.parametrize("players", range(2, 7))
def test_the_turn_goes_to_the_next_player_with_a_card(players):
    for mover in range(players):
        for follower in range(players):
            hands = [["BGR"] * (n == mover) + ["PYG"] * (n == follower) for n in range(players)]
            assert booty.battle.from_json({"hands": hands, "turn": mover}).play("BGR@0,0").turn == follower


@pytest.mark.parametrize(
    ("options", "table", "after"),
    [
        # One hit of recoil and one of return fire add up.
        ("return_fire=true", "RGY@0,0** PBY@2,0", "BGR@1,0** PBY@2,0"),
        # The marker that a capture frees joins the one in the supply.
        ("marker_limit=3", "RGY@0,0* RYG@2,0 YRB@5,5*", "BGR@1,0 RYG@2,0** YRB@5,5*"),
        # The placed card is captured, and had no marker to free.
        ("return_fire=true marker_limit=1", "RGB@0,0 PBY@2,0", "RGB@0,0* PBY@2,0"),
    ],
)
def test_markers_after_an_attack(options, table, after):
    state = booty.parse(f"battle {options}; table {table}; hands BGR / PYG; turn 0").play("BGR@1,0")
    assert f"; table {after};" in str(state)


@pytest.mark.parametrize("cell", ["-3,-3", "0,0", "3,3"])
def test_the_first_card_opens_the_four_cells_around_it_wherever_it_goes(cell):
    x, y = map(int, cell.split(","))
    state = booty.parse("battle; hands BGR / PYG; turn 0").play(f"BGR@{cell}")
    assert [move.cell for move in state.legal_moves()] == [(x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)]


def test_a_number_that_was_on_show_stays_seen_after_it_is_hidden():
    state = ring.parse(f"ring; fields SW:R; numbers S/SW:R2; hands S:G5 E:B1; turn S; {COLOURS}").play(
        "G5@SW"
    )
    assert "R2" not in state.numbers
    assert "R2" not in state.view("E").unseen and "R3" in state.view("E").unseen
