"""An ending with exactly one winning first move, and the challenge that is put to the reader."""

from typing import Any, NamedTuple

from booty.analysis.tasks import Reply, Task
from booty.core.game import GameState
from booty.core.i18n import Phrase, say, sentences
from booty.games import parse
from booty.ring.sides import side
from booty.ring.state import State as RingState


class Puzzle(NamedTuple):
    title: Phrase
    # From 1, easy, to 3, hard.
    grade: int
    # The id of the rule that it shows at work.
    rule: str
    position: str
    # Told once it is solved.
    lesson: Phrase

    def task(self) -> Task:
        state = parse(self.position)
        return Task(str(state), sentences(*_prompt(state)), self._judge)

    def _judge(self, state: GameState, move: Any) -> Reply:
        # Imported here so that a page which only lists puzzles does not load the solver.
        from booty.analysis.puzzles.judging import Judge

        return Judge(parse(self.position)).reply(state, move, self.lesson)


def _prompt(state: GameState) -> list[Phrase]:
    name = state.game.seat_name
    parts = [say("{seat} to move and win, with all cards in view.", seat=name(state.turn))]
    if isinstance(state, RingState) and state.turn:
        partners = [seat for seat in side(state, state.turn) if seat != state.turn]
        parts += [say("You also play for your partner, {seat}.", seat=name(seat)) for seat in partners]
    else:
        parts.append(say("A shared win is not enough."))
    declared, defaults = state.rules.declared(), type(state.rules)()
    for option, value in state.rules.to_json().items():
        if getattr(state.rules, option) != getattr(defaults, option):
            chosen = declared[option].choices.get(value, value)
            parts.append(say("{option}: {value}.", option=declared[option].label, value=chosen))
    return parts
