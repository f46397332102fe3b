"""What a state offers in any game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Protocol, Self, TypedDict, cast

from booty.core.art import outline, with_hand
from booty.core.errors import IllegalMove
from booty.core.position import GamePosition, Turn
from booty.core.types import GameMove, JsonObject, MatchResult, Move_co, Seat, Seat_co
from booty.core.verdict import Effect, Verdict, verdict_on

if TYPE_CHECKING:
    from booty.core.game import Game
    from booty.core.view import GameView

# Carries a diagram's set-up from a notebook to the published site.
DIAGRAM_MIME = "application/vnd.booty.diagram+json"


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


class GameOutcome(MatchResult, Protocol):
    def to_json(self) -> JsonObject: ...


class GameState(GamePosition[Seat_co, Move_co]):
    """A position that can exist. It never changes: `play` returns a new one.

    `turn` is the mover: "S", "E", "N" or "W" in Ring, a number from 0 in Battle, and None once play is over.
    It also has `seats`, `hand(seat)`, `rules` and `history`, each of whose turns has a `seat` and a `move`.
    `str(state)` is its one-line position, and `to_json()` the judge's form.
    """

    game: ClassVar[Game]

    @property
    def outcome(self) -> GameOutcome | None:
        """None during play. Then it has `winners`, with `by` in Ring and `scores` in Battle."""
        raise NotImplementedError

    def view(self, seat: Seat) -> GameView:
        """All that a seat knows."""
        raise NotImplementedError

    def _read(self, move: GameMove | str) -> Move_co:
        raise NotImplementedError

    @property
    def start(self) -> Self:
        """The state that was dealt, loaded or sampled, and that this one was played from."""
        state = self
        while state.previous:
            state = state.previous
        return state

    @property
    def since_start(self) -> tuple[Turn[Seat_co, Move_co], ...]:
        """The history, without what a sample brought with it, which cannot be played again."""
        return self.history[len(self.start.history) :]

    @property
    def last_step(self) -> tuple[Self, Move_co]:
        """The state before the last move, and that move."""
        assert self.previous and self.log
        return self.previous, self.log[-1]

    def legal_moves(self) -> Sequence[Move_co]:
        """Every legal move, in a fixed order."""
        if self.rules.restrictions and self.turn is not None:
            return cast("Sequence[Move_co]", self.view(self.turn).legal_moves())
        return cast("Sequence[Move_co]", self.game.referee.legal_moves(self))

    def broken_rule(self, move: GameMove) -> str | None:
        """The first rule that a move breaks, or None if it is legal."""
        broken = self.game.referee.broken_rule(self, move)
        if not broken and self.rules.restrictions:
            broken = self.view(self.mover).broken_restriction(move)
        return broken

    def play(self, move: GameMove | str) -> Self:
        """The state after a move or its spelling. Raises `IllegalMove` if a rule forbids it."""
        move, referee = self._read(move), self.game.referee
        if referee.broken_rule(self, move) or (self.rules.restrictions and self.broken_rule(move)):
            raise IllegalMove(self.explain(move))
        return referee.after(self, move)  # type: ignore[return-value]

    def after(self, move: GameMove) -> Self:
        """As `play`, but with no check: for a search that takes its moves from `legal_moves`."""
        return cast("Self", self.game.referee.after(self, move))

    def explain(self, move: GameMove | str) -> Verdict[Move_co]:
        """Whether a move is legal, by which rule, why, and what it would do."""
        return verdict_on(self, self._read(move))

    def explain_result(self) -> tuple[Effect, ...]:
        """Who won and why, step by step. Before the end: who would win if play stopped now."""
        return self.game.explain_result(self)

    def svg(self, language: str = "en", move: GameMove | None = None, width: int = 420) -> str:
        """The board and the mover's hand, with a frame around the place of `move`."""
        game, hand = self.game, () if self.turn is None else self.hand(self.turn)
        cards = [(game.card_face(card), game.card_name(card)) for card in hand]
        board = game.draw(self, language)
        if move and (box := game.move_box(move)):
            board = board._replace(box=board.box.joined(box), body=board.body + outline(box))
        return with_hand(board, cards).svg(language, width)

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

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a state cannot be changed; play a move to get a new one")
