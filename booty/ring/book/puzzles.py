"""The Ring puzzles. A puzzle's id is its place in the list, so add new ones at the end."""

from booty.analysis.puzzles import Puzzle
from booty.core.i18n import say

_ENDINGS = (
    Puzzle(
        say("One field to go"),
        1,
        "ring.knockout",
        "ring; fields NW:G NE:G SW:R SE:G; numbers W/SW:R5 N/NW:G3 E/SE:G1; "
        "hands S:G5,G6 E:B2,BB N:Y3,RY W:R7,RR; turn S; colours S:G E:B N:Y W:R",
        say("Green 6 beats red 5, and a sweep in your own colour ends the match on the spot."),
    ),
    Puzzle(
        say("The long arm"),
        1,
        "ring.joker-reach",
        "ring; fields NW:R NE:G SW:B SE:G; numbers W/NW:R7 S/SW:B2 N/NE:G3; "
        "hands S:G7,GG E:B4,BB N:Y3,RY W:R2,RR; turn S; colours S:G E:B N:Y W:R",
        say("Only one half of a joker has to lie in front of you, and not even a 7 can stop it."),
    ),
    Puzzle(
        say("The last card"),
        1,
        "ring.dominance",
        "ring; fields NW:R NE:R SW:G SE:R; numbers S/SW:G2 S/SE:G4 E/NE:R3 E/SE:R1 N/NW:R5 N/NE:G6; "
        "hands S:RG; turn S; colours S:G E:B N:Y W:R",
        say("At two fields against two the numbers decide, and the two fields need not touch."),
    ),
    Puzzle(
        say("The sleeper"),
        1,
        "ring.strength",
        "ring; fields NW:G NE:Y SW:G SE:G; "
        "numbers S/SW:B3 S/SE:R6 E/NE:B2 E/SE:G1 N/NW:G2 N/NE:Y3 W/NW:G5 W/SW:B6; hands S:RR E:Y5 N:R1; "
        "turn S; colours S:R E:B N:Y W:G",
        say("The joker wakes the dormant red 6, which keeps East's yellow 5 out."),
    ),
    Puzzle(
        say("Small change"),
        2,
        "ring.beat",
        "ring; fields NW:B NE:R SW:B SE:G; "
        "numbers S/SW:R2 S/SE:G3 E/NE:Y3 E/SE:Y7 N/NW:B5 N/NE:R4 W/NW:B6; hands S:G2,G7 E:B2 N:R3 W:GB; "
        "turn S; colours S:G E:Y N:R W:B",
        say(
            "Any number may go on its own colour, so green 2 marks time and the 7 is kept for the last turn."
        ),
    ),
    Puzzle(
        say("Nowhere to go"),
        2,
        "ring.discard",
        "ring; fields NW:B NE:B SW:B SE:G; "
        "numbers S/SW:B2 S/SE:G4 E/NE:R1 E/SE:G2 N/NW:B3 N/NE:R5 W/NW:B1 W/SW:G5; "
        "hands S:G6,RG E:B7 N:R3 W:R2; turn S; colours S:G E:Y N:R W:B",
        say(
            "Green 6 leaves the low red cards with no field to take. A player who cannot place has to "
            "discard."
        ),
    ),
    Puzzle(
        say("Nothing to match"),
        2,
        "ring.joker-match",
        "ring jokers=matching; fields NW:Y NE:G SW:R SE:B; "
        "numbers S/SW:R3 S/SE:Y3 E/NE:R1 E/SE:B7 N/NW:Y6 N/NE:G6 W/NW:Y1 W/SW:R5; "
        "hands S:Y2,BY E:B4 N:B1 W:RR; turn S; colours S:Y E:B N:G W:R",
        say("When jokers must match, taking red off the ring makes West's double red joker useless."),
    ),
    Puzzle(
        say("Show yourself"),
        2,
        "ring.reveal",
        "ring mode=secret; fields NW:B NE:G SW:B SE:Y; numbers N/NW:B3 N/NE:G4 E/SE:Y2; "
        "hands S:R6,B5 E:R1,BB N:G2,GY W:Y5,GG; turn S; call caller:E colour:B card:R6 partner:S",
        say("A knockout is shared only once the called card is out. Play it before your partner strikes."),
    ),
    Puzzle(
        say("A poisoned gift"),
        3,
        "ring.lockout",
        "ring; fields NW:B NE:B SW:R SE:B; numbers S/SE:G4 E/NE:Y6 N/NW:B1 W/SW:G5; "
        "hands S:B5,GG E:BY N:Y3 W:BB; turn S; colours S:G E:Y N:R W:B",
        say("Sweeping the ring in blue spends that colour, and West can no longer score a knockout."),
    ),
    Puzzle(
        say("Tag team"),
        3,
        "ring.teams",
        "ring mode=teams; fields NW:B NE:G SW:Y SE:Y; "
        "numbers S/SW:G3 S/SE:R1 E/NE:R4 E/SE:G6 N/NW:R2 N/NE:G1 W/NW:B4 W/SW:G4; "
        "hands S:R5,RR E:B2,B5 N:R6,G5 W:Y7,GB; turn S; colours S:R E:Y N:G W:B",
        say("North may play red as well as you, and a win for either partner is a win for both."),
    ),
    Puzzle(
        say("A borrowed wall"),
        3,
        "ring.strength",
        "ring; fields NW:G NE:B SW:R SE:Y; "
        "numbers S/SW:R3 S/SE:R7 E/NE:B1 E/SE:Y2 N/NW:G5 N/NE:B2 W/NW:G2 W/SW:R4; "
        "hands S:RR,BB E:Y3,Y7 N:G7 W:Y4; turn S; colours S:B E:Y N:G W:R",
        say(
            "One number guards its whole region. Red is not your colour, but its 7 shuts yellow out of two "
            "fields."
        ),
    ),
    Puzzle(
        say("Money in the bank"),
        3,
        "ring.dominance",
        "ring; fields NW:G NE:Y SW:B SE:Y; "
        "numbers S/SW:Y3 S/SE:Y6 E/NE:Y7 E/SE:R5 N/NW:G4 N/NE:Y2 W/NW:G3 W/SW:B3; "
        "hands S:R2,R6,RB E:R1,GB N:B2,B4 W:RR,RG; turn S; colours S:R E:Y N:B W:G",
        say("No joker can remove a number. Red 6 waits in its slot, ready for the totals at the end."),
    ),
)
PUZZLES = {f"ring-puzzle-{number}": puzzle for number, puzzle in enumerate(_ENDINGS, 1)}
