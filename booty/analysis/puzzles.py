"""Endings with exactly one winning first move. `CATALOGUE` has those of both games, by their ids.

>>> from booty.analysis.puzzles import CATALOGUE
>>> print(CATALOGUE["ring-puzzle-1"].title, "-", CATALOGUE["ring-puzzle-1"].prompt)
One field to go - South to move and win, with all cards in view.
"""

from typing import Literal, NamedTuple

from booty.analysis.tactics import tactics_for
from booty.core.i18n import Phrase, say, sentences
from booty.core.state import GameState
from booty.core.types import GameMove
from booty.games import all_games, in_book

GRADES = {1: say("easy"), 2: say("medium"), 3: say("hard")}


class Reply(NamedTuple):
    """The answer to a try at a lesson or a puzzle."""

    status: Literal["done", "wrong", "going"]
    phrase: Phrase
    # Played after the reader's move: the other seats' answers, or the line that refutes it.
    moves: tuple[str, ...] = ()


class Puzzle(NamedTuple):
    title: Phrase
    # From 1, easy, to 3, hard.
    grade: int
    # The id of the rule that it shows at work.
    rule: str
    position: str
    # The first hint. It names neither the card nor the place.
    idea: Phrase
    # Told once it is solved.
    lesson: Phrase

    all_hands: bool = True

    @property
    def prompt(self) -> Phrase:
        state = in_book(self.position)
        name, rules = state.game.seat_name, state.rules
        parts = [say("{seat} to move and win, with all cards in view.", seat=name(state.mover))]
        partners = [seat for seat in tactics_for(rules).side(state, state.mover) if seat != state.turn]
        parts += [say("You also play for your partner, {seat}.", seat=name(seat)) for seat in partners]
        parts += state.game.part("book").BOOK.puzzle_terms
        parts += (line.phrase for line in rules.beyond_the_book())
        return sentences(*parts)

    def judge(self, state: GameState, move: GameMove) -> Reply:
        from booty.analysis.puzzle_replies import Judge  # A page that only lists puzzles needs no solver.

        return Judge(in_book(self.position)).reply(state, move, self.lesson)

    def answer(self, state: GameState) -> GameMove:
        """A move that keeps the win, at the start or after right moves."""
        from booty.analysis.solver import MOST_NODES, solve

        move = solve(state, in_book(self.position).turn, nodes=MOST_NODES).move
        assert move, "a puzzle is proved when it is made"
        return move


def __getattr__(name: str) -> dict[str, Puzzle]:
    # The games' books import this module, so their puzzles can be gathered only later.
    if name != "CATALOGUE":
        raise AttributeError(name)
    return {key: puzzle for game in all_games() for key, puzzle in game.part("book").BOOK.puzzles.items()}
