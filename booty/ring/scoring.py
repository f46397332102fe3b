"""The rules of winning a Ring match, and of the points on the way."""

from typing import NamedTuple

from booty.core.i18n import say
from booty.core.rulebook import rule
from booty.ring.board import FIELDS, Fields, slots_of
from booty.ring.cards import COLOUR, COLOURS, VALUE
from booty.ring.options import Rules
from booty.ring.position import Position
from booty.ring.sides import side, side_of_colour


class Outcome(NamedTuple):
    winners: tuple[str, ...]
    by: str

    def to_json(self) -> dict[str, object]:
        return {"winners": list(self.winners), "by": self.by}


@rule("ring.sweep", say("Sweeping the ring"))
def swept_colour(before: Fields, after: Fields) -> str | None:
    """You sweep the ring when your card leaves all four fields in one colour.

    Ruling: It is no sweep if the ring was all that colour already.

    >>> swept_colour(("R", "R", "R", "B"), ("R", "R", "R", "R"))
    'R'
    >>> swept_colour(("R", "R", "R", "R"), ("R", "R", "R", "R")) is None
    True
    """
    nw, ne, sw, se = after
    return nw if nw == ne == sw == se and after != before else None


@rule("ring.knockout", say("Knockout"))
def is_knockout(swept: str, own: tuple[str, ...]) -> bool:
    """Sweep the ring in your own colour, and you win the match on the spot.

    >>> is_knockout("R", own=("R",)), is_knockout("R", own=("G",))
    (True, False)
    """
    return swept in own


@rule("ring.bonus", say("Bonus points"))
def bonus_points(swept: str, own: tuple[str, ...]) -> int:
    """Sweep the ring in a colour that is not yours, and you get a bonus point. It is yours alone, and the
    match continues.

    Ruling: Your partner's colour does not count as yours.

    >>> bonus_points("R", own=("G",)), bonus_points("G", own=("G",))
    (1, 0)
    """
    return 0 if swept in own else 1


@rule("ring.lockout", say("Spent colours"))
def locked_out(own: tuple[str, ...], spent: tuple[str, ...]) -> bool:
    """Once a colour has been swept for a bonus, it is spent. From then on its owner gets neither a knockout
    nor a bonus.

    Ruling: This holds until the match ends, and that player's sweeps have no effect at all. The spent colour
    can still win at the end, and others can still sweep it for a bonus. In a milder reading the ban is over
    when the sweep is broken, so that no colour is ever spent.

    >>> locked_out(own=("B", "Y"), spent=("B",)), locked_out(own=("G",), spent=("B",))
    (True, False)
    """
    return any(colour in spent for colour in own)


def spent_after_bonus(rules: Rules, spent: tuple[str, ...], swept: str) -> tuple[str, ...]:
    if rules.lockout == "none":
        return spent
    return tuple(colour for colour in COLOURS if colour in spent or colour == swept)


@rule("ring.over", say("The end of a match"))
def is_over(hands: tuple[tuple[str, ...], ...], knockout: str | None) -> bool:
    """A match stops at a knockout. Otherwise it runs until the last card has been used.

    >>> is_over((("R1",), (), (), ()), knockout=None), is_over(((), (), (), ()), knockout=None)
    (False, True)
    """
    return knockout is not None or not any(hands)


def leading_colours(fields: Fields) -> list[str]:
    return [colour for colour in COLOURS if fields.count(colour) >= 2]


def counted_numbers(position: Position, colour: str) -> list[int]:
    """The colour's own numbers beside its own fields."""
    slots = slots_of(*(field for field in FIELDS if position.fields[field] == colour))
    return [VALUE[card] for slot in slots if (card := position.numbers[slot]) and COLOUR.get(card) == colour]


@rule("ring.dominance", say("Winning at the end"))
def dominance(position: Position) -> tuple[str | None, str]:
    """With no knockout, count the fields at the end. The colour that has the most, and at least two, wins
    for its side. At two fields against two, add up each colour's own numbers beside its own fields: the
    higher total wins. A side that owns both colours wins without adding.

    Ruling: If the totals tie, or no colour has two fields, the match is a draw and nobody wins.

    >>> from booty.ring import parse
    >>> board = "ring; fields NW:R NE:R SW:G SE:G; numbers N/NW:R3 E/NE:R4 S/SW:G6 W/SW:R7"
    >>> dominance(parse(board + "; turn null; colours S:G E:R N:B W:Y"))
    ('R', 'numbers')
    """
    leaders = leading_colours(position.fields)
    if not leaders:
        return None, "draw"
    first, second = leaders[0], leaders[-1]
    owners = side_of_colour(position, first)
    if first == second or (owners and owners == side_of_colour(position, second)):
        return first, "fields"
    totals = {colour: sum(counted_numbers(position, colour)) for colour in leaders}
    if totals[first] == totals[second]:
        return None, "draw"
    return max(leaders, key=totals.__getitem__), "numbers"


def outcome(position: Position) -> Outcome:
    """The result, were the match to stop here."""
    if seat := position.knockout:
        alone = position.call is not None and not position.call.revealed
        return Outcome((seat,) if alone else side(position, seat), "knockout")
    colour, by = dominance(position)
    return Outcome(side_of_colour(position, colour) if colour else (), by)
