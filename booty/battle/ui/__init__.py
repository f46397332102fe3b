"""Battle in the explorer."""

from booty.battle.ui.board import BattleBoard
from booty.battle.ui.editor import BattleEditor
from booty.battle.ui.score_sheet import BattleScoreSheet
from booty.explorer.game_ui import GameUi

UI = GameUi(BattleBoard(), BattleEditor, BattleScoreSheet)
