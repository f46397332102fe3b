"""Battle in the explorer."""

from booty.battle.ui.board import BattleBoard
from booty.battle.ui.editor import BattleEditor
from booty.battle.ui.flights import flights
from booty.battle.ui.score_sheet import BattleScoreSheet
from booty.battle.ui.scores import collection, ranking
from booty.core.i18n import say
from booty.explorer.game_ui import GameUi, Suggestion

_MUST_HIT = Suggestion(
    "must_hit",
    say("By the designer's rules careful play stalls, because nobody ever has to hit."),
    say("Hit when you like"),
    say("Hit if you can"),
    say("Play the house rule: hit if you can"),
)
UI = GameUi(BattleBoard(), BattleEditor, BattleScoreSheet, flights, ranking, collection, suggestion=_MUST_HIT)
