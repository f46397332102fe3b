"""A game of Battle at one moment, and the ways to get one."""

from collections.abc import Iterable

from booty.battle import drawing, names, notation, referee, samples, validation
from booty.battle.board import within_limits
from booty.battle.cards import PLAYER_COUNTS, read_card
from booty.battle.effects import KINDS, effects
from booty.battle.moves import Move, read_move
from booty.battle.position import Position
from booty.battle.rules import Rules
from booty.battle.scoring import Outcome
from booty.battle.view import View, known_to
from booty.core.chance import generator
from booty.core.game import Game, Variant
from booty.core.i18n import say
from booty.core.input.parsing import whole_number
from booty.core.state import GameState
from booty.core.types import GameMove, Seat
from booty.core.verdict import Effect

_DEFAULT_RULES = Rules()


class State(GameState[int, Move], Position):
    @property
    def outcome(self) -> Outcome | None:
        """The winners and the scores, or None while the game goes on."""
        return self.rules.outcome(self) if self.turn is None else None

    def _read(self, move: GameMove | str) -> Move:
        move = move if isinstance(move, Move) else read_move(move)
        if not self.table:
            within_limits(move.cell)
        return move

    def view(self, seat: Seat) -> View:
        """All that a player knows."""
        sizes = tuple(map(len, self.hands))
        seat = seat if type(seat) is int and 0 <= seat < len(sizes) else whole_number(seat, 0, len(sizes) - 1)
        return View(seat, known_to(self, seat), self.log, sizes, len(self.pile))


def deal(rules: Rules = _DEFAULT_RULES, *, players: int = 2, seed: int | None = None) -> State:
    """A fresh game. The same seed always gives the same hands and pile."""
    rules, players = GAME.own_rules(rules), validation.read_players(players)
    rules.cache[validation.check_deal](players)
    hands, pile = rules.dealt_cards(players, generator(seed))
    dealt = tuple(tuple(sorted(hand)) for hand in hands)
    return State(rules=rules, hands=dealt, captured=((),) * players, pile=tuple(pile), turn=0)


def parse(line: str, *, rules: Variant = None) -> State:
    """The state that a one-line position spells, under a subclass of `Rules` if given."""
    return GAME.parse(line, rules)


def from_json(position: object, rules: Rules = _DEFAULT_RULES) -> State:
    """The state for a position in the judge's form. `ImpossiblePosition` lists every fault."""
    return GAME.load(position, rules)


class Battle(Game[Rules, Position, State, View, int, Move]):
    name = "battle"
    title = say("Battle")
    player_counts = PLAYER_COUNTS
    rules = Rules
    state = State
    referee = referee
    clauses = notation.CLAUSES
    effect_kinds = KINDS

    effects = staticmethod(effects)
    known_to = staticmethod(known_to)
    sampler = staticmethod(samples.sampler)
    read = staticmethod(validation.read)
    check = staticmethod(validation.check_position)
    read_move = staticmethod(read_move)
    seat_name = staticmethod(names.seat_name)
    card_name = staticmethod(names.card_name)
    move_name = staticmethod(names.move_name)
    card_columns = ("colour", "single", "double")
    read_card = staticmethod(read_card)
    card_face = staticmethod(drawing.card_face)
    move_box = staticmethod(drawing.move_box)
    draw = staticmethod(drawing.draw)

    def deal(self, rules: Rules, players: int, seed: int | None, starter: int | None = None) -> State:
        return deal(rules, players=players, seed=seed)

    def counting(self, position: Position) -> Iterable[Effect]:
        return position.rules.counting(position)


GAME = Battle()
GAME.register()
