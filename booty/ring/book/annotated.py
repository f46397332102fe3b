"""One whole game of Ring, with comments."""

from booty.content.annotated import AnnotatedGame, Note
from booty.core.i18n import say

ANNOTATED = AnnotatedGame(
    "ring",
    32,
    say("All against all. Everybody has nine cards, and South starts."),
    "choose B, choose G, choose R, Y2@SW, B1@NE, Y5@NW, B6@NW, Y1@SW, R2@SE, B7@NW, B4@NW, Y7@SE, "
    "YY@NW-NE, RR@NW-NE, G1@NW, BY@NW-SW, G2@NE, G5@NE, GY@NW-NE, RB@NW-SW, Y6@SE, R3@NW, R4@SW, "
    "GB@NE-SE, GR@SW-SE, YR@NW-SW, R1@SW, B2@SE, G4@SE, R6@NW, GG@SW-SE, G3@SW, G6@SE, BB@NE-SE, "
    "Y4@SW, B5@SW, R7@NE, R5@NE, discard Y3",
    {
        1: Note("choose B", "", say("South takes blue: all three of South's jokers have a blue half.")),
        3: Note("choose R", "left-over", say("East has green and North has red, so West gets yellow.")),
        4: Note("Y2@SW", "covered@SW", say("You may play any colour. South gets rid of a weak yellow card.")),
        7: Note(
            "B6@NW", "covered@NW", say("The first fight. Blue 6 beats the 5 that guarded the yellow region.")
        ),
        8: Note("Y1@SW", "covered@SW hidden@S/SW", say("On its own colour, even a lower number will do.")),
        12: Note(
            "Y7@SE", "covered@SE", say("Two fields are yellow now, and a double joker could make it four.")
        ),
        13: Note(
            "YY@NW-NE",
            "covered@NW covered@NE swept bonus*1 spent",
            say(
                "East has that joker! The sweep earns a bonus point. "
                "Yellow is spent, so West can have no knockout."
            ),
        ),
        14: Note(
            "RR@NW-NE",
            "covered@NW covered@NE",
            say("A joker ignores even a 7. But it brings no number to guard its fields."),
        ),
        15: Note(
            "G1@NW", "covered@NW hidden@W/NW", say("With no red number around it, red falls to a mere 1.")
        ),
        16: Note(
            "BY@NW-SW",
            "covered@NW covered@SW",
            say("NW is blue again, and North's old blue 7 guards it once more."),
        ),
        22: Note(
            "R3@NW", "covered@NW hidden@N/NW", say("North hides that blue 7 under a red card, for good.")
        ),
        25: Note(
            "GR@SW-SE",
            "covered@SW covered@SE",
            say("Like colours meet only at the corners, so each field stands alone."),
        ),
        31: Note(
            "GG@SW-SE", "covered@SW covered@SE", say("Three green fields. East is one field from a knockout.")
        ),
        33: Note(
            "G6@SE",
            "covered@SE hidden@E/SE",
            say("But the red field is out of East's reach, and East has no joker left."),
        ),
        34: Note(
            "BB@NE-SE",
            "covered@NE covered@SE",
            say("North kept a joker for this moment, and breaks up the green region."),
        ),
        36: Note(
            "B5@SW",
            "covered@SW hidden@S/SW",
            say("South's last card gives blue three fields. Will it hold for three turns?"),
        ),
        37: Note(
            "R7@NE",
            "covered@NE hidden@E/NE",
            say("East's last card fits, so it must be played. Now it is two against two."),
        ),
        39: Note(
            "discard Y3",
            "fault*1 over",
            say(
                "West's 3 fits nowhere: a fault point. The numbers decide, and red wins for North by 18 to 7."
            ),
        ),
    },
    "N: numbers",
)
