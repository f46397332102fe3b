"""In a seat's view, games that differ only in hidden cards must look the same, byte for byte."""

import json
from itertools import count

import pytest

import booty
from booty import battle, ring
from booty.explorer.menu import pages_for
from booty.explorer.shelf import storage
from booty.formats.link import read_link
from tests.explorer.reader import TWICE_HIT, Browser, Reader, link_to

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


@pytest.mark.parametrize("passed_round", [False, True])
@pytest.mark.parametrize("case", TWINS)
def test_nothing_hidden_reaches_any_screen(case, passed_round, monkeypatch):
    seat, *positions = TWINS[case]
    monkeypatch.setattr(storage.time, "time", lambda: 0)

    def seen(position):
        monkeypatch.setattr(storage, "_token", map("{:04}".format, count()).__next__)
        reader = Reader(position, viewer="pass" if passed_round else seat).send("lift", 0)
        game, card, move = reader.explorer.model.entry.id, reader.hand[0], reader.legal_moves()[0]
        events = [
            *(("page", page) for page in pages_for(reader.explorer.model.item)),
            ("save-picture", "svg"),
            ("copy-link",),
            ("who-wins",),
            ("hint",),
            ("mode", "edit"),
            ("select", f"hands.{seat}"),
            ("copy-link",),
            ("try-card", card),
            ("page", "shelf"),
            ("resume", game),
            ("lift", 0),
            ("move", move),
            ("undo",),
        ]
        for event in events:
            assert "went wrong" not in reader.send(*event).status
            yield event, reader.messages | {"store": None}
        yield "open", reader.view_as("open").messages | {"store": None}

    *hidden, opened = zip(*(list(seen(position)) for position in positions), strict=True)
    for first, second in hidden:
        assert first == second
    assert opened[0] != opened[1]


@pytest.mark.parametrize("case", TWINS)
def test_nothing_hidden_reaches_the_widget_state_or_the_notebook(case):
    seat, *positions = TWINS[case]
    seen = []
    for position in positions:
        widget = booty.explore(position, seat=seat)
        state = {key: value for key, value in widget.get_state().items() if key not in ("layout", "_id")}
        output = widget._repr_mimebundle_()[0]
        del output["application/vnd.jupyter.widget-view+json"]
        seen.append(json.dumps([state, output]))
    assert seen[0] == seen[1]


def test_moves_that_were_taken_back_are_hidden_too():
    seat, *positions = TWINS["battle"]
    readers = [Reader(position).play("BGR@1,0") for position in positions]
    for reader in readers:
        reader.play(reader.legal_moves()[0]).use("undo").view_as(seat)
    assert readers[0].messages["view"] == readers[1].messages["view"]


def test_the_partner_knows_it():
    _, position, _ = TWINS["ring"]
    assert "North is the partner, in secret." in Reader(position, viewer="N").page.get_text()


def test_a_seat_cannot_move_for_another():
    reader = Reader(TWICE_HIT, viewer="1")
    assert (reader.hand, reader.legal_moves()) == (["PYG"], [])
    assert reader.send("move", "BGR@1,0").state == battle.parse(TWICE_HIT)


def test_pass_and_play_drops_a_curtain_between_turns():
    reader = Reader(TWICE_HIT).view_as("pass")
    assert (reader.hand, reader.legal_moves()) == ([], [])
    assert reader.use("lift").hand == ["BGR", "JWR"]
    reader.play("BGR@1,0")
    assert "Pass the device to Player 2." in reader.page.get_text()
    twin = Reader("battle; table RGB@0,0**; hands BGR GRB / JWW; pile PRB; turn 0", viewer="pass")
    assert twin.use("lift").play("BGR@1,0").messages["view"] == reader.messages["view"]
    assert reader.use("lift").hand == ["PYG"]


@pytest.mark.parametrize("way_back", [("undo",), ("jump", 0)])
def test_going_back_at_the_curtain_shows_no_hand_and_no_partner(way_back):
    position = TWINS["ring"][1].replace("turn S", "turn N")
    reader = Reader(position, viewer="pass").use("lift")
    assert "in secret" in reader.text
    reader.play(next(move for move in reader.legal_moves() if "R6" not in move)).use(*way_back)
    assert reader.hand == [] and "in secret" not in reader.text


def test_a_second_tap_does_not_lift_the_next_players_curtain():
    assert Reader(TWICE_HIT, viewer="pass").use("lift").play("BGR@1,0").send("lift", 0).hand == []


def test_a_caller_lifts_the_curtain_once():
    reader = Reader(ring.deal(ring.Rules(mode="secret"), seed=1), viewer="pass").use("lift")
    assert len(reader.play(reader.legal_moves()[0]).hand) == 9


def test_trying_cards_in_pass_and_play_holds_no_hand_even_after_a_reload():
    tab = Browser().tab("battle", link_to(TWICE_HIT, viewer="pass")).use("lift").set_up("try").reload()
    assert not any(tab.explorer.model.draft.editor.lists().values())
    assert tab.use("resume").hand == []


def test_a_saved_game_of_pass_and_play_loads_behind_the_curtain():
    record = Reader(TWICE_HIT, viewer="pass").share("save-record")
    reader = Reader(TWICE_HIT).load(record)
    assert reader.hand == [] and reader.use("lift").hand == ["BGR", "JWR"]


def test_the_page_opens_with_no_deal():
    assert not Browser().tab().page.select("[data-card], [data-board]")


def test_a_hidden_game_is_kept_out_of_the_address_and_its_link_is_whole_only_on_request():
    tab = Browser().tab().start("bots")
    assert tab.address["fragment"].startswith("#item=")
    seen = Browser().tab("ring", tab.share("copy-link")).explorer.model.draft.editor
    assert seen.draft.hands == (tab.state.hand("S"), (), (), ())
    assert seen.face_down == {f"hands.{seat}": ("?",) * 9 for seat in "ENW"}
    assert Browser().tab("ring", tab.share("copy-link", "whole")).state == tab.state
    assert "every hidden card" in tab.status
    assert tab.view_as("open").share("copy-link") == tab.address["fragment"]
    assert "hidden" not in tab.status


@pytest.mark.parametrize("wanted", ["open", "0"])
def test_leaving_pass_and_play_is_asked_about_first(wanted):
    tab = Browser().tab("battle", link_to(TWICE_HIT, viewer="pass")).menu("players").use("viewer", wanted)
    assert "Leave pass and play?" in tab.text and "blue card" not in tab.messages["view"]["html"]
    assert tab.use("page", "players").reload().close().hand == []
    assert tab.menu("players").use("viewer", wanted).use("confirm-viewer").close().hand == ["BGR", "JWR"]


@pytest.mark.parametrize("way", [("start",), ("clear",), ("random-draft",), ("preset",)])
def test_a_new_set_up_carries_no_name_of_an_earlier_game(way):
    tab = Browser().tab().use("choose", ["name", "S"], "Anna").start("pass")
    if way == ("start",):
        tab.start("set-up")
    else:
        tab.set_up().menu("examples" if way == ("preset",) else None).use(*way)
    assert "names" not in read_link(tab.share("copy-link"))
