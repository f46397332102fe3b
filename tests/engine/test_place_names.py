"""A player is told where a Battle card goes by the cards around it."""

import pytest

import booty
from booty.battle.names import spot_name

TABLE = booty.parse("battle; table RGB@-1,1 JWG@0,1 RYP@0,2; hands BGR / PYG; turn 0").table


@pytest.mark.parametrize(
    ("cell", "english", "hungarian"),
    [
        ((0, 0), "north of the joker", "a joker északi oldalán"),
        ((0, 1), "on top of the joker", "a joker tetején"),
        ((1, 0), "north-east of the joker", "a joker északkeleti sarkánál"),
        (
            (-2, 1),
            "west of the red card (green ×1, blue ×2)",
            "a piros lap (zöld ×1, kék ×2) nyugati oldalán",
        ),
        ((9, 9), "away from the other cards", "távol a többi laptól"),
    ],
)
def test_a_spot_is_named_by_a_card_next_to_it(cell, english, hungarian):
    assert [spot_name(TABLE, cell).text(language) for language in ("en", "hu")] == [english, hungarian]


def test_no_two_spots_near_the_cards_share_a_name():
    cells = {(x + dx, y + dy) for x, y in TABLE for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    assert len({str(spot_name(TABLE, cell)) for cell in cells}) == len(cells)
