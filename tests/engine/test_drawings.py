from xml.etree import ElementTree

from hypothesis import given

from booty import battle, ring
from tests.engine.playing import moments

SVG = "{http://www.w3.org/2000/svg}"


@given(moments())
def test_a_board_is_svg_that_cannot_touch_another_on_its_page(state):
    root = ElementTree.fromstring(state.svg())
    assert root.tag == f"{SVG}svg" and root.get("viewBox") and root.get("role") == "img"
    for element in root.iter():
        assert element.tag not in (f"{SVG}style", f"{SVG}script", f"{SVG}use", f"{SVG}image")
        assert "id" not in element.attrib
        assert not any("url(" in value for value in element.attrib.values())


def test_a_board_describes_itself():
    ring_board = ring.parse("ring; fields SW:R; numbers W/SW:R6; hands S:G5; turn S").svg()
    assert "SW is red, with strength 6." in ring_board and "South is to move." in ring_board
    table = battle.parse("battle; table RGY@0,0**; hands BGR / PYG; turn 0").svg()
    assert "Row 1, column 1: the red card (green ×1, yellow ×2), with 2 markers." in table


def test_a_board_does_not_give_the_secret_partner_away():
    boards = {
        ring.parse(f"ring mode=secret; hands S:G1 {hands}; turn S").play("call G R6").svg()
        for hands in ("E:R6 N:B1 W:B2", "E:B1 N:R6 W:B2", "E:B1 N:B3 W:B2")
    }
    assert len(boards) == 1


def test_cards_far_apart_make_no_larger_drawing():
    def size(x):
        return len(battle.parse(f"battle; table RGY@0,0 GRB@{x},{x}; hands BGR / PYG; turn 0").svg())

    assert size(1_000_000) < 1.5 * size(5)
