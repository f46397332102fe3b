"""Ring's lessons. The reader always sits South and plays green."""

from booty.content.lesson import Aim, Lesson, causes, wins
from booty.core.i18n import Phrase, say
from booty.ring.board import Field

_TABLE = "turn S; colours S:G E:R N:B W:Y"


def _turns(field: str, colour: str, otherwise: Phrase) -> Aim:
    return Aim(lambda state, move: state.play(move).fields[Field[field]] == colour, otherwise)


LESSONS = {
    "ring-first-card": Lesson(
        f"ring; hands S:R2,G3 E:R5; {_TABLE}",
        say("You are South, and your colour is green. Turn a field green."),
        (
            Aim(
                lambda _, move: move.colours == "G",
                say("A field takes the colour of the card, whoever plays it. That one went red."),
            ),
        ),
        say("The field is green, and your 3 sticks out to guard it."),
        ("G3@SW", "G3@SE"),
    ),
    "ring-take-a-field": Lesson(
        f"ring; fields SW:Y SE:R; numbers W/SW:Y6 E/SE:R4; hands S:G4,G5,B7 E:R5; {_TABLE}",
        say("Take a field for green."),
        (
            Aim(
                lambda _, move: move.colours == "G",
                say("Blue 7 is high enough, but it takes the field for blue. Find a green card that fits."),
            ),
        ),
        say("Green 5 beats red 4. Green 4 would only have tied, and yellow 6 was too strong for both."),
        ("G5@SE",),
    ),
    "ring-weak-spot": Lesson(
        f"ring; fields NW:R NE:Y SW:R SE:B; numbers N/NW:R6 W/SW:R1 E/SE:Y7; hands S:R3,G2 E:R5; {_TABLE}",
        say("One of your fields is weaker than it looks. Take it for green."),
        (
            Aim(
                lambda _, move: move.colours == "G",
                say("That helps red. Ask of each field: which numbers of its own colour guard it?"),
            ),
        ),
        say("The 7 is yellow, so it does not guard blue. The red region has North's 6 behind it."),
        ("G2@SE",),
    ),
    "ring-lay-a-joker": Lesson(
        f"ring; fields NW:B NE:Y SW:R SE:Y; numbers N/NW:B7 W/SW:R7 E/SE:Y5; hands S:G6,GB E:R5; {_TABLE}",
        say("NW, at the top left, is out of reach and guarded by a 7. Turn it green anyway."),
        (
            causes("covered", say("That leaves NW alone. Only a joker stretches so far."), at="NW"),
            _turns("NW", "G", say("Right place, wrong way round. Turn the joker so that green lies on NW.")),
        ),
        say("One half lies on your own field, so the other may reach across. No number stops a joker."),
        ("GB@NW-SW",),
    ),
    "ring-knock-out": Lesson(
        f"ring; fields NW:G NE:G SW:G SE:R; numbers N/NW:G2 W/SW:G4 E/SE:R5; hands S:G3,G6,GY E:R1; {_TABLE}",
        say("Win the match with one card."),
        (wins(say("The ring is not all green yet. Cover the red field without losing a green one.")),),
        say("All four fields in your own colour: a knockout."),
        ("G6@SE",),
    ),
    "ring-steal-a-sweep": Lesson(
        f"ring; fields NW:R NE:R SW:R SE:B; numbers N/NW:R4 W/SW:R5 S/SE:B2; hands S:R1,R3,G3 E:R7; {_TABLE}",
        say("East plays red and is one field from a knockout. Sweep the ring in red before East can."),
        (causes("bonus", say("The ring is not all red. You need a red card that beats blue 2.")),),
        say("A bonus point for you, and red is spent: East can have no knockout in this match."),
        ("R3@SE",),
    ),
    "ring-last-card": Lesson(
        f"ring; fields NW:R NE:R SW:G SE:G; numbers N/NW:R3 E/NE:R4 S/SW:G5; hands S:G4; {_TABLE}",
        say("This is the last card, and red's numbers add up to 7. Win the match."),
        (wins(say("Your 4 hid your own 5, so green adds up to only 4. Try the other field.")),),
        say("Two fields each, so the numbers decide: 5 and 4 beat 3 and 4."),
        ("G4@SE",),
    ),
}
