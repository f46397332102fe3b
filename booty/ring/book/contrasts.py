"""For each of Ring's options, one position on which its values differ."""

from booty.content.example import Example, Reading, readings
from booty.core.i18n import say
from booty.ring.book.examples import EXAMPLES


def _deals(**names: str) -> tuple[Reading, ...]:
    return tuple(Reading(value.replace("_", "-"), EXAMPLES[name]) for value, name in names.items())


_KNOCKOUT = EXAMPLES["ring-team-knockout"]

CONTRASTS = {
    "mode": readings(
        "mode",
        _KNOCKOUT._replace(position=_KNOCKOUT.position.replace(" mode=teams", "")),
        ("free", say("South's knockout wins for South."), {"outcome": "S: knockout"}),
        ("teams", _KNOCKOUT.title, {}),
    ),
    "partners": readings(
        "partners",
        _KNOCKOUT,
        ("SN", _KNOCKOUT.title, {}),
        ("SE", say("South's knockout wins for East too."), {"outcome": "S E: knockout"}),
    ),
    "sevens": _deals(true="ring-full-deck", false="ring-short-deck"),
    "set_aside": _deals(jokers="ring-two-jokers-away", one_each="ring-one-each"),
    "shuffle": _deals(together="ring-two-jokers-away", separate="ring-jokers-apart"),
    "jokers": readings(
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
    "discard": readings(
        "discard",
        EXAMPLES["ring-not-stuck"],
        ("stuck", EXAMPLES["ring-not-stuck"].title, {}),
        (
            "any-unplayable",
            say("South may keep the joker, discard green 1 and take a fault point."),
            {"verdict": "legal ring.discard", "effects": "fault*1"},
        ),
    ),
    "lockout": readings(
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
}
