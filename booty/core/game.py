"""What a game and its states offer to code that serves both games."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from booty.core import notation
from booty.core.art import Face, Picture, with_hand
from booty.core.errors import Fault, ImpossiblePosition
from booty.core.i18n import Phrase, say
from booty.core.options import Options
from booty.core.parsing import invalid
from booty.core.verdict import Effect, Verdict

# Carries a diagram's set-up from a notebook to the published site.
DIAGRAM_MIME = "application/vnd.booty.diagram+json"


class Turn(NamedTuple):
    seat: Any
    move: Any


class Game(NamedTuple):
    name: str
    title: Phrase
    rules: type[Options]
    state: Callable[..., GameState]
    deal: Callable[..., GameState]
    deck: Callable[[Any], tuple[str, ...]]
    clauses: Mapping[str, notation.Clause]
    # From JSON and rules to as much of a position as can be read, and all its faults.
    inspect: Callable[[object, Any], tuple[Any, list[Fault]]]
    read_move: Callable[[object], Any]
    seat_name: Callable[[Any], Phrase]
    card_name: Callable[[str], Phrase]
    # A move in plain words, as in a list of moves.
    move_name: Callable[[Any], Phrase]
    explain_result: Callable[[Any], tuple[Effect, ...]]
    card_face: Callable[[str], Face]
    draw: Callable[..., Picture]

    def load(self, position: object, rules: Options | None = None) -> GameState:
        if not isinstance(rules, self.rules | None):
            raise invalid(rules, say("a set of rules for this game"))
        draft, faults = self.inspect(position, rules or self.rules())
        if faults:
            raise ImpossiblePosition(faults)
        return self.state(*draft)

    def parse(self, line: str) -> GameState:
        options, position = notation.read_line(line, self.name, self.clauses)
        return self.load(position, self.rules.parse(options))


class GameState:
    """The part of a state that is the same in both games.

    A state is also a tuple, for speed. Its last item is its past, which takes no part in equality.
    """

    __slots__ = ()
    game: ClassVar[Game]

    if TYPE_CHECKING:

        @property
        def rules(self) -> Any: ...
        @property
        def turn(self) -> Any: ...
        @property
        def past(self) -> Any: ...
        @property
        def seats(self) -> tuple[Any, ...]: ...
        @property
        def outcome(self) -> Any: ...
        def hand(self, seat: Any) -> tuple[str, ...]: ...
        def legal_moves(self) -> Sequence[Any]: ...
        def play(self, move: Any) -> Self: ...
        def explain(self, move: Any) -> Verdict: ...
        def view(self, seat: Any) -> Any: ...
        def to_json(self) -> dict[str, Any]: ...

    @property
    def history(self) -> tuple[Turn, ...]:
        """The moves since the deal, or since the position was loaded."""
        turns, state = [], self
        while state.past:
            state, move = state.past
            turns.append(Turn(state.turn, move))
        return tuple(reversed(turns))

    @property
    def start(self) -> Self:
        """The state that the history began from."""
        state = self
        while state.past:
            state = state.past[0]
        return state

    def explain_result(self) -> tuple[Effect, ...]:
        """Who won and why, step by step. Before the end: who would win if play stopped now."""
        return self.game.explain_result(self)

    def svg(self, language: str = "en") -> str:
        """The board and the mover's hand."""
        game, hand = self.game, () if self.turn is None else self.hand(self.turn)
        cards = [(game.card_face(card), game.card_name(card)) for card in hand]
        return with_hand(game.draw(self, language), cards).svg(language)

    def _line(self, *, defaults: bool) -> str:
        head = notation.head(self.game.name, self.rules, defaults=defaults)
        return f"{head}; {notation.write_clauses(self.to_json(), self.game.clauses)}"

    def __str__(self) -> str:
        """The one-line position, with every option spelled out, so that it is safe to store."""
        return self._line(defaults=True)

    def __repr__(self) -> str:
        return f"<{self._line(defaults=False)}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        setup = {
            "position": str(self.start),
            "moves": [str(turn.move) for turn in self.history],
            "small": True,
        }
        return {"text/plain": repr(self), "image/svg+xml": self.svg(), DIAGRAM_MIME: setup}

    def _identity(self: Any) -> object:
        return self[:-1]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._identity() == other._identity()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._identity())
