"""A game's parts of the explorer. Each game's `ui` package has one `UI`."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from booty.core.game import Game
from booty.core.i18n import Phrase
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup.editor import Editor
from booty.explorer.view.board import Board
from booty.explorer.view.markup import Html, HtmlBuilder


class SeriesUi(NamedTuple):
    """For a game that is played in series, whose rules then have `starters()`."""

    rule: str
    result_of: Callable[[Any], Any]
    # From stored rows, and how many there may be.
    read_results: Callable[[Any, int], list[Any]]
    # These take the rules and the results so far.
    render: Callable[[HtmlBuilder, Any, Sequence[Any]], Html]
    winners: Callable[[Any, Sequence[Any]], Phrase]


class Suggestion(NamedTuple):
    """A house rule that players should hear of before they deal."""

    # An option that is on or off.
    option: str
    why: Phrase
    # On the buttons that switch it, and on the link that starts a game with it.
    off: Phrase
    on: Phrase
    offer: Phrase


class GameUi(NamedTuple):
    board: Board
    editor: type[Editor]
    score_sheet: type[ScoreSheet]
    series: SeriesUi | None = None
    suggestion: Suggestion | None = None


def ui_of(game: Game) -> GameUi:
    ui: GameUi = game.part("ui").UI
    return ui
