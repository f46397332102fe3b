"""What a seat knows in any game, and the house restrictions, which judge moves by that alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from operator import attrgetter
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, cast

from booty.core.errors import BadInput, refusal
from booty.core.i18n import say
from booty.core.position import GamePosition, Turn
from booty.core.rulebook import GameRules
from booty.core.types import GameMove, Move_co, Position_co, Seat_co
from booty.core.verdict import Verdict, plain_verdict

if TYPE_CHECKING:
    from booty.core.position import Log
    from booty.core.state import GameState


def from_position(name: str) -> Any:
    """A view's attribute for a part of the position that everybody can see."""
    return property(attrgetter(f"position.{name}"))


def not_their_turn() -> BadInput:
    return BadInput(say("There is no move to make: it is not this player's turn."))


class GameView(NamedTuple, Generic[Position_co, Seat_co, Move_co]):
    """All that a `seat` knows: its `hand`, the `hand_sizes`, and `turn`, `seats`, `rules` and `history`.

    Its `position` has the state's other parts, without hidden cards. A card is its spelling, such as "R7".
    """

    seat: Seat_co
    # Without the cards, and whatever else, that the seat cannot see.
    position: Position_co
    # The position's. It counts when views are compared, as earlier moves tell of hidden cards.
    log: object
    hand_sizes: tuple[int, ...]
    pile_size: int = 0
    # False in the view that a restriction gets, so that it may ask which moves there would be without it.
    restricted: bool = True

    @property
    def turn(self) -> Seat_co | None:
        return cast("Seat_co | None", self.position.turn)

    @property
    def rules(self) -> GameRules:
        return self.position.rules

    @property
    def seats(self) -> tuple[Seat_co, ...]:
        return cast("tuple[Seat_co, ...]", self.position.seats)

    @property
    def hand(self) -> tuple[str, ...]:
        return self.position.hand(self.seat)

    @property
    def unseen(self) -> tuple[str, ...]:
        """The cards that the seat has not seen, with those that a loaded position left out."""
        raise NotImplementedError

    @property
    def history(self) -> tuple[Turn[Seat_co, Move_co], ...]:
        return cast("tuple[Turn[Seat_co, Move_co], ...]", self.position.history)

    @property
    def start(self) -> Position_co:
        """What lay on the table when the history began."""
        log: Log | GamePosition = self.position.log or self.position
        while isinstance(log, tuple):
            log = log[0]
        return cast("Position_co", log)

    def legal_moves(self) -> Sequence[Move_co]:
        """This seat's moves: none, when it is somebody else's turn."""
        position, rules = self.position, self.position.rules
        if position.turn != self.seat:
            return ()
        if rules.restrictions and self.restricted:
            return cast("list[Move_co]", [*_narrowed(self._replace(restricted=False))[0]])
        return rules.game.referee.legal_moves(position)  # type: ignore[return-value]

    def sample(self, rng: Random) -> GameState:
        """A whole state, drawn evenly from those that agree with all that this seat knows.

        It heeds what discards, sweeps and the way of dealing give away, and roughly what misses do under
        `must_hit`. It concludes nothing from a variant's restrictions, or from a player's taste in moves.
        """
        if not hasattr(rng, "random"):
            raise refusal("A sample needs a random generator, such as random.Random(1).")
        return _sampler(self)(rng)

    def explain(self, move: GameMove | str) -> Verdict:
        """The verdict on a move of this seat's."""
        if self.turn not in (self.seat, None):
            raise not_their_turn()
        state = self._filled_in()
        if self.restricted:
            return state.explain(move)
        move = state._read(move)
        return plain_verdict(state, move, state.game.referee.broken_rule(state, move))

    def _filled_in(self) -> GameState:
        """No hidden card has a say in a verdict, so any will do, and a true sample would be far slower."""
        cards, sizes = self.rules.deck(), zip(self.position.hands, self.hand_sizes, strict=True)
        hands = tuple(hand or cards[:size] for hand, size in sizes)
        pile = {"pile": cards[: self.pile_size]} if self.pile_size else {}
        return self.position.as_a(self.rules.game.state, hands=hands, **pile)

    def broken_restriction(self, move: GameMove) -> str | None:
        """The first restriction that an otherwise legal move breaks."""
        view = self._replace(restricted=False)
        for each in self.rules.restrictions:
            if not each.function(self.rules, view, move) and not self.lapses()[each.id]:
                return each.id
        return None

    def lapses(self) -> Mapping[str, bool]:
        """For each restriction, whether it would leave the mover no move, and so does not apply."""
        return _narrowed(self._replace(restricted=False))[1]


@lru_cache(maxsize=8)
def _sampler(view: GameView) -> Callable[[Random], GameState]:
    """Working out what a view implies takes far longer than a draw, and a search draws hundreds."""
    return view.rules.game.sampler(view)


# Enough for a whole game, which a simulation measures once it has been played.
@lru_cache(maxsize=256)
def _narrowed(view: GameView) -> tuple[Sequence[GameMove], dict[str, bool]]:
    """The moves that the restrictions leave, and for each whether it lapsed, as it would have left none."""
    rules, moves, lapsed = view.rules, view.legal_moves(), {}
    for each in rules.restrictions:
        allowed = tuple(filter(partial(each.function, rules, view), moves))
        moves, lapsed[each.id] = allowed or moves, not allowed
    return moves, lapsed
