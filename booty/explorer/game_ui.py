"""Each game's parts of the explorer."""

from typing import NamedTuple

from booty.explorer.battle.board import BattleBoard
from booty.explorer.battle.editor import BattleEditor
from booty.explorer.battle.scores import BattleScoreSheet
from booty.explorer.board import Board
from booty.explorer.editor import Editor
from booty.explorer.ring.board import RingBoard
from booty.explorer.ring.editor import RingEditor
from booty.explorer.ring.scores import RingScoreSheet
from booty.explorer.score_sheet import ScoreSheet


class GameUi(NamedTuple):
    board: Board
    editor: type[Editor]
    score_sheet: type[ScoreSheet]


UIS = {
    "ring": GameUi(RingBoard(), RingEditor, RingScoreSheet),
    "battle": GameUi(BattleBoard(), BattleEditor, BattleScoreSheet),
}
