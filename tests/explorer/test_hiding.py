"""In a seat's view, games that differ only in hidden cards must look the same, byte for byte."""

import json

import pytest

import booty
from booty import battle, ring
from tests.explorer.reader import TWICE_HIT, Reader

SECRET = "ring mode=secret; fields NW:G NE:G SW:B; turn S; call caller:S colour:G card:R6"
TWINS = {
    "ring": (
        "S",
        f"{SECRET} partner:N; hands S:G1,RB E:B2,Y1 N:R6,Y2 W:B3,B4",
        f"{SECRET} partner:E; hands S:G1,RB E:R6,YY N:R1,R2 W:B7,Y7",
    ),
    "set aside": (
        "S",
        f"{SECRET} partner:N; hands S:G1,RB E:B2 N:R6 W:B3",
        f"{SECRET}; hands S:G1,RB E:B2 N:R5 W:B3",
    ),
    "battle": (
        "0",
        "battle; table RGB@0,0**; hands BGR JWR / PYG; pile YRB GRB; turn 0",
        "battle; table RGB@0,0**; hands BGR JWR / JWW; pile YRB PRB; turn 0",
    ),
}


@pytest.mark.parametrize("case", TWINS)
def test_nothing_hidden_reaches_any_screen(case):
    seat, *positions = TWINS[case]
    first, second = (Reader(position, viewer=seat) for position in positions)
    events = [
        ("who-wins",),
        ("save-picture", "svg"),
        ("mode", "edit"),
        ("mode", "try"),
        ("try-card", first.hand[0]),
        ("mode", "play"),
        ("move", first.legal_moves()[0]),
        ("hint",),
        ("undo",),
    ]
    for event in events:
        assert first.send(*event).messages == second.send(*event).messages, event
    assert first.use("viewer", text="open").messages != second.use("viewer", text="open").messages


@pytest.mark.parametrize("case", TWINS)
def test_nothing_hidden_reaches_the_widget_state_or_the_notebook(case):
    seat, *positions = TWINS[case]
    seen = []
    for position in positions:
        widget = booty.explore(position, seat=seat)
        state = {key: value for key, value in widget.get_state().items() if key != "layout"}
        output = widget._repr_mimebundle_()[0]
        del output["application/vnd.jupyter.widget-view+json"]
        seen.append(json.dumps([state, output]))
    assert seen[0] == seen[1]


def test_moves_that_were_taken_back_are_hidden_too():
    seat, *positions = TWINS["battle"]
    readers = [Reader(position).play("BGR@1,0") for position in positions]
    for reader in readers:
        reader.play(reader.legal_moves()[0]).use("undo").use("viewer", text=seat)
    assert readers[0].messages == readers[1].messages


def test_the_partner_knows_it():
    _, position, _ = TWINS["ring"]
    assert "North is the partner, in secret." in Reader(position, viewer="N").page.get_text()


def test_a_seat_cannot_move_for_another():
    reader = Reader(TWICE_HIT, viewer="1")
    assert (reader.hand, reader.legal_moves()) == (["PYG"], [])
    assert reader.send("move", "BGR@1,0").state == battle.parse(TWICE_HIT)


def test_pass_and_play_drops_a_curtain_between_turns():
    reader = Reader(TWICE_HIT).use("viewer", text="pass")
    assert (reader.hand, reader.legal_moves()) == ([], [])
    assert reader.use("lift").hand == ["BGR", "JWR"]
    reader.play("BGR@1,0")
    assert "Pass the device to Player 2." in reader.page.get_text()
    twin = Reader("battle; table RGB@0,0**; hands BGR GRB / JWW; pile PRB; turn 0", viewer="pass")
    assert twin.use("lift").play("BGR@1,0").messages == reader.messages
    assert reader.use("lift").hand == ["PYG"]


def test_a_hidden_game_is_kept_out_of_the_address_and_a_link_warns():
    reader = Reader(ring.deal(seed=1), page=True).use("viewer", text="S")
    assert reader.messages["keep"]["hidden"] is True
    assert "every hidden card" in reader.use("copy-link").status
    assert "hidden" not in reader.use("viewer", text="open").use("copy-link").status
