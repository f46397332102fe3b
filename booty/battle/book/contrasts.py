"""For each of Battle's options, one position on which its values differ."""

from booty.battle.book.examples import EXAMPLES
from booty.content.example import Example, Reading, readings
from booty.core.i18n import say

_TWO_COLLECTIONS = Example(
    "battle.score",
    say("Scoring"),
    "battle; table RGB@0,0**; hands BRY / -; captured YGB PGB / GRB GBR GYP BYP; turn 0",
    "BRY@1,0",
    "legal battle.adjacent",
    "hit@0,0*1 captured@0,0 over",
)
_SET_WINS = say("Three cards in a set beat four with a short row, by 6 to 5."), {"outcome": "0: 6 5"}

CONTRASTS = {
    "return_fire": readings(
        "return_fire",
        EXAMPLES["battle-no-fire"],
        ("false", EXAMPLES["battle-no-fire"].title, {}),
        (
            "true",
            say("The red card hits back, and the blue card gets two markers."),
            {"effects": "hit@0,0*1 return-fire@1,0*2", "then": "table RGB@0,0* BRY@1,0**"},
        ),
    ),
    "marker_limit": readings(
        "marker_limit",
        Example(
            "battle.markers",
            say("Running out of markers"),
            "battle; table RGB@0,-1 RYP@0,1; hands BGR / PYG; turn 0",
            "BGR@0,0",
            "legal battle.adjacent",
        ),
        ("null", say("Both red cards get their two markers."), {"effects": "hit@0,-1*2 hit@0,1*2"}),
        ("3", EXAMPLES["battle-last-markers"].title, {"effects": "hit@0,-1*2 hit@0,1*2 lost@0,1*1"}),
    ),
    "joker_faces": (
        Reading("JWR,JWG,JWB,JWY,JWP,JWW", EXAMPLES["battle-white-mark"]),
        Reading(
            "JBR,JRG,JGY,JYP,JPB,JWW",
            Example(
                "battle.deck",
                say("Had that joker a blue single mark, it would miss green."),
                "battle joker_faces=JBR,JRG,JGY,JYP,JPB,JWW; table RGB@-1,0 GYP@1,0; hands JBR / PYG; turn 0",
                "JBR@0,0",
                "legal battle.adjacent",
                "hit@-1,0*2",
            ),
        ),
    ),
    "card_points": readings(
        "card_points",
        _TWO_COLLECTIONS,
        ("1", *_SET_WINS),
        ("3", say("At 3 points a card, the four cards win by 13 to 12."), {"outcome": "1: 12 13"}),
    ),
    "set_points": readings(
        "set_points",
        _TWO_COLLECTIONS,
        ("3", *_SET_WINS),
        ("0", say("With nothing for sets, the four cards win by 5 to 3."), {"outcome": "1: 3 5"}),
    ),
    "row_points": readings(
        "row_points",
        _TWO_COLLECTIONS,
        ("1", *_SET_WINS),
        ("3", say("With 3 for the third green card, the row wins by 7 to 6."), {"outcome": "1: 6 7"}),
    ),
}
