"""One whole game of each kind, with comments. A comment states the move and effects that it speaks of."""

from typing import NamedTuple

from booty.core.game import GameState
from booty.core.i18n import Phrase, say
from booty.formats.record import Record, write_record
from booty.games import GAMES


class Note(NamedTuple):
    move: str
    effects: str
    # Takes no values: the explorer finds the translation by the English text.
    comment: Phrase


class AnnotatedGame(NamedTuple):
    game: str
    deal: dict[str, int]
    opening: Phrase
    moves: str
    # By move number, from 1.
    notes: dict[int, Note]
    outcome: str

    def start(self) -> GameState:
        return GAMES[self.game].deal(**self.deal)

    def record(self) -> str:
        state = self.start()
        for move in self.moves.split(", "):
            state = state.play(move)
        comments = {0: self.opening} | {number: note.comment for number, note in self.notes.items()}
        return write_record(Record(state, {}, {n: comment.text() for n, comment in comments.items()}))


_RING = AnnotatedGame(
    "ring",
    {"seed": 32},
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

_BATTLE = AnnotatedGame(
    "battle",
    {"seed": 0, "players": 2},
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

ANNOTATED = {"ring": _RING, "battle": _BATTLE}
