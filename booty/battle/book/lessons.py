"""Battle's lessons. The reader is always Player 1."""

from booty.content.lesson import Lesson, avoids, causes, wins
from booty.core.i18n import say

LESSONS = {
    "battle-first-hit": Lesson(
        "battle; table RGB@0,0; hands BGY GRP YPR / PYG; turn 0",
        say("Hit the red card twice with one card."),
        (
            causes("hit", say("That card has no red mark, so it misses. Look at the strip on each card.")),
            causes("hit", say("That was a single mark: one hit. Find the pair of red discs."), amount=2),
        ),
        say("Two hits, two markers. One more hit will capture it."),
        ("YPR@0,-1", "YPR@1,0", "YPR@0,1", "YPR@-1,0"),
    ),
    "battle-first-capture": Lesson(
        "battle; table GRY@0,0 BYP@1,0**; hands RBY YPG / PYG; turn 0",
        say("Capture a card."),
        (
            causes(
                "hit", say("Nothing was hit. Your card must touch a card in the colour of one of its marks.")
            ),
            causes("captured", say("Two hits are not enough for a fresh card. Blue needs only one more.")),
        ),
        say("Whoever deals the third hit takes the card, no matter who dealt the first two."),
        ("RBY@1,-1", "RBY@2,0", "RBY@1,1"),
    ),
    "battle-two-at-once": Lesson(
        "battle; table RGB@0,0** PRB@1,0 GYP@1,1*; hands BGR YRG / PYG; turn 0",
        say("Capture two cards with one."),
        (
            causes("captured", say("No card reached three hits. Red needs one more, and green needs two.")),
            causes(
                "captured",
                say("That captures only one. Touch both, with one hit for red and two for green."),
                amount=2,
            ),
        ),
        say("A card attacks all its neighbours at once: one hit finished red, and two finished green."),
        ("YRG@0,1",),
    ),
    "battle-no-recoil": Lesson(
        "battle; table RGB@0,0**; hands BGR GRY / PYG; turn 0",
        say("Capture the red card, and keep your own card free of markers."),
        (avoids("recoil", say("Two hits were one too many, so the spare one landed on your card.")),),
        say("One hit was all it took, so nothing came back."),
        ("GRY@0,-1", "GRY@1,0", "GRY@0,1", "GRY@-1,0"),
    ),
    "battle-joker-on-joker": Lesson(
        "battle; table YRB@-1,0** JWG@0,0 PGB@1,0*; hands GYP JWP / PYG; turn 0",
        say("Capture both the yellow card and the purple card."),
        (
            causes(
                "captured",
                say("Only the spot in the middle touches both. Which card may go on top of a joker?"),
                amount=2,
            ),
        ),
        say("A joker may cover a joker. Its white mark hit yellow, and its double mark hit purple."),
        ("JWP@0,0",),
    ),
    "battle-last-card": Lesson(
        "battle; table RGB@0,0** GRP@1,0 YPG@2,0*; hands BRY / -; captured PGB YGB / BRG BYP GYR PYR; turn 0",
        say("This is the last card, and you are two points behind. Win the game."),
        (
            causes("captured", say("That captures nothing, so the scores stay as they were.")),
            wins(say("The yellow card is worth only 1. Which card has the same marks as your two?")),
        ),
        say("The red card completes a set: three cards with the same two marks."),
        ("BRY@0,-1", "BRY@0,1", "BRY@-1,0"),
        all_hands=True,
    ),
}
