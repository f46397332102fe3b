import ipywidgets
import pytest

import booty
from booty import ring
from tests.explorer.reader import RED_REGION, TWICE_HIT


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
    "bad", ["ring; hands S:R1,R1; turn S", "chess", 7, None, ring.deal(seed=1)._replace(turn=None)]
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
