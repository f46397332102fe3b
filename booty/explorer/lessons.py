"""A lesson or a puzzle in play: what each try is told, and the hints."""

from typing import NamedTuple

from booty.analysis.puzzles import Puzzle, Reply
from booty.content.lesson import Lesson
from booty.core.i18n import Phrase, say
from booty.core.state import GameState
from booty.core.types import GameMove
from booty.explorer.play.move_tree import MoveTree, Step
from booty.explorer.view import notes
from booty.explorer.view.notes import Note

Task = Lesson | Puzzle


class Attempt(NamedTuple):
    status: str
    # The reader's own move.
    tried: Step
    # What the reader is told, and the step at which the board stands meanwhile.
    note: Note
    shown: Step
    # How many moves of the other seats, or of a refutation, follow the reader's.
    answers: int


class Hint(NamedTuple):
    # The label of its button.
    label: Phrase
    note: Note
    # The card and the move that it highlights.
    card: str = ""
    move: str = ""


def attempt(task: Task, tree: MoveTree) -> Attempt:
    """Judges the move just made, and plays the answers. A refutation is left to be stepped through."""
    tried = tree.here
    before, _ = tried.state.last_step
    reply = task.judge(before, tried.move)
    for move in reply.moves:
        tree.play(move)
    if reply.status == "wrong":
        tree.go_to(tried)
    return Attempt(reply.status, tried, _note(task, reply, before, tried.move), tree.here, len(reply.moves))


def _note(task: Task, reply: Reply, before: GameState, move: GameMove) -> Note:
    note = Note((reply.phrase,), rules=(task.rule,) if reply.status == "done" else ())
    if isinstance(task, Lesson):  # A puzzle's reply tells the moves itself.
        note = note.then(notes.on_move(before, move))
    return note._replace(tone="no" if reply.status == "wrong" else "yes")


def hints(task: Task, state: GameState) -> tuple[Hint, Hint, Hint]:
    """The idea, the card and the answer. After the first move, the idea is the score so far."""
    move, game = task.answer(state), state.game
    idea = Note((task.idea,), rules=(task.rule,))
    if state.history:
        idea = notes.on_standing(game.explain_result(state))
    card = say("The card to use is {card}.", card=game.card_name(move.card))
    return (
        Hint(say("Hint"), idea),
        Hint(say("Which card?"), Note((card,)).then(idea), move.card),
        Hint(say("The answer"), notes.on_move(state, move), move.card, str(move)),
    )
