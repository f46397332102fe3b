"""Battle's lessons. The reader is always Player 1."""

from booty.content.lesson import Aim, Lesson, avoids, causes, uses, wins
from booty.core.i18n import say

LESSONS = {
    "battle-first-hit": Lesson(
        "battle; table RGB@0,0; hands BGY GRP YPR / PYG; turn 0",
        say("Hit the red card twice with one card."),
        "battle.hit",
        say(
            "A card attacks with its marks, the small shapes along its bottom edge. "
            "One shape hits that colour once, and a pair hits it twice."
        ),
        (
            causes(
                "hit",
                say(
                    "That card misses. It hits only the colours of its marks, "
                    "the small shapes along its bottom edge, and none of them is red."
                ),
            ),
            causes(
                "hit",
                say(
                    "One red disc is a single mark, which hits once. Find the card with a pair of red discs."
                ),
                amount=2,
            ),
        ),
        say("Two hits put two markers on the red card. Whoever hits it a third time takes it."),
        ("YPR@0,-1", "YPR@1,0", "YPR@0,1", "YPR@-1,0"),
    ),
    "battle-first-capture": Lesson(
        "battle; table GRY@0,0 BYP@1,0**; hands RBY YPG / PYG; turn 0",
        say("Capture a card."),
        "battle.capture",
        say("It takes three hits to capture a card, and the markers already on it count."),
        (
            causes(
                "hit",
                say(
                    "Nothing was hit. Your card hits only a neighbour whose colour matches one of its marks."
                ),
            ),
            causes(
                "captured",
                say(
                    "The green card had no markers, so two hits are not enough. "
                    "The blue card needs only one more."
                ),
            ),
        ),
        say("Whoever deals the third hit takes the card, no matter who dealt the first two."),
        ("RBY@1,-1", "RBY@2,0", "RBY@1,1"),
    ),
    "battle-two-at-once": Lesson(
        "battle; table RGB@0,0** PRB@1,0 GYP@1,1*; hands BGR YRG / PYG; turn 0",
        say("Capture two cards with one."),
        "battle.capture",
        say("Count the hits that each card still needs. Your card attacks all its neighbours at once."),
        (
            causes("captured", say("No card reached three hits. Red needs one more, and green needs two.")),
            Aim(
                lambda _, move: move.cell == (0, 1),
                say(
                    "That captures only one card. "
                    "Find the spot that touches both the red card and the green card."
                ),
            ),
            causes(
                "captured",
                say("Right spot, but that card hits green only once, and the green card needed two hits."),
                amount=2,
            ),
        ),
        say(
            "A card attacks all its neighbours at once. "
            "One hit captured the red card, and two captured the green."
        ),
        ("YRG@0,1",),
    ),
    "battle-no-recoil": Lesson(
        "battle; table RGB@0,0**; hands BGR GRY / PYG; turn 0",
        say("Capture the red card, and keep your own card free of markers."),
        "battle.recoil",
        say("If you deal more hits than a capture needs, the spare hit comes back on your own card."),
        (avoids("recoil", say("Two hits were one too many, so the spare one landed on your card.")),),
        say("One hit was all it took, so nothing came back."),
        ("GRY@0,-1", "GRY@1,0", "GRY@0,1", "GRY@-1,0"),
    ),
    "battle-joker-on-joker": Lesson(
        "battle; table YRB@-1,0** JWG@0,0 PGB@1,0*; hands GYP JWP / PYG; turn 0",
        say("Capture both coloured cards."),
        "battle.cover",
        say(
            "No free spot touches both cards. But there is one case in which a card may go on top of another."
        ),
        (
            uses(
                "JWP",
                otherwise=say(
                    "Only the spot in the middle touches both cards, and a joker lies there. "
                    "That card may not go on top of it."
                ),
            ),
            causes(
                "captured",
                say(
                    "The joker is the right card, but that spot does not touch both cards. "
                    "A joker may go on top of another joker."
                ),
                amount=2,
            ),
        ),
        say("A joker may cover a joker. Its white mark hit one card, and its double mark the other."),
        ("JWP@0,0",),
    ),
    "battle-last-card": Lesson(
        "battle; table RGB@0,0** GRP@1,0 YPG@2,0*; hands BRY / -; captured PGB YGB / BRG BYP GYR PYR; turn 0",
        say("This is the last card, and you are two points behind. Win the game."),
        "battle.score",
        say(
            "One more card is only one more point, unless it completes a set. "
            "Compare the marks on the table with those in your collection."
        ),
        (
            causes("captured", say("That captures nothing, so the scores stay as they were.")),
            wins(
                say(
                    "The yellow card adds only 1 point. "
                    "Which card has the same marks as the two that you had captured before?"
                )
            ),
        ),
        say("The red card completes a set: three cards with the same two marks."),
        ("BRY@0,-1", "BRY@0,1", "BRY@-1,0"),
        all_hands=True,
    ),
}
