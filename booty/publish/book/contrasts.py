"""For each rule option, one position on which its values differ."""

from typing import Any, NamedTuple

from booty.core.i18n import Phrase, say
from booty.explorer.examples import EXAMPLES, Example


class Reading(NamedTuple):
    # The option's value, as it is spelled.
    value: str
    example: Example


def _readings(option: str, base: Example, *ways: tuple[str, Phrase, dict[str, Any]]) -> tuple[Reading, ...]:
    """The same position and move under each value, with what is expected of each."""
    head, _, rest = base.position.partition(";")
    return tuple(
        Reading(value, base._replace(position=f"{head} {option}={value};{rest}", title=title, **expected))
        for value, title, expected in ways
    )


def _deals(**names: str) -> tuple[Reading, ...]:
    return tuple(Reading(value.replace("_", "-"), EXAMPLES[name]) for value, name in names.items())


_KNOCKOUT = EXAMPLES["ring-team-knockout"]
_TWO_COLLECTIONS = Example(
    "battle.score",
    say("Scoring"),
    "battle; table RGB@0,0**; hands BRY / -; captured YGB PGB / GRB GBR GYP BYP; turn 0",
    "BRY@1,0",
    "legal battle.adjacent",
    "hit@0,0*1 captured@0,0 over",
)
_SET_WINS = say("Three cards in a set beat four with a short row, by 6 to 5."), {"outcome": "0: 6 5"}

CONTRASTS: dict[str, tuple[Reading, ...]] = {
    "mode": _readings(
        "mode",
        _KNOCKOUT._replace(position=_KNOCKOUT.position.replace(" mode=teams", "")),
        ("free", say("South's knockout wins for South."), {"outcome": "S: knockout"}),
        ("teams", _KNOCKOUT.title, {}),
    ),
    "partners": _readings(
        "partners",
        _KNOCKOUT,
        ("SN", _KNOCKOUT.title, {}),
        ("SE", say("South's knockout wins for East too."), {"outcome": "S E: knockout"}),
    ),
    "sevens": _deals(true="ring-full-deck", false="ring-short-deck"),
    "set_aside": _deals(jokers="ring-two-jokers-away", one_each="ring-one-each"),
    "shuffle": _deals(together="ring-two-jokers-away", separate="ring-jokers-apart"),
    "jokers": _readings(
        "jokers",
        Example(
            "ring.joker-match",
            say("Matching jokers"),
            "ring; fields NW:G NE:G SW:R SE:Y; hands S:GG E:R1; turn S; colours S:G E:R N:B W:Y",
            "GG@SW-SE",
        ),
        (
            "anywhere",
            say("The green joker covers red and yellow: a knockout."),
            {
                "verdict": "legal ring.joker-reach",
                "effects": "covered@SW covered@SE swept knockout",
                "outcome": "S: knockout",
            },
        ),
        (
            "matching",
            say("Neither field is green, so it cannot go there."),
            {"verdict": "illegal ring.joker-match"},
        ),
    ),
    "discard": _readings(
        "discard",
        EXAMPLES["ring-not-stuck"],
        ("stuck", EXAMPLES["ring-not-stuck"].title, {}),
        (
            "any-unplayable",
            say("South may keep the joker, discard green 1 and take a fault point."),
            {"verdict": "legal ring.discard", "effects": "fault*1"},
        ),
    ),
    "lockout": _readings(
        "lockout",
        Example(
            "ring.lockout",
            say("Spent colours"),
            "ring; fields NW:R NE:R SW:R SE:B; hands S:R1 E:R2,R4 N:B3,B6; turn S; colours S:G E:R N:B W:Y",
            "R4@NE",
            "legal ring.beat",
            moves=("R1@SE", "R2@SE", "B3@NE"),
        ),
        (
            "match",
            say("South swept red earlier, and North broke the sweep. East restores it, and gets nothing."),
            {"effects": "covered@NE swept locked-out"},
        ),
        (
            "none",
            say("The ban ended when North broke the sweep, so East wins by knockout."),
            {"effects": "covered@NE swept knockout", "outcome": "E: knockout"},
        ),
    ),
    "return_fire": _readings(
        "return_fire",
        EXAMPLES["battle-no-fire"],
        ("false", EXAMPLES["battle-no-fire"].title, {}),
        (
            "true",
            say("The red card hits back, and the blue card gets two markers."),
            {"effects": "hit@0,0*1 return-fire@1,0*2", "then": "table RGB@0,0* BRY@1,0**"},
        ),
    ),
    "marker_limit": _readings(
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
    "card_points": _readings(
        "card_points",
        _TWO_COLLECTIONS,
        ("1", *_SET_WINS),
        ("3", say("At 3 points a card, the four cards win by 13 to 12."), {"outcome": "1: 12 13"}),
    ),
    "set_points": _readings(
        "set_points",
        _TWO_COLLECTIONS,
        ("3", *_SET_WINS),
        ("0", say("With nothing for sets, the four cards win by 5 to 3."), {"outcome": "1: 3 5"}),
    ),
    "row_points": _readings(
        "row_points",
        _TWO_COLLECTIONS,
        ("1", *_SET_WINS),
        ("3", say("With 3 for the third green card, the row wins by 7 to 6."), {"outcome": "1: 6 7"}),
    ),
}
