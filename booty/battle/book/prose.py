"""What Battle's pages take from the rules in force, and the questions that they ask the designer."""

from booty.battle.book.reference import hand_size, pairs
from booty.battle.names import point_count
from booty.battle.rules import Rules
from booty.content.book import Question
from booty.content.swaps import nearest
from booty.core.i18n import COLOUR_NAMES, Phrase, in_words, listed, say

_ORDINALS = {2: say("second"), 3: say("third"), 4: say("fourth"), 5: say("fifth")}
FOLLOWED = {
    **dict.fromkeys(("cards", "joker_faces"), ("battle.deck",)),
    **dict.fromkeys(("card_points", "set_points", "row_points"), ("battle.score",)),
    "pair_points": (),
    "hand_size": ("battle.deal",),
    "hits_to_capture": ("battle.capture", "battle.recoil", "battle.return-fire", "battle.markers"),
}
QUESTIONS = (
    Question(
        say("Must you hit if you can? By our reading nobody has to, and careful play stalls."),
        "battle.must-hit",
        "must_hit",
    ),
    Question(
        say("What makes cards identical, what is a row, and what are they worth?"),
        "battle.score",
        "card_points",
    ),
    Question(say("Which marks were on the cards, and on the six jokers?"), "battle.deck", "cards"),
    Question(say("Do cards on the table hit back?"), "battle.return-fire", "return_fire"),
    Question(say("When do you draw?"), "battle.draw", "battle.draw"),
    Question(say("When does the game end?"), "battle.over", "battle.over"),
    Question(say("What happens when the 20 markers run out?"), "battle.markers", "marker_limit"),
    Question(say("The sheet ends with “design A” and “design B”. What did they show?")),
)


def values(rules: Rules) -> dict[str, Phrase]:
    # The card that the first lesson shows.
    own, single, double = (COLOUR_NAMES.get(each, say("a joker")) for each in nearest(["BGR"], rules)[0])
    return {
        "cards": listed([str(len(rules.deck()))]),
        "hand": in_words(hand_size(rules)),
        "hits": in_words(rules.hits_to_capture),
        "last-hit": _ORDINALS[rules.hits_to_capture],
        "card-points": point_count(rules.card_points),
        "set-points": listed([str(rules.set_points)]),
        "row-points": listed([str(rules.row_points)]),
        "pairs": pairs(rules) or Phrase(""),
        "own-colour": own,
        "single-mark": single,
        "double-mark": double,
    }
