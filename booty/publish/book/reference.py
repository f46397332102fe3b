"""Each game on one page, for the screen and for paper. Every line names the rule that it shortens."""

from typing import NamedTuple

from booty import battle, ring
from booty.battle.dealing import HAND_SIZE
from booty.core.i18n import Phrase, say
from booty.core.options import Options
from booty.games import game_called


class Line(NamedTuple):
    rule: str
    phrase: Phrase


class Block(NamedTuple):
    title: Phrase
    lines: tuple[Line, ...]


def _block(title: Phrase, *lines: tuple[str, Phrase | None]) -> Block:
    return Block(title, tuple(Line(rule, phrase) for rule, phrase in lines if phrase))


def reference(game: str, rules: Options | None = None) -> tuple[Block, ...]:
    """A game's page, worded for the options in force."""
    rules = rules or game_called(game).rules()
    if isinstance(rules, ring.Rules):
        return _ring(rules)
    assert isinstance(rules, battle.Rules)
    return _battle(rules)


def _ring(rules: ring.Rules) -> tuple[Block, ...]:
    deal = {
        "any": say("Four players. Put two cards away unseen and deal out the rest."),
        "jokers": say("Four players. Put two jokers away unseen and deal out the rest."),
        "one-each": say("Four players. Put a number and a joker away unseen and deal out the rest."),
    }
    discard = {
        "stuck": say("Nothing fits? Show a card, discard it and take a fault point."),
        "any-unplayable": say("Or show a card that fits nowhere, discard it and take a fault point."),
    }
    matching = say("One half must land on its own colour, unless both fields are empty.")
    spent = say("That colour is spent: no knockout or bonus for its owner this match.")
    apart = say("Shuffle numbers and jokers apart, and deal the numbers first.")
    return (
        _block(
            say("Setting up"),
            ("ring.deck", None if rules.sevens else say("Leave out the four sevens.")),
            ("ring.deal", deal[rules.set_aside]),
            ("ring.deal", apart if rules.shuffle == "separate" else None),
            ("ring.choose", say("Look at your hand. From the starter on, take a colour each.")),
            ("ring.hand", say("Play one card a turn, counter-clockwise. No passing, no drawing.")),
        ),
        _block(
            say("Play a number"),
            ("ring.reach", say("It goes on one of your two fields, with the number pointing at you.")),
            ("ring.beat", say("On an empty field or its own colour: any number.")),
            ("ring.beat", say("On another colour: higher than the field's strength.")),
            ("ring.strength", say("Strength is the highest number of the region's colour around it, or 0.")),
        ),
        _block(
            say("Or play a joker"),
            ("ring.joker-reach", say("It covers two fields side by side, at least one of them yours.")),
            ("ring.joker-match", matching if rules.jokers == "matching" else None),
            ("ring.joker-reach", say("It ignores strength and leaves the numbers where they are.")),
            ("ring.discard", discard[rules.discard]),
        ),
        _block(
            say("Turn all four fields one colour"),
            ("ring.knockout", say("Your colour: a knockout. You win at once.")),
            ("ring.bonus", say("Another colour: a bonus point, and play goes on.")),
            ("ring.lockout", spent if rules.lockout == "match" else None),
        ),
        _block(
            say("When the cards run out"),
            ("ring.dominance", say("The colour on the most fields wins, if it has at least two.")),
            ("ring.dominance", say("Two against two: add each colour's own numbers beside its own fields.")),
            ("ring.dominance", say("Equal totals, or four different colours: a draw.")),
            (
                "ring.series",
                say("After four matches: most wins, then most bonus points, then fewest faults."),
            ),
        ),
        _block(
            say("With partners"),
            ("ring.teams", say("Fixed teams: partners share wins, but not bonus or fault points.")),
            (
                "ring.call",
                say("Secret partner: the starter takes a colour and calls a number card of another."),
            ),
            ("ring.reveal", say("A knockout before the called card is shown wins for that player alone.")),
        ),
    )


def _battle(rules: battle.Rules) -> tuple[Block, ...]:
    fire = say("Only the card that you place attacks.")
    if rules.return_fire:
        fire = say("Neighbours that you do not capture hit your card back, by their own marks.")
    markers = say("Out of markers? Use coins.")
    if rules.marker_limit is not None:
        markers = say("Markers in the supply: {n}. A hit with no marker is lost.", n=rules.marker_limit)
    return (
        _block(
            say("Setting up"),
            (
                "battle.deal",
                say("Two to six players, {n} cards each. The rest is the draw pile.", n=HAND_SIZE),
            ),
            ("battle.deck", say("A card has its own colour, a single mark and a double mark.")),
        ),
        _block(
            say("Your turn"),
            ("battle.adjacent", say("Place a card edge to edge with any card on the table.")),
            (
                "battle.hit",
                say("Hit every neighbour: twice in your double mark's colour, once in your single's."),
            ),
            ("battle.capture", say("Take each card that reaches three hits, and return its markers.")),
            ("battle.recoil", say("A double hit on two markers leaves one over: it lands on your card.")),
            ("battle.draw", say("Draw a card, while the pile lasts.")),
        ),
        _block(
            say("Jokers"),
            ("battle.deck", say("A white mark hits every colour.")),
            ("battle.joker", say("A joker takes no hits and is never captured.")),
            ("battle.cover", say("Only a joker may cover a card, and only another joker.")),
        ),
        _block(
            say("Good to know"),
            ("battle.return-fire", fire),
            ("battle.adjacent", say("Leave holes and islands as they are. You may play in and beside them.")),
            ("battle.markers", markers),
        ),
        _block(
            say("Points, when all hands are empty"),
            ("battle.score", say("Each captured card: {n}.", n=rules.card_points)),
            (
                "battle.score",
                say("Each set of three cards with the same two marks: {n} more.", n=rules.set_points),
            ),
            ("battle.score", say("Each card of one colour after your second: {n} more.", n=rules.row_points)),
            ("battle.score", say("Most points win, then most cards. After that the win is shared.")),
        ),
    )
