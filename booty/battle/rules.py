"""The rules of a turn in Battle: where a card may go, and what it does there."""

from collections.abc import Mapping
from functools import cache

from booty.battle.board import Cell, neighbours
from booty.battle.cards import WHITE, is_joker
from booty.core.i18n import say
from booty.core.rulebook import rule

HITS_TO_CAPTURE = 3


@rule("battle.hand", say("Your turn"))
def holds(hand: tuple[str, ...], card: str) -> bool:
    """On your turn, put one card from your hand on the table.

    Ruling: You may not pass. Players whose hands are empty are skipped.

    >>> holds(("BGR", "JWR"), "BGR"), holds(("BGR", "JWR"), "BRG")
    (True, False)
    """
    return card in hand


def next_with_cards(hands: tuple[tuple[str, ...], ...], mover: int) -> int:
    player = (mover + 1) % len(hands)
    while not hands[player]:
        player = (player + 1) % len(hands)
    return player


@rule("battle.adjacent", say("Where a card goes"))
def is_beside_a_card(table: Mapping[Cell, str], cell: Cell) -> bool:
    """Put your card on a free spot, edge to edge with any card on the table. The layout may grow in every
    direction. If the table is empty, put it anywhere.

    Ruling: Captures may leave holes and islands. Do not close them up: you can play in any hole and beside
    any island.

    >>> table = {(0, 0): "RGB"}
    >>> is_beside_a_card(table, (1, 0)), is_beside_a_card(table, (1, 1)), is_beside_a_card({}, (5, 5))
    (True, False, True)
    """
    north, east, south, west = neighbours(cell)
    return north in table or east in table or south in table or west in table or not table


@rule("battle.cover", say("Covering"))
def may_cover(card: str, below: str) -> bool:
    """Cards never go on top of each other, with one exception: a joker may be laid squarely on a joker.

    Ruling: That works even if the lower joker has no neighbours. The new joker attacks like any other card,
    and the one below it has left the game.

    >>> may_cover("JWR", below="JWG"), may_cover("JWR", below="RGB"), may_cover("BGR", below="JWG")
    (True, False, False)
    """
    return is_joker(card) and is_joker(below)


@rule("battle.joker", say("Jokers"))
def takes_hits(card: str) -> bool:
    """Nobody can capture a joker. It stays on the table.

    Ruling: A joker therefore never takes a hit, be it from a white mark, from recoil or from return fire.

    >>> takes_hits("RGB"), takes_hits("JWR")
    (True, False)
    """
    return not is_joker(card)


@cache
@rule("battle.hit", say("Hits"))
def hits(card: str, target: str) -> int:
    """Your card attacks each card that it touches along an edge. A neighbour in the colour of your double
    mark takes two hits, and one in the colour of your single mark takes one. Put a marker on the neighbour
    for each hit.

    Ruling: You cannot hold back a hit, and a card attacks only at the moment it is placed. Where both marks
    of a joker fit, it deals two hits, not three.

    >>> [hits("BGR", target) for target in ("RGB", "GRB", "YRB")]
    [2, 1, 0]
    >>> hits("JWR", "RGB"), hits("JWR", "GRB")
    (2, 1)
    """
    if not takes_hits(target):
        return 0
    colour, single, double = target[0], card[1], card[2]
    if double in (colour, WHITE):
        return 2
    return 1 if single in (colour, WHITE) else 0


@rule("battle.capture", say("Capturing"))
def is_captured(markers: int, new_hits: int) -> bool:
    """Deal a card its third hit, and it is yours. Add it to your collection and put its markers back in the
    supply. One card can capture several neighbours at once.

    >>> is_captured(markers=1, new_hits=1), is_captured(markers=1, new_hits=2)
    (False, True)
    """
    return markers + new_hits >= HITS_TO_CAPTURE


@rule("battle.recoil", say("Recoil"))
def recoil(markers: int, new_hits: int) -> int:
    """If you hit a card twice when it already has two markers, you capture it with one hit to spare. That
    hit comes back on the card that you placed.

    Ruling: Each such neighbour sends one hit back. If your card takes three, you capture it as well, and any
    further hits vanish.

    >>> recoil(markers=2, new_hits=2), recoil(markers=2, new_hits=1), recoil(markers=1, new_hits=2)
    (1, 0, 0)
    """
    return 1 if markers + new_hits > HITS_TO_CAPTURE else 0


@rule("battle.return-fire", say("Return fire"))
def return_fire(enabled: bool, survivor: str, placed: str) -> int:
    """Ruling: Cards that are already on the table do not attack. With the return fire option they do: every
    neighbour that you did not capture, even a joker, hits your card according to its own marks. Add any
    recoil. At three hits or more, you capture your own card.

    >>> return_fire(False, "RGB", placed="BGR"), return_fire(True, "RGB", placed="BGR")
    (0, 2)
    """
    return hits(survivor, placed) if enabled else 0


@rule("battle.markers", say("Running out of markers"))
def markers_given(wanted: Mapping[Cell, int], supply: int | None) -> Mapping[Cell, int]:
    """Ruling: If the 20 markers are not enough, use coins or anything else.

    Ruling: You may agree on a limit instead. Then settle captures first: they need no markers, and free
    some. Next mark the other neighbours, going north, east, south, west, and your own card last. Once the
    supply is empty, the remaining hits are lost. Three hits on your own card capture it even with no
    markers left.

    >>> north, south = (0, -1), (0, 1)
    >>> markers_given({north: 2, south: 2}, supply=3) == {north: 2, south: 1}
    True
    """
    if supply is None:
        return wanted
    given = {}
    for cell, count in wanted.items():
        given[cell] = min(count, supply)
        supply -= given[cell]
    return given


@rule("battle.draw", say("Drawing"))
def draw(pile: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Ruling: End your turn by drawing the top card of the pile. When the pile is gone, play on with the
    cards that you have.

    >>> drawn, rest = draw(("PYG", "RGB"))
    >>> drawn, rest
    (('PYG',), ('RGB',))
    """
    return pile[:1], pile[1:]
