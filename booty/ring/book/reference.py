"""Ring on one page, for the screen and for paper."""

from booty.content.book import Block, block
from booty.core.i18n import say
from booty.ring.rules import Rules


def reference(rules: Rules) -> tuple[Block, ...]:
    deal = {
        "any": say("Four players. Put two cards away unseen and deal out the rest."),
        "jokers": say("Four players. Put two jokers away unseen and deal out the rest."),
        "one-each": say("Four players. Put a number and a joker away unseen and deal out the rest."),
    }
    discard = {
        "stuck": say("Nothing fits? Show a card, discard it and take a fault point."),
        "any-unplayable": say("Or show a card that fits nowhere, discard it and take a fault point."),
    }
    higher = say("On another colour: higher than the field's strength.")
    equal = say("On another colour: at least the field's strength.")
    matching = say("One half must land on its own colour, unless both fields are empty.")
    spent = say("That colour is spent: no knockout or bonus for its owner this match.")
    apart = say("Shuffle numbers and jokers apart, and deal the numbers first.")
    return (
        block(
            say("Setting up"),
            ("ring.deck", None if rules.sevens else say("Leave out the four sevens.")),
            ("ring.deal", deal[rules.set_aside]),
            ("ring.deal", apart if rules.shuffle == "separate" else None),
            ("ring.choose", say("Look at your hand. From the starter on, take a colour each.")),
            ("ring.hand", say("Play one card a turn, counter-clockwise. No passing, no drawing.")),
        ),
        block(
            say("Play a number"),
            ("ring.reach", say("It goes on one of your two fields, with the number pointing at you.")),
            ("ring.beat", say("On an empty field or its own colour: any number.")),
            ("ring.beat", equal if rules.equal_beats else higher),
            ("ring.strength", say("Strength is the highest number of the region's colour around it, or 0.")),
        ),
        block(
            say("Or play a joker"),
            ("ring.joker-reach", say("It covers two fields side by side, at least one of them yours.")),
            ("ring.joker-match", matching if rules.jokers == "matching" else None),
            ("ring.joker-reach", say("It ignores strength and leaves the numbers where they are.")),
            ("ring.discard", discard[rules.discard]),
        ),
        block(
            say("Turn all four fields one colour"),
            ("ring.knockout", say("Your colour: a knockout. You win at once.")),
            ("ring.bonus", say("Another colour: a bonus point, and play goes on.")),
            ("ring.lockout", spent if rules.lockout == "match" else None),
        ),
        block(
            say("When the cards run out"),
            ("ring.dominance", say("The colour on the most fields wins, if it has at least two.")),
            ("ring.dominance", say("Two against two: add each colour's own numbers beside its own fields.")),
            ("ring.dominance", say("Equal totals, or four different colours: a draw.")),
            (
                "ring.series",
                say("After four matches: most wins, then most bonus points, then fewest faults."),
            ),
        ),
        block(
            say("With partners"),
            ("ring.teams", say("Fixed teams: partners share wins, but not bonus or fault points.")),
            (
                "ring.call",
                say("Secret partner: the starter takes a colour and calls a number card of another."),
            ),
            ("ring.reveal", say("A knockout before the called card is shown wins for that player alone.")),
        ),
    )
