"""What a saved notebook holds of a board, and going on from it."""

import json
import re

import pytest

import booty
from booty import battle, ring
from tests.explorer.reader import RED_REGION
from tests.explorer.test_widget import click

DEALS = [lambda seed: ring.deal(seed=seed), lambda seed: battle.deal(players=3, seed=seed)]


def after_moves(widget, count):
    for _ in range(count):
        viewer, widget.seat = widget.seat, None
        click(widget, "move", str(widget.position.legal_moves()[0]))
        widget.seat = viewer
    return widget


def saved(widget):
    return json.loads(json.dumps(widget._kept))


def test_nothing_is_kept_while_the_cell_alone_leads_to_the_board():
    widget = booty.explore(RED_REGION)
    click(widget, "page", "menu")
    widget.position = widget.position.play("G7@SW")
    assert saved(widget)["savedBoard"] is None


@pytest.mark.parametrize("deal", DEALS)
def test_an_open_game_comes_back_whole_whatever_the_cell_deals(deal):
    left, fresh = after_moves(booty.explore(deal(1)), 7), booty.explore(deal(2))
    click(fresh, "go-on", saved(left)["savedBoard"])
    assert (fresh.position, fresh.position.history) == (left.position, left.position.history)


def test_a_set_up_comes_back_as_a_set_up():
    left, fresh = booty.explore(RED_REGION), booty.explore("battle")
    click(left, "mode", "edit")
    click(left, "random-draft")
    click(fresh, "go-on", saved(left)["savedBoard"])
    assert fresh.set_up == left.set_up != str(booty.parse(RED_REGION))


@pytest.mark.parametrize("deal", DEALS)
def test_a_seats_view_is_kept_without_the_hidden_cards(deal):
    seat, other = deal(1).seats[:2]
    left = after_moves(booty.explore(deal(1), seat=seat), 7)
    kept = saved(left)
    words = set(re.findall(r"\w+", re.sub(r"joker_faces=\S+", "", json.dumps(kept))))
    assert set(left.position.hand(seat)) <= words
    assert not words & {*left.position.hand(other), *getattr(left.position, "pile", ())}

    same, another = (booty.explore(deal(seed), seat=seat) for seed in (1, 2))
    for widget in same, another:
        click(widget, "go-on", kept["savedBoard"])
        assert (widget.seat, widget.position.hand(seat)) == (seat, left.position.hand(seat))
        assert widget.position.turn == left.position.turn
    assert same.position == left.position != another.position
    assert "dealt afresh" in another._view["html"] and "dealt afresh" not in same._view["html"]


@pytest.mark.parametrize(
    "spoiled", [None, 7, {}, {"start": 7}, {"draft": RED_REGION, "rules": 1, "played": 7}]
)
def test_spoiled_metadata_raises_nothing_and_leaves_a_game_on_the_board(spoiled):
    widget = booty.explore(RED_REGION)
    click(widget, "go-on", spoiled)
    assert widget.position == booty.parse(RED_REGION)
