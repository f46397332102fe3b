"""A whole game, with comments. A comment states the move and effects that it speaks of."""

from typing import NamedTuple

from booty.core.i18n import Phrase
from booty.core.presentation import PRESENTED
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.formats.record import Record, write_record
from booty.games import game_called


class Note(NamedTuple):
    move: str
    effects: str
    # Takes no values: the explorer finds the translation by the English text.
    comment: Phrase


class AnnotatedGame(NamedTuple):
    game: str
    seed: int
    opening: Phrase
    moves: str
    # By move number, from 1.
    notes: dict[int, Note]
    outcome: str

    def start(self, rules: GameRules | None = None) -> GameState:
        game = game_called(self.game)
        return game.deal(
            game.own_rules(rules or PRESENTED.rules.get(self.game)), game.player_counts[0], self.seed
        )

    def record(self) -> str:
        state = self.start()
        for move in self.moves.split(", "):
            state = state.play(move)
        comments = {0: self.opening} | {number: note.comment for number, note in self.notes.items()}
        return write_record(Record(state, {}, {n: comment.text() for n, comment in comments.items()}))
