"""Ring on one page, for the screen and for paper."""

from random import Random

from booty.content.book import Block, block
from booty.core.i18n import Phrase, in_words, say
from booty.ring.cards import VALUE
from booty.ring.rules import Rules


def hand_size(rules: Rules) -> int:
    return len(rules.dealt_hands("S", Random(0))["S"])


def _own_deck(rules: Rules) -> Phrase | None:
    numbers = [VALUE[card] for card in rules.deck() if card in VALUE]
    if not rules.cards:
        return None
    return say(
        "The deck has {count} cards: {numbers} with numbers up to {top}, and the rest jokers. "
        "Those look like dominoes, with a colour on each half.",
        count=len(rules.deck()),
        numbers=len(numbers),
        top=max(numbers, default=0),
    )


def reference(rules: Rules) -> tuple[Block, ...]:
    deal = {
        "any": say("Four players. Set two cards aside unseen, and deal out the rest."),
        "jokers": say("Four players. Set two jokers aside unseen, and deal out the rest."),
        "one-each": say("Four players. Set a number card and a joker aside unseen, and deal out the rest."),
    }
    discard = {
        "stuck": say("You may discard only if none of your cards fits."),
        "any-unplayable": say("You may discard a card that fits nowhere, even if another fits."),
    }
    higher = say("On another colour: higher than the field's strength.")
    equal = say("On another colour: at least the field's strength.")
    matching = say("One half must land on its own colour, unless both fields are empty.")
    spent = say("That colour is spent: no knockout or bonus for its owner for the rest of the match.")
    apart = say("Shuffle numbers and jokers apart, and deal the numbers first.")
    return (
        block(
            say("Setting up"),
            ("ring.deck", _own_deck(rules), "stand-in"),
            ("ring.deck", None if rules.sevens else say("Leave out the four sevens.")),
            ("ring.deal", deal[rules.set_aside]),
            ("ring.deal", say("Each player gets {count}.", count=in_words(hand_size(rules)))),
            ("ring.deal", apart if rules.shuffle == "separate" else None),
            ("ring.series", say("Agree who starts the first match."), "ruling"),
            (
                "ring.choose",
                say("Look at your hand. From the starter on, each takes a colour and its marker."),
            ),
            ("ring.hand", say("Play one card a turn, counter-clockwise. No passing, no drawing.")),
        ),
        block(
            say("Play a number card"),
            ("ring.reach", say("It goes on one of the two fields in front of you.")),
            ("ring.reach", say("The number points at you."), "ruling"),
            ("ring.beat", say("On an empty field or its own colour: any number.")),
            ("ring.beat", equal, "house") if rules.equal_beats else ("ring.beat", higher),
            (
                "ring.strength",
                say("Joined fields of a colour share a strength: their highest number of that colour, or 0."),
            ),
        ),
        block(
            say("Or play a joker"),
            ("ring.joker-reach", say("It covers two fields side by side, at least one of them yours.")),
            ("ring.joker-match", matching if rules.jokers == "matching" else None, "ruling"),
            ("ring.joker-reach", say("It ignores strength and leaves the numbers where they are.")),
        ),
        block(
            say("When you cannot play"),
            (
                "ring.discard",
                say("Show a card. If all agree that it fits nowhere, discard it and take a fault point."),
            ),
            ("ring.discard", discard[rules.discard], "ruling"),
        ),
        block(
            say("Turn all four fields one colour"),
            ("ring.knockout", say("Your colour: a knockout. You win at once.")),
            ("ring.bonus", say("Another colour: a bonus point, and play goes on.")),
            ("ring.lockout", spent if rules.lockout == "match" else None, "ruling"),
        ),
        block(
            say("When the cards run out"),
            ("ring.dominance", say("The colour on the most fields wins, if it has at least two.")),
            (
                "ring.dominance",
                say("Two fields each? The colour with the higher total of its own numbers beside them wins."),
            ),
            ("ring.dominance", say("Equal totals, or four different colours: a draw."), "ruling"),
            ("ring.series", say("After four matches, the player with the most wins takes the series.")),
            ("ring.series", say("Ties go to more bonus points, then to fewer fault points."), "ruling"),
        ),
        block(
            say("With partners"),
            ("ring.teams", say("Fixed teams: partners share wins, but not bonus or fault points.")),
            (
                "ring.call",
                say("Secret partner: the starter takes a colour and calls a number card of another colour."),
            ),
            ("ring.reveal", say("A knockout before the called card is shown wins for that player alone.")),
        ),
    )
