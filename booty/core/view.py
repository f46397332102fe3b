"""What a seat knows in any game, and the house restrictions, which judge moves by that alone."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from booty.core.errors import BadInput, refusal
from booty.core.i18n import say
from booty.core.rulebook import Rule
from booty.core.verdict import Verdict, plain_verdict

_Position = TypeVar("_Position")
_Move = TypeVar("_Move")


class Turn(NamedTuple):
    seat: Any
    move: Any


# The moves so far, as a chain that a move extends at no cost: (the earlier log, a seat, its move). At its
# start is what an onlooker saw before them. All of it is public, so that a view can share it.
Log = Any


def history_in(log: Log) -> tuple[Turn, ...]:
    turns = []
    while type(log) is tuple:
        log, seat, move = log
        turns.append(Turn(seat, move))
    return tuple(reversed(turns))


def as_on_a_state(name: str) -> Any:
    """A view's attribute for a part of the position that everybody can see."""
    return property(attrgetter(f"position.{name}"))


def not_their_turn() -> BadInput:
    return BadInput(say("There is no move to make: it is not this player's turn."))


@lru_cache(maxsize=8)
def _sampler(view: Any) -> Callable[[Random], Any]:
    """Working out what a view implies takes far longer than a draw, and a search draws hundreds."""
    sampler: Callable[[Random], Any] = view.rules.game.sampler(view)
    return sampler


class GameView(NamedTuple, Generic[_Position, _Move]):
    seat: Any
    # Without the cards, and whatever else, that the seat cannot see.
    position: _Position
    hand_sizes: tuple[int, ...]
    pile_size: int = 0
    # False in the view that a restriction gets, so that it may ask which moves there would be without it.
    restricted: bool = True

    @property
    def turn(self: Any) -> Any:
        return self.position.turn

    @property
    def rules(self: Any) -> Any:
        return self.position.rules

    @property
    def seats(self: Any) -> Any:
        return self.position.seats

    @property
    def hand(self: Any) -> tuple[str, ...]:
        return tuple(self.position.hand(self.seat))

    @property
    def history(self: Any) -> tuple[Turn, ...]:
        return history_in(self.position.log)

    @property
    def start(self: Any) -> Any:
        """What lay on the table when the history began."""
        log = self.position.log or self.position
        while type(log) is tuple:
            log = log[0]
        return log

    def legal_moves(self) -> Sequence[_Move]:
        """This seat's moves: none, when it is somebody else's turn."""
        position: Any = self.position
        if position.turn != self.seat:
            return ()
        rules = position.rules
        moves: Sequence[_Move] = rules.game.referee.legal_moves(position)
        return self._narrowed(moves, rules.restrictions) if rules.restrictions and self.restricted else moves

    def sample(self, rng: Random) -> Any:
        """A whole state, drawn from those that agree with all that this seat knows."""
        if not hasattr(rng, "random"):
            raise refusal("A sample needs a random generator, such as random.Random(1).")
        return _sampler(self)(rng)

    def explain(self, move: _Move | str) -> Verdict:
        """The verdict on a move of this seat's."""
        if self.turn not in (self.seat, None):
            raise not_their_turn()
        state = self._filled_in()
        if self.restricted:
            return state.explain(move)  # type: ignore[no-any-return]
        move = state._read(move)
        return plain_verdict(state, move, state.game.referee.broken_rule(state, move))

    def _filled_in(self: Any) -> Any:
        """No hidden card has a say in a verdict, so any will do, and a true sample would be far slower."""
        unseen, sizes = self.unseen, zip(self.position.hands, self.hand_sizes, strict=True)
        hidden = {"hands": tuple(hand or unseen[:size] for hand, size in sizes)}
        hidden |= {"pile": unseen[: self.pile_size]} if self.pile_size else {}
        return self.rules.game.state(*self.position._replace(**hidden))

    def _narrowed(self: Any, moves: Sequence[_Move], restrictions: Sequence[Rule]) -> Sequence[_Move]:
        """Applies the restrictions in their order, but none that would leave no move."""
        rules, view = self.position.rules, self._replace(restricted=False)
        for each in restrictions:
            moves = [move for move in moves if each.function(rules, view, move)] or moves
        return moves

    def broken_restriction(self: Any, move: _Move) -> str | None:
        """The first restriction that an otherwise legal move breaks."""
        rules, view = self.position.rules, self._replace(restricted=False)
        for number, each in enumerate(rules.restrictions):
            if not each.function(rules, view, move) and not _lapses(view, number):
                return str(each.id)
        return None

    def lapses(self: Any) -> dict[str, bool]:
        """For each restriction, whether it would leave the mover no move, and so does not apply."""
        view = self._replace(restricted=False)
        return {each.id: _lapses(view, number) for number, each in enumerate(self.rules.restrictions)}


@lru_cache(maxsize=16)
def _lapses(view: Any, number: int) -> bool:
    """Cached, or the verdicts on a hand would ask about every move again for each of its moves."""
    *earlier, restriction = view.rules.restrictions[: number + 1]
    moves = view._narrowed(view.legal_moves(), earlier)
    return not any(restriction.function(view.rules, view, move) for move in moves)
