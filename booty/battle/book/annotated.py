"""One whole game of Battle, with comments."""

from booty.content.annotated import AnnotatedGame, Note
from booty.core.i18n import say

ANNOTATED = AnnotatedGame(
    "battle",
    0,
    say("Two bold players, who hit whatever they can. Each holds six cards."),
    "BYP@0,0, GRB@1,0, YGB@0,1, BRY@0,0, PGB@-1,0, YBG@0,1, PGY@0,0, GYP@-1,1, RGP@-1,-1, RBG@1,1, "
    "GBR@-1,0, BRP@0,1, JWW@1,0, YPG@-1,-1, BRG@0,0, BPY@-2,-1, RYB@0,-1, PBR@-1,-1, YRB@0,0, YBP@1,1, "
    "PYB@-2,0, YGP@-1,0, RPY@-2,-1, BPG@-1,2, RBY@0,1, JWG@1,0, BYR@-1,-1, PGR@-2,-2, PBY@-1,1, "
    "RBP@-1,-2, GRP@-1,0, YPB@0,-1, RPG@-2,1, YGR@-1,1, PRG@0,0, GPR@-2,0, RYG@-1,0, RGY@-2,1, "
    "PYR@-1,-1, PRY@0,-2, BPR@-2,0, GYR@-1,1, RGB@-2,1, PYG@-1,0, YBR@-1,1, YRP@-2,0, GPB@-2,2, "
    "BYG@-2,1, GPY@-1,0, RYP@0,-1, RPB@-1,-2, BGR@-1,-1, YRG@0,0, YPR@0,-2, BGY@0,-1, GYB@-1,0, "
    "PRB@-1,-2, GBP@0,-2, JWB@0,0, PBG@-2,0, GRY@-1,1, BGP@-1,0, JWR@-2,-1, GBY@-1,-1, JWY@-2,0, JWP@-2,0",
    {
        1: Note(
            "BYP@0,0", "", say("The first card has nothing to hit. Player 0 draws, and holds six again.")
        ),
        2: Note(
            "GRB@1,0", "hit@0,0*2", say("Two hits on blue. That is risky: the third hit takes the card.")
        ),
        3: Note(
            "YGB@0,1",
            "hit@0,0*2 captured@0,0 recoil@0,1*1",
            say("Player 0 takes it with a double hit. The spare hit lands on the yellow card."),
        ),
        4: Note(
            "BRY@0,0",
            "hit@0,1*2 captured@0,1",
            say("That one marker was enough for Player 1, who plays into the hole and captures."),
        ),
        7: Note(
            "PGY@0,0",
            "hit@1,0*1 hit@0,1*2",
            say("One card, two targets: a single hit on green and a double on yellow."),
        ),
        13: Note(
            "JWW@1,0",
            "hit@1,1*2 captured@1,1 hit@0,0*2 captured@0,0 immune",
            say("The all-white joker hits everything twice. It takes two cards, and no recoil."),
        ),
        17: Note(
            "RYB@0,-1",
            "hit@0,0*2 captured@0,0 hit@-1,-1*1 captured@-1,-1",
            say("A double capture, with not a hit to spare."),
        ),
        24: Note(
            "BPG@-1,2",
            "hit@-1,1*2 captured@-1,1",
            say("Captures have broken the table into islands. They stay where they are."),
        ),
        26: Note(
            "JWG@1,0",
            "covered@1,0 hit@1,1*1 captured@1,1 hit@0,0*1 captured@0,0",
            say("Only a joker could use this spot, by covering the other joker. It takes two cards."),
        ),
        39: Note(
            "PYR@-1,-1",
            "hit@-1,-2*2 hit@0,-1*1 hit@-1,0*2",
            say("Five hits and no capture. That is a present for the next player."),
        ),
        40: Note(
            "PRY@0,-2",
            "hit@0,-1*2 captured@0,-1 hit@-1,-2*1 captured@-1,-2",
            say("Player 1 accepts, and takes two."),
        ),
        49: Note(
            "GPY@-1,0",
            "hit@-1,-1*1 hit@0,0*1 hit@-1,1*2 captured@-1,1 hit@-2,0*2 captured@-2,0",
            say("A card in a hole attacks on all four sides."),
        ),
        54: Note(
            "YPR@0,-2",
            "hit@-1,-2*2 captured@-1,-2 recoil@0,-2*1",
            say("The last card is drawn. From here on the hands shrink."),
        ),
        65: Note(
            "JWY@-2,0",
            "hit@-1,0*1 hit@-2,1*1",
            say("Player 0's last card is a joker. It leaves two cards one hit from capture."),
        ),
        66: Note(
            "JWP@-2,0",
            "covered@-2,0 hit@-1,0*1 captured@-1,0 hit@-2,1*1 captured@-2,1 over",
            say(
                "Player 1 covers it and takes both. "
                "With one card fewer but one set more, Player 1 wins by 55 to 54."
            ),
        ),
    },
    "1: 54 55",
)
