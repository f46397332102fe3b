"""The types of seats and moves in code that serves any game, and the variables for one game's own."""

import typing
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    from booty.core.position import GamePosition  # noqa: F401
    from booty.core.rulebook import GameRules  # noqa: F401
    from booty.core.state import GameState  # noqa: F401
    from booty.core.view import GameView  # noqa: F401

else:

    def TypeVar(name, *, default, **options):
        """Defaults come with Python 3.13, and only the type checker needs them."""
        return typing.TypeVar(name, **options)


# Ring's seats are letters, and Battle's are numbers.
Seat = str | int
Hands = tuple[tuple[str, ...], ...]
# JSON that was read, whose shape its reader checks.
JsonObject = dict[str, Any]
# A method of a `Rules` class, which takes the rules first.
Method = Callable[..., Any]


class GameMove(Protocol):
    """A move, legal or not. `str(move)` is its spelling."""

    @property
    def card(self) -> str: ...


class MatchResult(Protocol):
    @property
    def winners(self) -> tuple[Seat, ...]: ...


# With the defaults, a bare `GameState` or `Board` is that of any game.
Seat_co = TypeVar("Seat_co", bound=Seat, default=Seat, covariant=True)
Move_co = TypeVar("Move_co", bound=GameMove, default=GameMove, covariant=True)
Position_co = TypeVar("Position_co", bound="GamePosition", default="GamePosition", covariant=True)
SeatT = TypeVar("SeatT", bound=Seat, default=Seat)
MoveT = TypeVar("MoveT", bound=GameMove, default=GameMove)
PositionT = TypeVar("PositionT", bound="GamePosition", default="GamePosition")
StateT = TypeVar("StateT", bound="GameState", default="GameState")
ViewT = TypeVar("ViewT", bound="GameView", default="GameView")
RulesT = TypeVar("RulesT", bound="GameRules", default="GameRules")
ResultT = TypeVar("ResultT", bound=MatchResult, default=MatchResult)
