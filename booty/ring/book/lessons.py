"""Ring's lessons. The reader is always South, whose colour is green."""

from booty.content.lesson import Aim, Lesson, causes, uses, wins
from booty.core.i18n import Phrase, say
from booty.ring.board import Field

_TABLE = "turn S; colours S:G E:R N:B W:Y"


def _turns(field: str, colour: str, otherwise: Phrase) -> Aim:
    return Aim(lambda state, move: state.play(move).fields[Field[field]] == colour, otherwise)


LESSONS = {
    "ring-first-card": Lesson(
        f"ring; hands S:R2,G3 E:R5; {_TABLE}",
        say("You are South, and your colour is green. Turn a field green."),
        "ring.reach",
        say("A field takes the colour of the card that you put on it."),
        (
            uses(
                "G3",
                otherwise=say("That field is red now. It takes the colour of the card, not of the player."),
            ),
        ),
        say("The field is green now, and your 3 sticks out beside it."),
        ("G3@SW", "G3@SE"),
    ),
    "ring-take-a-field": Lesson(
        f"ring; fields SW:Y SE:R; numbers W/SW:Y6 E/SE:R4; hands S:G4,G5,B7 E:R5; {_TABLE}",
        say("Both fields in front of you are taken. Turn one of them green."),
        "ring.beat",
        say(
            "Look at the number beside each field. "
            "To cover another colour you need a higher number, not an equal one."
        ),
        (
            uses(
                "G4",
                "G5",
                otherwise=say("Blue 7 is high enough, but it turns the field blue. You need a green card."),
            ),
        ),
        say("Green 5 beats red 4. Green 4 is only equal to it, and neither card beats yellow 6."),
        ("G5@SE",),
    ),
    "ring-weak-spot": Lesson(
        f"ring; fields NW:R NE:Y SW:R SE:B; numbers N/NW:R6 W/SW:R1 E/SE:Y7; hands S:R3,G2 E:R5; {_TABLE}",
        say("One of the two fields in front of you is weaker than it looks. Turn it green."),
        "ring.strength",
        say(
            "Compare each field's colour with the numbers around it. "
            "Only numbers of the same colour give it strength."
        ),
        (
            uses(
                "G2",
                otherwise=say(
                    "You played a red card, so that field is red. "
                    "Even a low green card can beat one of these fields."
                ),
            ),
        ),
        say(
            "The 7 is yellow, so the blue field had strength 0. "
            "The red region has strength 6, from North's red 6."
        ),
        ("G2@SE",),
    ),
    "ring-lay-a-joker": Lesson(
        f"ring; fields NW:B NE:Y SW:R SE:Y; numbers N/NW:B7 W/SW:R7 E/SE:Y5; hands S:G6,GB E:R5; {_TABLE}",
        say(
            "The blue field at the top left is not in front of you, and has strength 7. Turn it green anyway."
        ),
        "ring.joker-reach",
        say(
            "One kind of card covers two fields, whatever their strength. "
            "Only one of the two has to be in front of you."
        ),
        (
            uses(
                "GB",
                otherwise=say(
                    "A number card goes only on a field in front of you. "
                    "Only a joker reaches the top left field."
                ),
            ),
            causes(
                "covered",
                say("The joker is the right card, but there it does not cover the top left field."),
                at="NW",
            ),
            _turns(
                "NW",
                "G",
                say("Right place, wrong way round. Turn the joker so that its green half is at the top."),
            ),
        ),
        say(
            "One half of the joker lies in front of you, so the other may lie on the far side. "
            "No number stops a joker."
        ),
        ("GB@NW-SW",),
    ),
    "ring-knock-out": Lesson(
        f"ring; fields NW:G NE:G SW:G SE:R; numbers N/NW:G2 W/SW:G4 E/SE:R5; hands S:G3,G6,GY E:R1; {_TABLE}",
        say("Win the match with one card."),
        "ring.knockout",
        say("You win at once if your card turns the whole ring your own colour."),
        (
            uses(
                "G3",
                "G6",
                otherwise=say("The joker's yellow half turns a field yellow, and you need all four green."),
            ),
            wins(say("That field was green already, and the red field is still red.")),
        ),
        say("All four fields are in your own colour, so you win at once. That is called a knockout."),
        ("G6@SE",),
    ),
    "ring-steal-a-sweep": Lesson(
        f"ring; fields NW:R NE:R SW:R SE:B; numbers N/NW:R4 W/SW:R5 S/SE:B2; hands S:R1,R3,G3 E:R7; {_TABLE}",
        say(
            "East's colour is red, and East needs one more field for a knockout. "
            "Turn all four fields red before East can."
        ),
        "ring.bonus",
        say(
            "You may play any colour, even a rival's. To cover another colour you still need a higher number."
        ),
        (
            uses(
                "R1",
                "R3",
                otherwise=say(
                    "Green 3 beats blue 2, but it turns the field green. "
                    "For the bonus point all four must be red."
                ),
            ),
            causes("bonus", say("That field was red already, and the blue field is still blue.")),
        ),
        say("You get a bonus point, and red is spent: East can no longer win this match by knockout."),
        ("R3@SE",),
    ),
    "ring-last-card": Lesson(
        f"ring; fields NW:R NE:R SW:G SE:G; numbers N/NW:R3 E/NE:R4 S/SW:G5; hands S:G4; {_TABLE}",
        say("This is the last card, and red's numbers add up to 7. Win the match."),
        "ring.dominance",
        say(
            "Red and green have two fields each, so their numbers will be added up. "
            "A number that gets covered no longer counts."
        ),
        (wins(say("Your 4 hid your own 5, so green adds up to only 4. Try the other field.")),),
        say("Two fields each, so the numbers decide: 5 and 4 beat 3 and 4."),
        ("G4@SE",),
    ),
}
