"""A game of Battle at one moment, and the ways to get one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from booty.battle import drawing, names, notation, referee, samples, validation
from booty.battle.board import within_limits
from booty.battle.cards import PLAYER_COUNTS
from booty.battle.effects import effects
from booty.battle.moves import Move, read_move
from booty.battle.position import Position
from booty.battle.rules import Rules
from booty.battle.scoring import Outcome
from booty.battle.view import View, known_to
from booty.core.chance import generator
from booty.core.game import Game, GameState, Variant
from booty.core.i18n import say
from booty.core.parsing import whole_number

_DEFAULT_RULES = Rules()


class State(GameState, Position):
    """A position that can exist. It never changes: `play` returns a new one."""

    __slots__ = ()

    if TYPE_CHECKING:

        def legal_moves(position) -> Sequence[Move]: ...

    @property
    def outcome(self) -> Outcome | None:
        """The winners and the scores, or None while the game goes on."""
        return self.rules.outcome(self) if self.turn is None else None

    def _read(self, move: Move | str) -> Move:
        move = move if isinstance(move, Move) else read_move(move)
        if not self.table:
            within_limits(move.cell)
        return move

    def view(self, seat: int) -> View:
        """All that a player knows."""
        sizes = tuple(map(len, self.hands))
        seat = seat if type(seat) is int and 0 <= seat < len(sizes) else whole_number(seat, 0, len(sizes) - 1)
        return View(seat, known_to(self, seat), sizes, len(self.pile))


def deal(rules: Rules = _DEFAULT_RULES, *, players: int = 2, seed: int | None = None) -> State:
    """A fresh game. The same seed always gives the same hands and pile."""
    rules, players = GAME.own_rules(rules), validation.read_players(players)
    hands, pile = rules.dealt_cards(players, generator(seed))
    return State(rules, tuple(tuple(sorted(hand)) for hand in hands), ((),) * players, tuple(pile), turn=0)


def parse(line: str, *, rules: Variant = None) -> State:
    """The state that a one-line position spells, under a subclass of `Rules` if given."""
    return cast(State, GAME.parse(line, rules))


def from_json(position: object, rules: Rules = _DEFAULT_RULES) -> State:
    """The state for a position in the judge's form. `ImpossiblePosition` lists every fault."""
    return cast(State, GAME.load(position, rules))


GAME = State.game = Rules.game = Game(
    name="battle",
    title=say("Battle"),
    rules=Rules,
    state=State,
    player_counts=PLAYER_COUNTS,
    deal=lambda rules, players, seed, starter=0: deal(rules, players=players, seed=seed),
    referee=referee,
    effects=effects,
    counting=lambda position: position.rules.counting(position),
    known_to=known_to,
    sampler=samples.sampler,
    clauses=notation.CLAUSES,
    read=validation.read,
    check=validation.check_position,
    read_move=read_move,
    seat_name=names.seat_name,
    card_name=names.card_name,
    move_name=names.move_name,
    card_face=drawing.card_face,
    draw=drawing.draw,
)
