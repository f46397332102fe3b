"""A Ring match at one moment, and the ways to get one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from booty.core.chance import generator
from booty.core.errors import refusal
from booty.core.game import Game, GameState, Variant
from booty.core.i18n import say
from booty.core.parsing import quoted
from booty.ring import drawing, names, notation, referee, samples, validation
from booty.ring.board import SEATS
from booty.ring.effects import counting, effects
from booty.ring.moves import Move, read_move
from booty.ring.position import Position
from booty.ring.rules import Rules
from booty.ring.scoring import Outcome
from booty.ring.view import View, known_to

_DEFAULT_RULES = Rules()


class State(GameState, Position):
    """A position that can exist. It never changes: `play` returns a new one."""

    __slots__ = ()

    if TYPE_CHECKING:

        def legal_moves(position) -> Sequence[Move]: ...

    @property
    def outcome(self) -> Outcome | None:
        """The winners and how they won, or None while the match goes on."""
        return None if self.turn else self.rules.outcome(self)

    def view(self, seat: str) -> View:
        """All that a seat knows."""
        seat = seat if seat in SEATS else validation.read_seat(seat)
        return View(seat, known_to(self, seat), tuple(map(len, self.hands)))

    def _read(self, move: Move | str) -> Move:
        return move if isinstance(move, Move) else read_move(move)


def deal(rules: Rules = _DEFAULT_RULES, *, seed: int | None = None, starter: str = "S") -> State:
    """A fresh match. The same seed always gives the same hands."""
    rules, starter = GAME.own_rules(rules), validation.read_seat(starter)
    hands = rules.dealt_hands(starter, generator(seed))
    return State(rules, hands=tuple([tuple(hands[seat]) for seat in SEATS]), turn=starter)


def _deal_for(rules: Rules, players: int, seed: int, starter: str = "S") -> State:
    if players != len(SEATS):
        raise refusal(f"Ring has four players, not {quoted(players)}.")
    return deal(rules, seed=seed, starter=starter)


def parse(line: str, *, rules: Variant = None) -> State:
    """The state that a one-line position spells, under a subclass of `Rules` if given."""
    return cast(State, GAME.parse(line, rules))


def from_json(position: object, rules: Rules = _DEFAULT_RULES) -> State:
    """The state for a position in the judge's form. `ImpossiblePosition` lists every fault."""
    return cast(State, GAME.load(position, rules))


GAME = State.game = Rules.game = Game(
    name="ring",
    title=say("Ring"),
    rules=Rules,
    state=State,
    player_counts=range(4, 5),
    deal=_deal_for,
    referee=referee,
    effects=effects,
    counting=counting,
    known_to=known_to,
    sampler=samples.sampler,
    clauses=notation.CLAUSES,
    read=validation.read,
    check=validation.check_position,
    read_move=read_move,
    seat_name=names.SEAT_NAMES.__getitem__,
    card_name=names.card_name,
    move_name=names.move_name,
    card_face=drawing.card_face,
    draw=drawing.draw,
)
