"""Ring in the explorer."""

from booty.explorer.game_ui import GameUi, SeriesUi
from booty.ring.series import result_of
from booty.ring.ui.board import RingBoard
from booty.ring.ui.editor import RingEditor
from booty.ring.ui.flights import flights
from booty.ring.ui.score_sheet import RingScoreSheet
from booty.ring.ui.scores import ranking, read_results, series_sheet, series_winners

UI = GameUi(
    RingBoard(),
    RingEditor,
    RingScoreSheet,
    flights,
    ranking,
    way_option="mode",
    series=SeriesUi(
        "ring.series", lambda rules: rules.starters(), result_of, read_results, series_sheet, series_winners
    ),
)
