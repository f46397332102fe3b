"""A Ring match at one moment, and the ways to get one."""

from booty.core.chance import generator
from booty.core.errors import refusal
from booty.core.game import Game, Variant
from booty.core.i18n import say
from booty.core.input.parsing import quoted
from booty.core.state import GameState
from booty.core.types import GameMove, Seat
from booty.ring import drawing, names, notation, referee, samples, validation
from booty.ring.board import SEATS
from booty.ring.cards import read_card
from booty.ring.effects import KINDS, counting, effects
from booty.ring.moves import Move, read_move
from booty.ring.position import Position
from booty.ring.rules import Rules
from booty.ring.rules.options import check_copies, check_deck
from booty.ring.scoring import Outcome
from booty.ring.view import View, known_to

_DEFAULT_RULES = Rules()


class State(GameState[str, Move], Position):
    @property
    def outcome(self) -> Outcome | None:
        """The winners and how they won, or None while the match goes on."""
        return None if self.turn else self.rules.outcome(self)

    def view(self, seat: Seat) -> View:
        """All that a seat knows."""
        seat = seat if isinstance(seat, str) and seat in SEATS else validation.read_seat(seat)
        return View(seat, known_to(self, seat), self.log, tuple(map(len, self.hands)))

    def _read(self, move: GameMove | str) -> Move:
        return move if isinstance(move, Move) else read_move(move)


def deal(rules: Rules = _DEFAULT_RULES, *, seed: int | None = None, starter: str = "S") -> State:
    """A fresh match. The same seed always gives the same hands."""
    rules, starter = GAME.own_rules(rules), validation.read_seat(starter)
    rules.cache[check_deck]()
    hands = rules.dealt_hands(starter, generator(seed))
    return State(rules=rules, hands=tuple([tuple(hands[seat]) for seat in SEATS]), turn=starter)


def parse(line: str, *, rules: Variant = None) -> State:
    """The state that a one-line position spells, under a subclass of `Rules` if given."""
    return GAME.parse(line, rules)


def from_json(position: object, rules: Rules = _DEFAULT_RULES) -> State:
    """The state for a position in the judge's form. `ImpossiblePosition` lists every fault."""
    return GAME.load(position, rules)


class Ring(Game[Rules, Position, State, View, str, Move]):
    name = "ring"
    title = say("Ring")
    player_counts = range(4, 5)
    rules = Rules
    state = State
    referee = referee
    clauses = notation.CLAUSES
    effect_kinds = KINDS

    effects = staticmethod(effects)
    counting = staticmethod(counting)
    known_to = staticmethod(known_to)
    sampler = staticmethod(samples.sampler)
    read = staticmethod(validation.read)
    check = staticmethod(validation.check_position)
    read_move = staticmethod(read_move)
    seat_name = staticmethod(names.SEAT_NAMES.__getitem__)
    card_name = staticmethod(names.card_name)
    move_name = staticmethod(names.move_name)
    card_columns = ("colour", "face")
    read_card = staticmethod(read_card)
    check_copies = staticmethod(check_copies)
    card_face = staticmethod(drawing.card_face)
    move_box = staticmethod(drawing.move_box)
    draw = staticmethod(drawing.draw)

    def deal(self, rules: Rules, players: int, seed: int | None, starter: str | None = None) -> State:
        if players != len(SEATS):
            raise refusal(f"Ring has four players, not {quoted(players)}.")
        return deal(rules, seed=seed, starter=starter or "S")


GAME = Ring()
GAME.register()
