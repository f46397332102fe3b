"""What a game and its states offer to code that serves any game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self, TypedDict

from booty.core import notation
from booty.core.art import Face, Picture, with_hand
from booty.core.errors import Fault, IllegalMove, ImpossiblePosition, UnknownVariant
from booty.core.i18n import Phrase, say
from booty.core.parsing import invalid
from booty.core.rulebook import GameRules
from booty.core.validation import Inspection
from booty.core.verdict import Effect, Verdict, verdict_on, with_house_rules
from booty.core.view import Turn

# Carries a diagram's set-up from a notebook to the published site.
DIAGRAM_MIME = "application/vnd.booty.diagram+json"

# What a reader supplies in order to open something that was played under a subclass of the rules.
Variant = type[GameRules] | GameRules | None


class Setup(TypedDict, total=False):
    """What an explorer starts from, as JSON."""

    # A one-line position and the moves played from it, a record to step through, or only a game's name.
    position: str
    moves: list[str]
    record: str
    game: str
    # A move whose verdict it opens with, or the id of a lesson or a puzzle to pose.
    show: str
    task: str
    # In an example of a deal, the seed that gives the position.
    dealt: int
    # A diagram among text, with or without the other hands; or a whole page, which may be for keeping score.
    small: bool
    all_hands: bool
    page: bool
    scores: bool
    viewer: str
    seed: int
    # In place of an explorer, the game's workbench.
    workbench: bool


class Game(NamedTuple):
    name: str
    title: Phrase
    rules: type[GameRules]
    state: type[Any]
    player_counts: range
    # From rules, a number of players, a seed and, where a game has the choice, who starts.
    deal: Callable[..., GameState]
    # A module with `legal_moves`, `broken_rule` and `after`.
    referee: Any
    # What a legal move does, and who has won.
    effects: Callable[[Any, Any], Iterable[Effect]]
    counting: Callable[[Any], Iterable[Effect]]
    # A position as a seat, or with None an onlooker, sees it.
    known_to: Callable[[Any, Any], Any]
    # From a view to a function that draws, with a random generator, a state that the seat might be in.
    sampler: Callable[[Any], Callable[[Any], Any]]
    clauses: Mapping[str, notation.Clause]
    # These report to an inspection: as much of a position as its JSON gives, and whether one can exist.
    read: Callable[[Inspection, object, Any], Any]
    check: Callable[[Inspection, Any], Any]
    read_move: Callable[[object], Any]
    seat_name: Callable[[Any], Phrase]
    card_name: Callable[[str], Phrase]
    # A move in plain words, given the position before it.
    move_name: Callable[[Any, Any], Phrase]
    card_face: Callable[[str], Face]
    draw: Callable[..., Picture]

    def part(self, name: Literal["bots", "bots.encoding", "ui", "book", "paper"]) -> Any:
        """One of the packages in the game's folder. The engine loads none of them."""
        return import_module(f"booty.{self.name}.{name}")

    def move_sentence(self, before: Any, move: Any) -> Phrase:
        return say("{seat} {move}.", seat=self.seat_name(before.turn), move=self.move_name(before, move))

    def own_rules(self, rules: Any) -> Any:
        rules = rules() if isinstance(rules, type) and issubclass(rules, self.rules) else rules
        if not isinstance(rules, self.rules | None):
            raise UnknownVariant(invalid(rules, say("a set of rules for this game")).phrase)
        return rules or self.rules()

    def faults(self, position: Any) -> list[Fault]:
        self.check(inspection := Inspection(), position)
        return inspection.in_order()

    def state_from(self, position: Any, inspection: Inspection | None = None) -> GameState:
        """A position as a state with no history. `ImpossiblePosition` lists every fault."""
        inspection = inspection or Inspection()
        position = self.check(inspection, position)
        if inspection.faults:
            raise ImpossiblePosition(inspection.in_order())
        state: GameState = self.state(*position[:-2])
        return state

    def load(self, position: object, rules: Variant = None) -> GameState:
        inspection = Inspection()
        return self.state_from(self.read(inspection, position, self.own_rules(rules)), inspection)

    def parse(self, line: str, rules: Variant = None) -> GameState:
        options, position = notation.read_line(line, self.name, self.clauses)
        return self.load(position, self.own_rules(rules).with_options(options))

    def explain_result(self, position: Any) -> tuple[Effect, ...]:
        return with_house_rules(position.rules, self.counting(position), [])

    def spelled(self, position: Any, *, defaults: bool = True) -> str:
        head = f"{self.name} {position.rules.spelled(defaults=defaults)}".strip()
        return f"{head}; {notation.write_clauses(position.to_json(), self.clauses)}"


class GameState:
    """The part of a state that is the same in all games.

    A state is also its game's `Position`, a named tuple. The last two items of that are `log` and
    `previous`, which take no part in equality.
    """

    __slots__ = ()
    game: ClassVar[Game]

    if TYPE_CHECKING:

        @property
        def rules(self) -> Any: ...
        @property
        def turn(self) -> Any: ...
        @property
        def seats(self) -> tuple[Any, ...]: ...
        @property
        def outcome(self) -> Any: ...
        @property
        def history(self) -> tuple[Turn, ...]: ...
        @property
        def log(self) -> Any: ...
        @property
        def previous(self) -> Any: ...
        def hand(self, seat: Any) -> tuple[str, ...]: ...
        def view(self, seat: Any) -> Any: ...
        def to_json(self) -> dict[str, Any]: ...
        def with_rules(self, rules: Any) -> Self: ...
        def _read(self, move: Any) -> Any: ...

    @property
    def start(self) -> Self:
        """The state that was dealt, loaded or sampled, and that this one was played from."""
        state = self
        while state.previous:
            state = state.previous
        return state

    @property
    def since_start(self) -> tuple[Turn, ...]:
        """The history, without what a sample brought with it, which cannot be played again."""
        return self.history[len(self.start.history) :]

    def legal_moves(position) -> Sequence[Any]:
        """Every legal move, in a fixed order."""
        if position.rules.restrictions and position.turn is not None:
            return position.view(position.turn).legal_moves()  # type: ignore[no-any-return]
        return position.game.referee.legal_moves(position)  # type: ignore[no-any-return]

    def broken_rule(self, move: Any) -> str | None:
        """The first rule that a move breaks, or None if it is legal."""
        broken: str | None = self.game.referee.broken_rule(self, move)
        if not broken and self.rules.restrictions:
            broken = self.view(self.turn).broken_restriction(move)
        return broken

    def play(self, move: Any) -> Self:
        """The state after a move or its spelling. Raises `IllegalMove` if a rule forbids it."""
        move, referee = self._read(move), self.game.referee
        if referee.broken_rule(self, move) or (self.rules.restrictions and self.broken_rule(move)):
            raise IllegalMove(self.explain(move))
        return referee.after(self, move)  # type: ignore[no-any-return]

    def explain(self, move: Any) -> Verdict:
        """Whether a move is legal, by which rule, why, and what it would do."""
        return verdict_on(self, self._read(move))

    def explain_result(self) -> tuple[Effect, ...]:
        """Who won and why, step by step. Before the end: who would win if play stopped now."""
        return self.game.explain_result(self)

    def svg(self, language: str = "en") -> str:
        """The board and the mover's hand."""
        game, hand = self.game, () if self.turn is None else self.hand(self.turn)
        cards = [(game.card_face(card), game.card_name(card)) for card in hand]
        return with_hand(game.draw(self, language), cards).svg(language)

    def setup(self) -> Setup:
        position = self.game.spelled(self.start, defaults=False)
        return {"position": position, "moves": [str(turn.move) for turn in self.since_start]}

    def __str__(self) -> str:
        """The one-line position, with every option spelled out, so that it is safe to store."""
        return self.game.spelled(self)

    def __repr__(self) -> str:
        return f"<{self.game.spelled(self, defaults=False)}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        # The site could not wake a variant's diagram, as code does not travel with it.
        diagram = {} if self.rules.variant() else {DIAGRAM_MIME: self.setup() | {"small": True}}
        return {"text/plain": repr(self), "image/svg+xml": self.svg(), **diagram}

    def __eq__(self: Any, other: Any) -> bool:
        return type(other) is type(self) and bool(self[:-2] == other[:-2])

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self: Any) -> int:
        return hash(self[:-2])
