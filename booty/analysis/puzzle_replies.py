"""Answers a try at a puzzle: the best defence to a right move, and the refutation of a wrong one."""

from booty.analysis.puzzles import Reply
from booty.analysis.solver import MOST_NODES, Solver
from booty.core.i18n import Phrase, listed, say, sentences
from booty.core.state import GameState
from booty.core.types import GameMove


class Judge:
    def __init__(self, state: GameState) -> None:
        """For the side whose turn it is."""
        self.solver = Solver(state, state.mover, MOST_NODES)
        self._defences: dict[GameState, tuple[float, tuple[GameMove, ...]]] = {}

    def reply(self, state: GameState, move: GameMove, lesson: Phrase) -> Reply:
        """Tells all the answers to a right move, and the decisive part of a wrong one's refutation."""
        after = state.play(move)
        holds = self.solver.wins(after)
        line = self.defence(after) if holds else self.refutation(after)
        game, told = state.game, list[Phrase]()
        gains = game.part("book").BOOK.gains
        for number, each in enumerate((move, *line)):
            if holds and number:
                told.append(game.move_sentence(state, each))
            told += gains(state, each)
            state = state.play(each)
        moves = tuple(map(str, line))
        if state.turn is not None:
            go_on = say("Now find the next move for {seat}.", seat=game.seat_name(state.turn))
            return Reply("going", _paragraphs([say("Right."), *told], [go_on]), moves)
        count = [step.phrase for step in state.explain_result()]
        if holds:
            return Reply("done", _paragraphs([say("Solved!"), *told], count, [lesson]), moves)
        opening = (
            say("That does not force a win. It can end like this:") if line else say("That does not win.")
        )
        return Reply("wrong", _paragraphs([opening], told, count), moves)

    def defence(self, state: GameState) -> tuple[GameMove, ...]:
        """The defenders' moves, up to the next turn of the winning side, that leave it most ways to err."""
        return self._defence(state)[1]

    def _defence(self, state: GameState) -> tuple[float, tuple[GameMove, ...]]:
        """The share of the next turn's moves that keep the win, and the defenders' moves that lead there."""
        if state.turn is None:
            return 2.0, ()  # Worse than any share: the defenders give in before they must.
        if state not in self._defences:
            if self.solver.attacks(state):
                self._defences[state] = len(self.solver.winning_moves(state)) / len(state.legal_moves()), ()
            else:
                tries = [(m, *self._defence(state.after(m))) for m in self.solver.ordered_moves(state)]
                move, share, line = min(tries, key=lambda each: each[1])
                self._defences[state] = share, (move, *line)
        return self._defences[state]

    def refutation(self, state: GameState) -> tuple[GameMove, ...]:
        """A line to the end from a state with no forced win, with that side's likeliest tries."""
        line = []
        while state.turn is not None:
            moves = self.solver.ordered_moves(state)
            line.append(next(move for move in moves if not self.solver.wins(state.after(move))))
            state = state.after(line[-1])
        return tuple(line)


def _paragraphs(*paragraphs: list[Phrase]) -> Phrase:
    return listed((sentences(*each) for each in paragraphs if each), "\n")
