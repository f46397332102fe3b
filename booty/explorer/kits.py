"""Each game's parts of the explorer."""

from typing import NamedTuple

from booty.explorer.battle.board import BattleBoard
from booty.explorer.battle.editor import BattleEditor
from booty.explorer.battle.scores import ScoreCounter
from booty.explorer.board import Board
from booty.explorer.editor import Editor
from booty.explorer.ring.board import RingBoard
from booty.explorer.ring.editor import RingEditor
from booty.explorer.ring.scores import ScoreSheet
from booty.explorer.tally import Tally


class Kit(NamedTuple):
    board: Board
    editor: type[Editor]
    tally: type[Tally]


KITS = {
    "ring": Kit(RingBoard(), RingEditor, ScoreSheet),
    "battle": Kit(BattleBoard(), BattleEditor, ScoreCounter),
}
