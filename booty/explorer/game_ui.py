"""A game's parts of the explorer. Each game's `ui` package has one `UI`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple

from booty.core.game import Game
from booty.core.i18n import Phrase
from booty.core.types import MoveT, PositionT, ResultT, RulesT, Seat, SeatT, StateT
from booty.core.verdict import Verdict
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup.editor import Editor
from booty.explorer.view.board import Board
from booty.explorer.view.flights import Flight
from booty.explorer.view.markup import Html, HtmlBuilder


class SeriesUi(NamedTuple, Generic[RulesT, StateT, ResultT]):
    """For a game that is played in series. A result is one match's row on the score sheet."""

    rule: str
    starters: Callable[[RulesT], Sequence[Seat]]
    result_of: Callable[[StateT], ResultT]
    # From stored rows, and how many there may be.
    read_results: Callable[[Any, int], list[ResultT]]
    render: Callable[[HtmlBuilder, RulesT, Sequence[ResultT]], Html]
    winners: Callable[[RulesT, Sequence[ResultT]], Phrase]


class Suggestion(NamedTuple):
    """A house rule that players should hear of before they deal."""

    # An option that is on or off.
    option: str
    why: Phrase
    # On the buttons that switch it, and on the link that starts a game with it.
    off: Phrase
    on: Phrase
    offer: Phrase


class GameUi(NamedTuple, Generic[RulesT, PositionT, StateT, SeatT, MoveT]):
    board: Board[PositionT, StateT, SeatT, MoveT]
    editor: type[Editor[PositionT]]
    score_sheet: type[ScoreSheet[RulesT]]
    # The animation of a legal move from a state.
    flights: Callable[[StateT, Verdict[MoveT]], Iterable[Flight]]
    # The players of a finished game, the best first.
    ranking: Callable[[HtmlBuilder, StateT], Html]
    # A player's captured cards, laid out by what they score.
    collection: Callable[[HtmlBuilder, RulesT, tuple[str, ...]], Html] | None = None
    # The option that chooses among the game's ways to play.
    way_option: str = ""
    series: SeriesUi[RulesT, StateT, Any] | None = None
    suggestion: Suggestion | None = None


def ui_of(game: Game) -> GameUi:
    ui: GameUi = game.part("ui").UI
    return ui
