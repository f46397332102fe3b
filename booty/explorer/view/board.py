"""What the explorer needs to know to show a game's board. Each game has its own kind."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, NamedTuple

from booty.core.art import INK, PAPER, Box, Picture, disc, label, rect
from booty.core.i18n import Phrase
from booty.core.types import GameMove, MoveT, PositionT, SeatT, StateT
from booty.core.verdict import Verdict
from booty.explorer.view.markup import Html, HtmlBuilder

ALERT = "#ff6b5e"
# For seats that have no colour in the game.
_TINTS = ("#ffab5e", "#6fe3f5", "#ff9ed8", "#c9f25e", "#ffffff", "#c3b1ff")


class Target(NamedTuple):
    """A place where a reader may try a card, whether or not it is legal there."""

    move: GameMove
    box: Box
    name: Phrase
    # What the button shows, and the style that it takes.
    face: object = None
    kind: str = ""
    # Offered only while the reader has turned the card round.
    is_turned: bool = False


class Tint(NamedTuple):
    """What marks a seat and its last move: a colour, ink that reads on it, and its number if it has one."""

    fill: str
    ink: str
    sign: str


class Board(ABC, Generic[PositionT, StateT, SeatT, MoveT]):
    # Whether the picture can outgrow a screen.
    zooms = False
    # The label of the switch for the picture's details, if it has any.
    details: Phrase | None = None

    @abstractmethod
    def picture(self, html: HtmlBuilder, position: PositionT, *, details: bool) -> Picture: ...

    @abstractmethod
    def targets(self, state: StateT, card: str) -> Iterable[Target]: ...

    @abstractmethod
    def ghost(self, state: StateT, move: MoveT) -> str:
        """SVG of the card where the move puts it. An empty `bx-ghost` group stands for the card's face."""

    @abstractmethod
    def marks(self, state: StateT, verdict: Verdict[MoveT]) -> str:
        """SVG that shows a legal move's effects."""

    @abstractmethod
    def badges(self, verdict: Verdict[MoveT]) -> dict[str, str]:
        """A move's effects in a few signs, by kind."""

    @abstractmethod
    def summary(self, state: StateT, verdict: Verdict[MoveT]) -> Phrase:
        """A move and its effects, short enough for the log."""

    @abstractmethod
    def legend(self) -> Phrase:
        """What the badges mean."""

    @abstractmethod
    def facts(self, html: HtmlBuilder, position: PositionT, pile_size: int) -> Html:
        """What lies beside the board."""

    @abstractmethod
    def score(self, position: PositionT, seat: SeatT) -> tuple[Phrase | str, Phrase]:
        """A seat's running score, in a few signs and in words."""

    def colours(self, position: PositionT, seat: SeatT) -> tuple[str, ...]:
        """A seat's own colours, as far as this position tells them."""
        return ()

    def tint(self, position: PositionT, seat: SeatT) -> Tint:
        return Tint(_TINTS[position.seats.index(seat)], INK, str(position.seats.index(seat) + 1))

    def marked(self, state: StateT, move: MoveT) -> Box | None:
        """Where a move's mark goes once it has been played."""
        return state.game.move_box(move)

    def overview(self, position: PositionT) -> str:
        """SVG of a picture that zooms, plain enough for a thumbnail."""
        return ""

    def collection(self, position: PositionT, seat: SeatT) -> tuple[str, ...]:
        return ()

    def opening(self, html: HtmlBuilder, state: StateT, choice: str) -> tuple[list[MoveT], Html]:
        """The moves that come before any card is played, and their buttons."""
        return [], Html()

    def opening_choice(self, move: MoveT) -> str:
        """What the reader must have picked for such a move to have its button."""
        return ""

    def facts_matter(self, start: PositionT) -> bool:
        """Whether even a small diagram should show the facts."""
        return True

    def move_at(self, card: str, x: float, y: float) -> MoveT | None:
        """The move for a tap that missed every target, if it means one."""
        return None

    def stars(self, state: StateT) -> dict[str, Phrase]:
        """The mover's cards that have a move worth pointing out, with names that say so."""
        return {}


def sign(text: str, x: float, y: float, fill: str = PAPER) -> str:
    return disc(x, y, 23, fill, INK, 3) + label(text, x, y, 21)


def last_move_mark(box: Box, tint: Tint) -> str:
    x, y = box.x + box.width - 14, box.centre[1] - 5
    frame = rect(box.grown(-1), "none", 11, tint.ink, 12) + rect(box.grown(-1), "none", 11, tint.fill, 7)
    tag = disc(x, y, 13, tint.fill, tint.ink, 2.5) + label(tint.sign, x, y, 19, tint.ink)
    return frame + tag if tint.sign else frame
