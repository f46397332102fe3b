from dataclasses import replace

import ipywidgets
import pytest

import booty
from booty import battle, ring
from tests.explorer.reader import RED_REGION, TWICE_HIT, soup


def click(widget, do, value=None):
    widget._handle_custom_msg({"do": do, "value": value}, [])


def test_the_position_can_be_read_set_and_observed():
    widget, seen = booty.explore(RED_REGION), []
    widget.observe(lambda change: seen.append(change.new), "position")
    click(widget, "move", "G7@SW")
    widget.position = TWICE_HIT
    assert seen == [ring.parse(RED_REGION).play("G7@SW"), booty.parse(TWICE_HIT)]
    assert list(widget._verdicts["cards"]) == ["BGR", "JWR"]


def test_a_move_made_from_python_can_be_undone_on_the_board():
    widget = booty.explore(RED_REGION)
    widget.position = widget.position.play("G7@SW")
    click(widget, "undo")
    assert widget.position == ring.parse(RED_REGION)


@pytest.mark.parametrize(
    "bad", ["ring; hands S:R1,R1; turn S", "chess", 7, None, replace(ring.deal(seed=1), turn=None)]
)
def test_python_cannot_set_an_impossible_position(bad):
    widget = booty.explore(RED_REGION)
    with pytest.raises(booty.BadInput):
        widget.position = bad
    assert widget.position == ring.parse(RED_REGION)


@pytest.mark.parametrize("arguments", [{"language": "de"}, {"seat": "X"}, {"seat": 0}])
def test_a_bad_language_or_seat_is_named(arguments):
    with pytest.raises(booty.BadInput, match="is not a"):
        booty.explore(RED_REGION, **arguments)


def test_two_explorers_are_independent_until_linked():
    first, second = booty.explore(RED_REGION), booty.explore(RED_REGION)
    click(first, "move", "G7@SW")
    assert second.position.turn == "S"
    ipywidgets.link((first, "position"), (second, "position"))
    click(second, "move", "B4@NE")
    assert len(first.position.history) == 2


class Narrow(battle.Rules):
    pass


@pytest.mark.parametrize(
    ("given", "rules"),
    [
        ("ring", ring.Rules()),
        (" Battle; ", battle.Rules()),
        ("battle must_hit=true", battle.Rules(must_hit=True)),
        (ring.Rules(mode="secret"), ring.Rules(mode="secret")),
        (Narrow, Narrow()),
    ],
)
def test_a_name_or_rules_deal_a_game(given, rules):
    widget = booty.explore(given)
    first = widget.position
    assert first.rules == booty.workbench(given).rules == rules
    assert first.legal_moves() and not first.history
    widget.position = given
    assert widget.position.rules == rules and widget.position != first


def test_the_seat_and_the_language_can_be_set_and_observed():
    widget, seen = booty.explore(TWICE_HIT), []
    widget.observe(lambda change: seen.append(change.new), ["seat", "language"])
    widget.seat = "1"
    assert [card["data-card"] for card in soup(widget._view["html"]).select("[data-card]")] == ["PYG"]
    widget.language = "HU"
    assert "Menü" in widget._view["html"] and widget._words["copied"] != "Copied."
    click(widget, "viewer", "open")
    assert seen == [1, "hu", None]


@pytest.mark.parametrize(
    ("name", "bad", "cause"),
    [
        ("seat", "X", "is not a seat"),
        ("language", "de", "is not a"),
        ("position", "rign", "Did you mean ring"),
        ("position", "ring mode=solo", "mode"),
        ("set_up", "ring; hands S:Q9", "Q9"),
        ("set_up", 7, "is not a one-line position"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(name, bad, cause):
    widget = booty.explore(RED_REGION)
    before = getattr(widget, name), widget._view
    with pytest.raises(booty.BadInput, match=cause):
        setattr(widget, name, bad)
    assert (getattr(widget, name), widget._view) == before


def test_a_misspelt_attribute_is_refused():
    with pytest.raises(AttributeError, match="Did you mean position"):
        booty.explore(RED_REGION).postion = TWICE_HIT
    with pytest.raises(AttributeError, match="Did you mean rules"):
        booty.workbench("ring").rule = "battle"


@pytest.mark.parametrize("line", [RED_REGION, TWICE_HIT])
@pytest.mark.parametrize("steps", [[], ["clear"], ["random-draft"]])
def test_the_set_up_in_progress_can_be_read_and_handed_on(line, steps):
    widget, other = booty.explore(line), booty.explore("ring")
    assert widget.set_up is None
    click(widget, "mode", "edit")
    assert widget.set_up == str(booty.parse(line))
    for step in steps:
        click(widget, step)
    other.set_up = widget.set_up
    assert other.set_up == widget.set_up and 'data-mode="edit"' in other._view["html"]


def test_a_set_up_may_be_impossible():
    widget = booty.explore(RED_REGION)
    widget.set_up = "ring; hands S:R1 E:R1; turn S"
    assert "S:R1 E:R1" in widget.set_up and widget.position == ring.parse(RED_REGION)
    widget.set_up = None
    assert 'data-mode="play"' in widget._view["html"]
