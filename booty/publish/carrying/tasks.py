"""A lesson or a puzzle under other rules. It keeps its words only if every move still does what it did."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from booty.analysis.finding import search
from booty.analysis.puzzles import Puzzle
from booty.analysis.solver import MOST_NODES, OutOfNodes, Solver
from booty.content.in_force import overturned, wording
from booty.content.lesson import Aim, Lesson, is_among
from booty.content.swaps import Swap, swaps
from booty.core.errors import if_possible
from booty.core.i18n import Phrase, listed, say
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.types import GameMove
from booty.core.verdict import Verdict, gist
from booty.games import parse
from booty.publish.carrying.examples import first_found, position_of

_PROOFS = 100


def carried_lesson(lesson: Lesson, rules: GameRules) -> Lesson | None:
    usual = parse(lesson.position)
    told = [lesson.prompt, lesson.idea, lesson.praise, *(aim.otherwise for aim in lesson.aims)]
    for position, _, moves in _alike(lesson, rules, told):
        met = [[new for new, old in moves.items() if aim.is_met(usual, old)] for aim in lesson.aims]
        if solutions := tuple(move for move in moves if all(move in each for each in met)):
            aims = (
                Aim(partial(is_among, each), aim.otherwise)
                for each, aim in zip(met, lesson.aims, strict=True)
            )
            return lesson._replace(position=position, aims=tuple(aims), solutions=solutions)

    wanted = _result(usual, usual.explain(lesson.answer(usual)))
    for position, state in _posed(lesson, rules, wanted):
        solutions = tuple(
            str(move) for move in state.legal_moves() if _result(state, state.explain(move)) == wanted
        )
        if solutions:
            parts = (
                listed([name, f"×{count}"], " ") if count > 1 else name for name, count in wanted.items()
            )
            return Lesson(
                position,
                say("Find a move with just this result: {parts}.", parts=listed(parts, " · ")),
                lesson.rule,
                wording(rules, lesson.rule)[0].phrase,
                (Aim(partial(is_among, solutions), say("That move has another result.")),),
                say("That is the move."),
                solutions,
                lesson.all_hands,
            )
    return None


def carried_puzzle(puzzle: Puzzle, rules: GameRules) -> Puzzle | None:
    """It is proved again: one first move wins, and no other."""
    answer = _only_win(parse(puzzle.position))
    for position, state, moves in islice(
        _alike(puzzle, rules, [puzzle.title, puzzle.idea, puzzle.lesson]), _PROOFS
    ):
        if moves.get(str(_only_win(state))) == answer:
            return puzzle._replace(position=position)
    for _, position, state in islice(_swapped(puzzle.position, rules), _PROOFS):
        if move := _only_win(state):
            idea = say("Try each move, and look at what the others could do after it.")
            rule = state.explain(move).rule
            return Puzzle(say("Find the win"), puzzle.grade, rule, position, idea, say("No other move wins."))
    return None


def _only_win(state: GameState) -> GameMove | None:
    with suppress(OutOfNodes):
        winning = Solver(state, state.mover, MOST_NODES).winning_moves(state)
        if len(winning) == 1 < len(state.legal_moves()):
            return winning[0]
    return None


def _swapped(
    position: str, rules: GameRules, told: Iterable[Phrase] = ()
) -> Iterator[tuple[Swap, str, GameState]]:
    for swap in swaps(position, rules, told):
        state = None
        with if_possible():
            state = parse(swap.of(position), rules=rules)
        if state and state.turn is not None:
            yield swap, swap.of(position), state


def _alike(
    task: Lesson | Puzzle, rules: GameRules, told: list[Phrase]
) -> Iterator[tuple[str, GameState, dict[str, GameMove]]]:
    """The positions of which the task's words are true, with the move that each legal one stands for."""

    def course(state: GameState, move: GameMove) -> object:
        return gist(state.explain(move)), state.rules.outcome(state.after(move))

    usual = parse(task.position)
    if task.rule in overturned(rules):
        return
    for swap, position, state in _swapped(task.position, rules, told):
        old = {state.game.read_move(swap.of(str(move))): move for move in usual.legal_moves()}
        if all(
            move in old and course(state, move) == course(usual, old[move]) for move in state.legal_moves()
        ):
            yield position, state, {str(move): old[move] for move in state.legal_moves()}


def _result(state: GameState, verdict: Verdict) -> Counter[Phrase]:
    """What a move does, by the names of its effects."""
    kinds = state.game.effect_kinds
    names = Counter(kinds[effect.kind].phrase for effect in verdict.effects if effect.kind != "over")
    outcome = state.after(verdict.move).outcome if verdict else None
    return names + Counter([say("You win")] if outcome and outcome.winners == (state.turn,) else [])


def _posed(lesson: Lesson, rules: GameRules, wanted: Counter[Phrase]) -> Iterator[tuple[str, GameState]]:
    """The lesson's own position with any cards, and then one that is found."""
    yield from ((position, state) for _, position, state in _swapped(lesson.position, rules))
    if found := first_found(search(rules, lambda state, verdict: _result(state, verdict) == wanted, None, 0)):
        position = position_of(found.state, rules.game.name)
        yield position, parse(position, rules=rules)
