"""Examples of how a game of Battle begins, ends and is scored."""

from booty.content.example import Example
from booty.core.i18n import say

EXAMPLES = {
    "battle-two-marks": Example(
        "battle.deck",
        say("The blue card has one green shape and two red ones: it hits green once, and red twice."),
        "battle; table GYP@-1,0 RYP@1,0; hands BGR / PYG; turn 0",
        "BGR@0,0",
        "legal battle.adjacent",
        effects="hit@1,0*2 hit@-1,0*1",
    ),
    "battle-three-players": Example(
        "battle.deal",
        say("Three players have six cards each, and 48 are left to draw."),
        "battle; hands GPR JWG RGB RYG YBG YRP / BRG BRY GBR RBP RYP YGR / JWP JWW PBG RPG YPG "
        "YRB; pile RGP YPR BYP YGP BPG RPY BGR GRY YBP GYR RGY PYB JWY PRG YPB GPY RBG RBY YBR "
        "GBY GRP PBR GYP PRY JWR BYR BGY GYB GPB BPR JWB GRB RYB PGB PBY BRP GBP BGP YRG PRB PYG "
        "BYG PGR BPY PYR YGB PGY RPB; turn 0",
        seed=3,
    ),
    "battle-six-players": Example(
        "battle.deal",
        say("With six players, 30 cards are left to draw."),
        "battle; hands BGR JWY RGB RGP RYG YRP / BRY GBR GRY PRG RYP YPR / BYP JWP JWW PBG YBP "
        "YPB / GPR GPY GYR JWG YBG YGP / BPG BRG RBG RBP RGY YGR / PYB RBY RPG RPY YPG YRB; pile "
        "YBR GBY GRP PBR GYP PRY JWR BYR BGY GYB GPB BPR JWB GRB RYB PGB PBY BRP GBP BGP YRG PRB "
        "PYG BYG PGR BPY PYR YGB PGY RPB; turn 0",
        seed=3,
    ),
    "battle-final-card": Example(
        "battle.over",
        say("The last card ends the game. The cards on the table score nothing, marked or not."),
        "battle; table RGB@0,0 GYP@1,0**; hands - / BGR; captured YRB / -; turn 1",
        "BGR@-1,0",
        "legal battle.adjacent",
        effects="hit@0,0*2 over",
        outcome="0: 1 0",
    ),
    "battle-too-late": Example(
        "battle.over",
        say("Once all hands are empty, nothing more is played."),
        "battle; table RGB@0,0; hands GYP / -; captured YRB / -; turn 0",
        "PYG@2,0",
        "illegal battle.over",
        moves=("GYP@1,0",),
        outcome="0: 1 0",
    ),
    "battle-set-and-row": Example(
        "battle.score",
        say("The red card completes a set and a row: 5 for cards, 3 for the set and 1 for the row."),
        "battle; table RGB@0,0**; hands BRY / -; captured YGB PGB RYP RPY / GRB GBR GYP GPY BYP; turn 0",
        "BRY@1,0",
        "legal battle.adjacent",
        effects="hit@0,0*1 captured@0,0 over",
        outcome="0: 9 7",
    ),
    "battle-more-cards": Example(
        "battle.score",
        say("Both score 4. Player 1 has more cards, and wins."),
        "battle; table RGB@0,0**; hands - / BRY; captured GRB GBR GYP / YRB PRY BYP; turn 1",
        "BRY@1,0",
        "legal battle.adjacent",
        effects="hit@0,0*1 captured@0,0 over",
        outcome="1: 4 4",
    ),
    "battle-shared-win": Example(
        "battle.score",
        say("The same points and as many cards: the win is shared."),
        "battle; table RGB@0,0**; hands BRY / -; captured YRB / GRB PRY; turn 0",
        "BRY@1,0",
        "legal battle.adjacent",
        effects="hit@0,0*1 captured@0,0 over",
        outcome="0 1: 2 2",
    ),
    "battle-other-values": Example(
        "battle.score",
        say("With agreed values of 2 a card, 5 a set and 3 in a row, the first collection is worth 18."),
        "battle card_points=2 set_points=5 row_points=3; table RGB@0,0**; hands BRY / -; captured "
        "YGB PGB RYP RPY / GRB GBR GYP GPY BYP; turn 0",
        "BRY@1,0",
        "legal battle.adjacent",
        effects="hit@0,0*1 captured@0,0 over",
        outcome="0: 18 16",
    ),
}
