"""The rules of a turn in Ring: which card may go where."""

from collections.abc import Collection

from booty.core.i18n import say
from booty.core.quick import remembered
from booty.core.rulebook import rule
from booty.ring.board import EDGES, FACED, ROUND_FROM, SEAT_NUMBER, Field, Fields, Numbers, slots_of
from booty.ring.cards import COLOUR, VALUE
from booty.ring.moves import Move


@rule("ring.hand", say("Your turn"))
def holds(hand: tuple[str, ...], card: str) -> bool:
    """On your turn, use one card from your hand. You may not pass, and you never draw. Play then moves
    counter-clockwise: South, East, North, West.

    Ruling: If a position was set up with an empty hand in it, that seat is skipped.

    >>> holds(("R3", "G5"), "G5"), holds(("R3", "G5"), "G6")
    (True, False)
    """
    return card in hand


def first_with_cards(hands: tuple[tuple[str, ...], ...], start: str) -> str | None:
    for seat in ROUND_FROM[start]:
        if hands[SEAT_NUMBER[seat]]:
            return seat
    return None


@rule("ring.reach", say("Where a number goes"))
def reaches(seat: str, field: Field) -> bool:
    """Lay a number card on either of the two fields in front of you. Its coloured half covers the field,
    and its number sticks out of the ring.

    Ruling: The number points at you. It hides the number that you had at that field before, and never
    your neighbour's.

    >>> reaches("S", Field.SW), reaches("S", Field.NW)
    (True, False)
    """
    return field in FACED[seat]


def region(fields: Fields, field: Field) -> tuple[Field, ...]:
    """The field, and all that are joined to it edge to edge in its colour."""
    joined = [field]
    for member in joined:
        for edge in EDGES:
            if member in edge:
                joined += [other for other in edge if other not in joined and fields[other] == fields[field]]
    return tuple(sorted(joined))


@remembered
def slots_around_regions(fields: Fields) -> tuple[tuple[int, ...], ...]:
    return tuple(slots_of(*region(fields, field)) for field in Field)


@rule("ring.strength", say("Regions and strength"))
def strength(fields: Fields, numbers: Numbers, field: int) -> int:
    """Fields of the same colour that touch along an edge make one region. Look at the numbers that stick
    out around a region: the highest one in the region's colour is the strength of every field in it. With
    no such number the strength is 0. Judge it before your card goes down.

    A number beside a field of another colour is dormant. It stays where it is, and counts again as soon
    as that field is back in its colour.

    >>> from booty.ring import parse
    >>> s = parse("ring; fields NW:R SW:R NE:G; numbers W/NW:R6 N/NE:R7; hands S:G5; turn S")
    >>> strength(s.fields, s.numbers, Field.SW), strength(s.fields, s.numbers, Field.NE)
    (6, 0)
    """
    colour, highest = fields[field], 0
    for slot in slots_around_regions(fields)[field]:
        card = numbers[slot]
        if card and card[0] == colour and card in VALUE and VALUE[card] > highest:
            highest = VALUE[card]
    return highest


@rule("ring.beat", say("Beating a field"))
def beats(card: str, colour: str | None, strength: int) -> bool:
    """Any number may go on an empty field, and on a field of its own colour. To cover another colour, your
    number must be higher than that field's strength. An equal number is not enough.

    >>> beats("G6", colour="R", strength=6), beats("G7", colour="R", strength=6)
    (False, True)
    >>> beats("R1", colour="R", strength=6), beats("G1", colour=None, strength=0)
    (True, True)
    """
    return colour is None or COLOUR[card] == colour or VALUE[card] > strength


@rule("ring.joker-reach", say("Where a joker goes"))
def joker_reaches(seat: str, pair: tuple[Field, ...]) -> bool:
    """Lay a joker across two fields that touch along an edge, turned whichever way you like. At least one
    of the two must be in front of you. Both fields take the joker's colours, however strong they were,
    and all the numbers stay put.

    >>> joker_reaches("S", (Field.NW, Field.SW)), joker_reaches("S", (Field.NW, Field.NE))
    (True, False)
    >>> joker_reaches("S", (Field.NW, Field.SE))
    False
    """
    return pair in EDGES and (pair[0] in FACED[seat] or pair[1] in FACED[seat])


@rule("ring.joker-match", say("Matching jokers"))
def joker_matches(jokers: str, fields: Fields, move: Move) -> bool:
    """A joker may normally cover any colours. In the matching variant, one of its halves has to match a
    colour that is already there.

    Ruling: The matching half must land on the field of its colour. Where both fields are empty, any joker
    will do.

    >>> from booty.ring.moves import read_move
    >>> fields = ("B", "B", "R", "Y")
    >>> [joker_matches("matching", fields, read_move(move)) for move in ("RG@SW-SE", "GR@SW-SE")]
    [True, False]
    """
    if jokers == "anywhere":
        return True
    first, second = fields[move.fields[0]], fields[move.fields[1]]
    return first == move.colours[0] or second == move.colours[1] or (first is None and second is None)


@rule("ring.discard", say("When you cannot play"))
def may_discard(discard: str, card: str, placeable: Collection[str]) -> bool:
    """If you cannot place a card, discard one: show it to everybody, put it face down in front of you, and
    take a fault point.

    Ruling: You may do so only when nothing in your hand fits. A looser reading lets you throw away any card
    that does not fit, even while another does. Discards are part of every way to play.

    >>> may_discard("stuck", "G1", placeable=[]), may_discard("stuck", "G1", placeable=["YY"])
    (True, False)
    >>> may_discard("any-unplayable", "G1", placeable=["YY"])
    True
    """
    return not placeable if discard == "stuck" else card not in placeable
