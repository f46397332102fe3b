"""Battle on one page, for the screen and for paper."""

from random import Random

from booty.battle.cards import is_joker
from booty.battle.names import card_count, colour_counts
from booty.battle.rules import Rules
from booty.content.book import Block, block
from booty.core.i18n import Phrase, all_of, in_words, say
from booty.core.kinds import Kind


def hand_size(rules: Rules) -> int:
    return len(rules.dealt_cards(2, Random(0))[0][0])


def pairs(rules: Rules) -> Phrase | None:
    twins = (rules.deck().count(card) > 1 for card in rules.deck() if rules.takes_hits(card))
    return say("Each pair of identical cards adds {n}.", n=rules.pair_points) if any(twins) else None


def _own_deck(rules: Rules) -> Phrase | None:
    deck = rules.deck()
    if deck == Rules().deck():
        return None
    coloured, jokers = [card for card in deck if not is_joker(card)], sum(map(is_joker, deck))
    parts = [
        *colour_counts(coloured),
        say("one joker") if jokers == 1 else say("{number} jokers", number=jokers),
    ]
    return say("The deck has {count} cards: {parts}.", count=len(deck), parts=all_of(parts))


def reference(rules: Rules) -> tuple[Block, ...]:
    fire = say("Only the card that you place attacks.")
    if rules.return_fire:
        fire = say("Neighbours that you do not capture hit your card back, by their own marks.")
    markers = say("Out of markers? Use coins.")
    if rules.marker_limit is not None:
        markers = say("Markers in the supply: {n}. A hit with no marker is lost.", n=rules.marker_limit)
    hand = card_count(hand_size(rules))
    hits = in_words(rules.hits_to_capture)

    def whose(option: str) -> Kind:
        return "house" if option in rules.chosen() else "designer"

    return (
        block(
            say("Setting up"),
            (
                "battle.deal",
                say("Two to six players, {cards} each. The rest is the draw pile.", cards=hand),
                whose("hand_size"),
            ),
            ("battle.deal", say("Agree who starts. Play goes to the left."), "ruling"),
            ("battle.deck", _own_deck(rules), "stand-in"),
            ("battle.deck", say("A card has its own colour, a single mark and a double mark.")),
        ),
        block(
            say("Your turn"),
            ("battle.hand", say("Place one card from your hand.")),
            ("battle.adjacent", say("It goes edge to edge with any card on the table.")),
            (
                "battle.hit",
                say("Hit the neighbours that match your marks: once for the single, twice for the double."),
            ),
            (
                "battle.capture",
                say("Take each card that reaches {n} hits, and return its markers.", n=hits),
                whose("hits_to_capture"),
            ),
            ("battle.recoil", say("If a capture leaves a hit to spare, that hit lands on your card.")),
            ("battle.draw", say("Draw a card, while the pile lasts."), "ruling"),
        ),
        block(
            say("Jokers"),
            ("battle.deck", say("A white mark hits every colour.")),
            ("battle.joker", say("A joker is never captured.")),
            ("battle.joker", say("It takes no hits at all."), "ruling"),
            ("battle.cover", say("Only a joker may cover a card, and only another joker.")),
        ),
        block(
            say("Good to know"),
            ("battle.return-fire", fire, "ruling"),
            (
                "battle.adjacent",
                say("Leave holes and islands as they are. You may play in and beside them."),
                "ruling",
            ),
            ("battle.markers", markers, "ruling"),
        ),
        block(
            say("Scoring"),
            ("battle.over", say("The game ends when all hands are empty."), "ruling"),
            ("battle.score", say("Points for each captured card: {n}.", n=rules.card_points), "stand-in"),
            (
                "battle.score",
                say("Each set of three cards with the same two marks: {n} more.", n=rules.set_points),
                "stand-in",
            ),
            ("battle.score", pairs(rules), "stand-in"),
            (
                "battle.score",
                say("Each card of one colour after your second: {n} more.", n=rules.row_points),
                "stand-in",
            ),
            (
                "battle.score",
                say("Most points win, then most cards. After that the win is shared."),
                "ruling",
            ),
        ),
    )
