"""The cells for the book's boards. Each asserts what the book states, so no engine can pass by default."""

import ast
import doctest
import inspect
import json
import sys
from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise
from textwrap import wrap

from nbformat import NotebookNode, v4

from booty.content.annotated import AnnotatedGame
from booty.content.example import Example
from booty.content.lesson import Lesson
from booty.core.input.notation import game_named_in
from booty.core.presentation import PRESENTED
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.formats.as_code import WIDTH, argument, listed, pinned_effects, pinned_moves, playing
from booty.formats.rules_file import RulesFile
from booty.games import in_book, parse


def cell(*lines: str, **metadata: object) -> NotebookNode:
    made: NotebookNode = v4.new_code_cell("\n".join(lines), metadata=metadata)
    return made


def opening_cells(rules: GameRules, file: RulesFile | None) -> Iterator[NotebookNode]:
    """An edition's notebook may be alone in its folder, so it makes its own rules."""
    yield cell("import booty")
    if file:
        yield cell(file.source.partition("\nif __name__")[0].strip())
    if rules.differences():
        kind = rules.variant() or f"booty.{rules.game.name}.Rules"
        yield cell(f"rules = {kind}.parse{argument(rules.spelled(defaults=False))}")


def _parsing(position: str, name: str = "state") -> str:
    is_edition = game_named_in(position) in PRESENTED.books
    return f"{name} = booty.parse{argument(position, ', rules=rules' * is_edition)}"


def example_cell(example: Example, *, all_hands: bool) -> NotebookNode:
    state = example.state()
    lines, shown = [_parsing(example.position), *playing(example.moves)], ["state"]
    if example.seed is not None:
        lines.append(f"assert state == {_deal(state, example.seed, 'state.rules')}")
    if example.legal is not None:
        lines.append(pinned_moves(example.legal.split(", ")))
    if all_hands:
        shown.append('{seat: " ".join(state.hand(seat)) for seat in state.seats}')
    end = "state"
    if example.show and example.verdict:
        legal = "not verdict.legal" if example.is_counter_example else "verdict.legal"
        lines.append(f'verdict = state.explain("{example.show}")')
        lines.append(f'assert {legal} and verdict.rule == "{example.verdict.split()[1]}"')
        shown.append("verdict")
        if not example.is_counter_example:
            lines.append(_effects(example.effects))
            if example.then or example.outcome:
                lines.append("after = state.play(verdict.move)")
                end, state = "after", state.play(example.show)
    lines += [_clause(clause, state, end) for clause in filter(None, example.then.split("; "))]
    if example.outcome:
        lines.append(_outcome(example.outcome, end))
    return cell(*lines, f"display({', '.join(shown)})")


def lesson_cells(lesson_id: str, lesson: Lesson) -> tuple[NotebookNode, NotebookNode]:
    """The board to try it on, and the answer, which is folded away."""
    name, move = lesson_id.partition("-")[2].replace("-", "_"), lesson.answer(in_book(lesson.position))
    answer = cell(
        "# The answer. Unfold this cell and its output to see it.",
        *(f"# {line}" for line in wrap(lesson.praise.text(), WIDTH)),
        f"assert all({name}.explain(move).legal for move in {listed(lesson.solutions)})",
        'print("After the answer:")',
        f'display({name}.play("{move}"), {name}.explain("{move}"))',
        tags=["hide-cell"],
    )
    return cell(_parsing(lesson.position, name), f"booty.explore({name})"), answer


def game_cells(game: AnnotatedGame) -> Iterator[str | NotebookNode]:
    """Each comment, and a cell that plays on to the move that it is about."""
    moves = game.moves.split(", ")
    yield game.opening.text()
    rules = ["rules"] * (game.game in PRESENTED.books)
    yield cell(f"state = {_deal(game.start(), game.seed, *rules)}", "state")
    for before, number in pairwise([0, *sorted(game.notes)]):
        note = game.notes[number]
        yield f"Move {number}. {note.comment.text()}"
        yield cell(
            *playing(moves[before : number - 1]),
            f'verdict = state.explain("{note.move}")',
            _effects(note.effects),
            "state = state.play(verdict.move)",
            "display(state, verdict)",
        )
    yield cell(
        *playing(moves[max(game.notes, default=0) :]),
        _outcome(game.outcome, "state"),
        "for step in state.explain_result():\n    print(step.reason)",
    )


def block_cells(source: str, language: str) -> Iterator[NotebookNode]:
    """A block of the manual. An interactive session is cut after each answer."""
    if language == "python":
        if needed := _other_packages(source):
            note = f"# This cell needs {' and '.join(needed)}, so it has not been run, and nbval skips it."
            yield cell(note, source.strip(), tags=["skip-execution", "nbval-skip"])
        else:
            yield cell(source.strip())
        return
    lines = []
    for step in doctest.DocTestParser().get_examples(source):
        lines.append(step.source.rstrip())
        if step.want:
            yield cell(*lines, **({"tags": ["raises-exception"]} if step.exc_msg else {}))
            lines = []
    if lines:
        yield cell(*lines)


def _other_packages(source: str) -> list[str]:
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names |= {node.module or ""} if isinstance(node, ast.ImportFrom) else {a.name for a in node.names}
    names |= {"pettingzoo"} if "booty.envs" in names else set()
    return sorted({name.partition(".")[0] for name in names} - {"booty", *sys.stdlib_module_names})


def _deal(state: GameState, seed: int, *first: str) -> str:
    """The call that deals this state, with the arguments that the game's own `deal` needs for it."""
    takes = inspect.signature(import_module(f"booty.{state.game.name}").deal).parameters
    values = {"players": len(state.seats), "starter": state.turn, "seed": seed}
    needed = (name for name in values if name in takes and takes[name].default != values[name])
    arguments = [*first, *(f"{name}={json.dumps(values[name])}" for name in needed)]
    return f"booty.{state.game.name}.deal({', '.join(arguments)})"


def _effects(stated: str) -> str:
    return pinned_effects([effect.partition("*")[0].partition("@")[0] for effect in stated.split()])


def _clause(stated: str, state: GameState, name: str) -> str:
    """The stated clause in the order in which a state spells it. One that is empty is not spelled at all."""
    key = stated.split()[0]
    others = [clause for clause in str(state).split("; ") if clause.split()[0] != key]
    spelled = str(parse("; ".join([*others, stated] if " " in stated else others), rules=state.rules)).split(
        "; "
    )
    clause = next((clause for clause in spelled if clause.split()[0] == key), None)
    return (
        f'assert "{clause}" in str({name}).split("; ")' if clause else f'assert "; {key}" not in str({name})'
    )


def _outcome(stated: str, name: str) -> str:
    seats, _, how = stated.partition(": ")
    winners = tuple(int(seat) if seat.isdigit() else seat for seat in seats.split() if seat != "nobody")
    result = how if how.isalpha() else tuple(map(int, how.split()))
    return f"assert {name}.outcome == {(winners, result)!r}".replace("'", '"')
