"""A game of Battle at one moment, and the ways to get one."""

from typing import Self, cast

from booty.battle import drawing, explaining, names, notation, referee, scoring, validation
from booty.battle.board import within_limits
from booty.battle.dealing import FEWEST_PLAYERS, MOST_PLAYERS, dealt_cards, deck
from booty.battle.moves import Move, read_move
from booty.battle.options import Rules
from booty.battle.position import Position
from booty.battle.view import View, view_of
from booty.core.chance import generator
from booty.core.errors import BadInput, IllegalMove
from booty.core.game import Game, GameState
from booty.core.i18n import say
from booty.core.parsing import invalid, native, quoted, whole_number
from booty.core.verdict import Verdict

_DEFAULT_RULES = Rules()


class State(GameState, Position):
    """A position that can exist. It never changes: `play` returns a new one."""

    __slots__ = ()

    @property
    def outcome(self) -> scoring.Outcome | None:
        """The winners and the scores, or None while the game goes on."""
        return scoring.outcome(self) if self.turn is None else None

    legal_moves = referee.legal_moves

    def play(self, move: Move | str) -> Self:
        """The state after a move or its spelling. Raises `IllegalMove` if a rule forbids it."""
        move = self._read(move)
        if referee.broken_rule(self, move):
            raise IllegalMove(self.explain(move))
        return referee.after(self, move)

    def explain(self, move: Move | str) -> Verdict:
        """Whether a move is legal, by which rule, why, and what it would do."""
        return explaining.explain(self, self._read(move))

    def _read(self, given: Move | str) -> Move:
        move = given if isinstance(given, Move) else read_move(given)
        if not self.table:
            within_limits(move.cell)
        return move

    def view(self, seat: int) -> View:
        """All that a player knows."""
        return view_of(self, whole_number(seat, 0, len(self.hands) - 1), self.start, self.history)


def deal(rules: Rules = _DEFAULT_RULES, *, players: int = 2, seed: int | None = None) -> State:
    """A fresh game. The same seed always gives the same hands and pile."""
    if not isinstance(rules, Rules):
        raise invalid(rules, say("a set of rules for this game"))
    players = native(players)
    if type(players) is not int or not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise BadInput(say("Battle needs two to six players, not {count}.", count=quoted(players)))
    hands, pile = dealt_cards(rules, players, generator(seed))
    return State(rules, tuple(tuple(sorted(hand)) for hand in hands), ((),) * players, tuple(pile), turn=0)


def parse(line: str) -> State:
    """The state that a one-line position spells."""
    return cast(State, GAME.parse(line))


def from_json(position: object, rules: Rules = _DEFAULT_RULES) -> State:
    """The state for a position in the judge's form. `ImpossiblePosition` lists every fault."""
    return cast(State, GAME.load(position, rules))


GAME = State.game = Game(
    name="battle",
    title=say("Battle"),
    rules=Rules,
    state=State,
    deal=deal,
    deck=deck,
    clauses=notation.CLAUSES,
    inspect=validation.inspect,
    read_move=read_move,
    seat_name=names.seat_name,
    card_name=names.card_name,
    move_name=names.move_name,
    explain_result=explaining.explain_result,
    card_face=drawing.card_face,
    draw=drawing.draw,
)
