"""The rules of who owns which colour, and who plays with whom."""

from booty.core.i18n import say
from booty.core.rulebook import rule
from booty.ring.board import SEATS
from booty.ring.cards import COLOUR, COLOURS, deck, is_joker
from booty.ring.options import Rules
from booty.ring.position import Call, Position


def colours_settled(position: Position) -> bool:
    return position.call is not None or all(position.colours)


@rule("ring.choose", say("Choosing colours"))
def colours_on_offer(position: Position) -> list[str]:
    """Look at your hands. Then, from the starter on, each player takes a colour that is still free, and the
    fourth is left with the last one. The starter plays the first card. This is how both all against all
    and fixed teams begin.

    >>> from booty.ring import parse
    >>> colours_on_offer(parse("ring; hands E:B1; turn E; colours S:G"))
    ['R', 'B', 'Y']
    """
    if position.rules.mode == "secret":
        return []
    return [colour for colour in COLOURS if colour not in position.colours]


@rule("ring.teams", say("Fixed teams"))
def team(rules: Rules, seat: str) -> tuple[str, ...]:
    """Two pairs may play each other, keeping their partners for the whole series. Each player still has a
    colour. When either partner wins, by knockout or at the end, both do. Bonus and fault points are never
    shared.

    >>> team(Rules(mode="teams"), "E"), team(Rules(mode="teams", partners="SE"), "E")
    (('E', 'W'), ('S', 'E'))
    """
    return tuple(other for other in SEATS if (other in rules.partners) == (seat in rules.partners))


@rule("ring.call", say("Calling a secret partner"))
def may_call(rules: Rules, hand: tuple[str, ...], colour: str, card: str) -> bool:
    """With a secret partner, only the starter takes a colour. Having looked at their hand, they also call
    a number card of a different colour, set out the markers of both colours, and play first. The holder of
    the called card is their partner, and owns its colour. The other two players are their opponents.

    Ruling: You cannot call a card that you hold, or a seven that was left out. The two opponents own the
    two other colours together.

    Ruling: If the called card was put away at the deal, the caller is alone against three. The called
    colour still wins for the caller at the end, but cannot give them a knockout.

    >>> [may_call(Rules(), ("G1", "B2"), "G", card) for card in ("R6", "G6", "B2", "RB")]
    [True, False, False, False]
    """
    return not is_joker(card) and COLOUR[card] != colour and card not in hand and card in deck(rules)


@rule("ring.reveal", say("Revealing the partner"))
def after_showing(call: Call, card: str) -> Call:
    """Do not tell anyone which side you are on. The partner comes to light only when the called card is
    played. A knockout before then is a win for that player alone, while a win at the end of the match
    always goes to the whole side.

    Ruling: Discarding the called card reveals the partner too. An opponent's early knockout is also a win
    alone. A knockout made with the called card itself is shared.

    >>> call = Call("S", "G", "R6", partner="N", revealed=False)
    >>> after_showing(call, "R5").revealed, after_showing(call, "R6").revealed
    (False, True)
    """
    return call._replace(revealed=True) if card == call.card else call


def own_colours(position: Position, seat: str) -> tuple[str, ...]:
    call = position.call
    if call is None:
        colour = position.colours[SEATS.index(seat)]
        return (colour,) if colour else ()
    if seat == call.caller:
        return (call.colour,)
    if seat == call.partner:
        return (COLOUR[call.card],)
    return tuple(colour for colour in COLOURS if colour not in called_colours(call))


def called_colours(call: Call) -> tuple[str, str]:
    return call.colour, COLOUR[call.card]


def side(position: Position, seat: str) -> tuple[str, ...]:
    """The seat and those who win with it."""
    if call := position.call:
        callers = (call.caller, call.partner)
        return tuple(other for other in SEATS if (other in callers) == (seat in callers))
    return team(position.rules, seat) if position.rules.mode == "teams" else (seat,)


def side_of_colour(position: Position, colour: str) -> tuple[str, ...]:
    """The seats that a colour wins for. None, while nobody has taken it."""
    if position.call and colour in called_colours(position.call):
        return side(position, position.call.caller)
    return next((side(position, seat) for seat in SEATS if colour in own_colours(position, seat)), ())
