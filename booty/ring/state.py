"""A Ring match at one moment, and the ways to get one."""

from typing import Self, cast

from booty.core.chance import generator
from booty.core.errors import IllegalMove
from booty.core.game import Game, GameState
from booty.core.i18n import say
from booty.core.parsing import invalid
from booty.core.verdict import Verdict
from booty.ring import drawing, explaining, names, notation, referee, scoring, validation
from booty.ring.board import SEATS
from booty.ring.cards import deck
from booty.ring.dealing import dealt_hands
from booty.ring.moves import Move, read_move
from booty.ring.options import Rules
from booty.ring.position import Position
from booty.ring.view import View, view_of

_DEFAULT_RULES = Rules()


class State(GameState, Position):
    """A position that can exist. It never changes: `play` returns a new one."""

    __slots__ = ()

    @property
    def outcome(self) -> scoring.Outcome | None:
        """The winners and how they won, or None while the match goes on."""
        return None if self.turn else scoring.outcome(self)

    legal_moves = referee.legal_moves

    def play(self, move: Move | str) -> Self:
        """The state after a move or its spelling. Raises `IllegalMove` if a rule forbids it."""
        if not isinstance(move, Move):
            move = read_move(move)
        if referee.broken_rule(self, move):
            raise IllegalMove(self.explain(move))
        return referee.after(self, move)

    def explain(self, move: Move | str) -> Verdict:
        """Whether a move is legal, by which rule, why, and what it would do."""
        return explaining.explain(self, move if isinstance(move, Move) else read_move(move))

    def view(self, seat: str) -> View:
        """All that a seat knows."""
        return view_of(self, validation.read_seat(seat), self.start, self.history)


def deal(rules: Rules = _DEFAULT_RULES, *, seed: int | None = None, starter: str = "S") -> State:
    """A fresh match. The same seed always gives the same hands."""
    if not isinstance(rules, Rules):
        raise invalid(rules, say("a set of rules for this game"))
    starter = validation.read_seat(starter)
    hands = dealt_hands(rules, starter, generator(seed))
    return State(rules, hands=tuple([hands[seat] for seat in SEATS]), turn=starter)


def parse(line: str) -> State:
    """The state that a one-line position spells."""
    return cast(State, GAME.parse(line))


def from_json(position: object, rules: Rules = _DEFAULT_RULES) -> State:
    """The state for a position in the judge's form. `ImpossiblePosition` lists every fault."""
    return cast(State, GAME.load(position, rules))


GAME = State.game = Game(
    name="ring",
    title=say("Ring"),
    rules=Rules,
    state=State,
    deal=deal,
    deck=deck,
    clauses=notation.CLAUSES,
    inspect=validation.inspect,
    read_move=read_move,
    seat_name=names.SEAT_NAMES.__getitem__,
    card_name=names.card_name,
    move_name=names.move_name,
    explain_result=explaining.explain_result,
    card_face=drawing.card_face,
    draw=drawing.draw,
)
