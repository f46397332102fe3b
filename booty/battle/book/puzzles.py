"""The Battle puzzles. A puzzle's id is its place in the list, so add new ones at the end."""

from booty.analysis.puzzles import Puzzle
from booty.core.i18n import say

_ENDINGS = (
    Puzzle(
        say("Two birds"),
        1,
        "battle.capture",
        "battle; table RGB@0,0* YPB@1,0 GBY@1,1**; hands BGR / -; captured - / PGY; turn 0",
        say("Both marks strike at once, so one card can capture two neighbours."),
    ),
    Puzzle(
        say("The missing card"),
        1,
        "battle.score",
        "battle; table RGB@0,-1** JWY@1,-1 BPR@-1,-1 RYP@0,1** GYB@0,0 PYR@1,1 BYG@-1,1; hands GBR / -; "
        "captured YGB PGB / GRY BRP YPR PRG; turn 0",
        say("Three cards with the same two marks make a set, which is worth three more points."),
    ),
    Puzzle(
        say("Into the crossfire"),
        1,
        "battle.return-fire",
        "battle return_fire=true; table RYG@0,0 YGB@1,1 BPY@1,0; hands GPB / PRY; turn 0",
        say("With return fire, three hits on the card that you place make it yours."),
    ),
    Puzzle(
        say("Room on top"),
        1,
        "battle.cover",
        "battle; table JWG@0,0 RGB@-1,0* YBG@1,0** BGP@0,1; hands JWR GYB / PYR; captured - / GPY; turn 0",
        say("A joker may be laid on a joker, and attacks afresh from there."),
    ),
    Puzzle(
        say("Shut the door"),
        2,
        "battle.adjacent",
        "battle; table RGB@0,0** BPY@-1,0 YPG@1,0 PBY@0,-1; hands GYB / BGR; captured PGY / -; turn 0",
        say("A card with no free spot beside it is out of reach."),
    ),
    Puzzle(
        say("A gentle touch"),
        2,
        "battle.recoil",
        "battle; table RGB@0,0** BPY@-1,0 PYG@1,0 PBY@0,-1; hands GYR YRP / BYG; turn 0",
        say("One hit is enough. A second would come back on your own card, and hand your rival a target."),
    ),
    Puzzle(
        say("Backfire"),
        2,
        "battle.recoil",
        "battle; table RGB@0,-1** RYB@-1,0** RPG@1,0** GBY@1,-1 YBG@-1,-1; hands BGR YRG / PBY; "
        "captured - / GPY BYP YPG PGB; turn 0",
        say("Three spare hits come back on your own card, and so you capture that too."),
    ),
    Puzzle(
        say("One, two"),
        2,
        "battle.hand",
        "battle; table RGY@-1,-1** BRY@-1,0 GYR@0,-1** RGB@0,0** JWB@0,1 PYG@1,0**; hands BRG JWG / -; "
        "captured - / BGY RBY YGB; turn 0",
        say(
            "A player with no cards is skipped. So the joker can open a hole, and your other card can use it."
        ),
    ),
    Puzzle(
        say("One each"),
        3,
        "battle.draw",
        "battle; table RGY@0,0* RGB@0,1** BRY@1,1*; hands GRB / JWB; pile YRB; captured YBG YGB / BYG RBG; "
        "turn 0",
        say(
            "Leave two targets. Your rival can take only one, and the card that you draw can take the other."
        ),
    ),
    Puzzle(
        say("Short supply"),
        3,
        "battle.markers",
        "battle marker_limit=4; table GBR@0,0 BRY@1,0** YBR@1,1**; hands BYG RYG / GYB; captured - / BGY; "
        "turn 0",
        say("Captures are settled first. Yours frees the two markers that the green card needs."),
    ),
    Puzzle(
        say("True blue"),
        3,
        "battle.score",
        "battle; table BPY@-1,0** RBP@0,-1** RGY@0,0** GYR@1,0*; hands BGY RBG / YRG; "
        "captured BGR BYG / GRY PBY; turn 0",
        say("The third card of one colour scores an extra point, so not all captures are worth the same."),
    ),
    Puzzle(
        say("The walled garden"),
        3,
        "battle.adjacent",
        "battle; table BYG@-1,-1** BGY@0,-1** GBY@0,0 BYP@0,1 YBR@1,0**; hands BGR BRG / GYB; "
        "captured RBP RGB / YGP; turn 0",
        say(
            "You mark the green card as you wall it in. A capture beside it opens a hole, and you are "
            "first to use it."
        ),
    ),
)
PUZZLES = {f"battle-puzzle-{number}": puzzle for number, puzzle in enumerate(_ENDINGS, 1)}
