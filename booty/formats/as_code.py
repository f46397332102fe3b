"""Writes a position as a notebook cell of public API, which rebuilds it and pins a verdict."""

import json
import sys
from collections.abc import Iterable, Sequence
from textwrap import wrap

from booty.core.position import GamePosition
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.verdict import Verdict

WIDTH = 88


def for_game(state: GameState, move: str, seat: object) -> str:
    """Pins the verdict on `move`, or else on the last move, or else the legal moves. At the end, who won."""
    moves = [str(turn.move) for turn in state.history]
    variant = f", rules={name}" if (name := state.rules.variant()) else ""
    lines = [*_opening(state.rules), f"state = booty.parse{argument(str(state.start), variant)}"]
    if move:
        lines += [*playing(moves), *_pin("state", state.explain(move))]
    elif moves:
        before, last = state.last_step
        verdict = before.explain(last)
        lines += [*playing(moves[:-1]), *_pin("state", verdict), "state = state.play(verdict.move)"]
    elif state.turn is not None:
        lines.append(pinned_moves(map(str, state.legal_moves())))
    if state.outcome:
        lines.append('print(*(step.reason for step in state.explain_result()), sep="\\n")')
        lines.append(f"assert list(state.outcome.winners) == {listed(state.outcome.winners)}")
    view = "" if seat is None else f", seat={json.dumps(seat)}"
    return "\n".join([*lines, f"booty.explore(state{view})"])


def for_set_up(position: GamePosition, verdict: Verdict | None) -> str:
    rules = position.rules
    lines = [
        *_opening(rules),
        f"explorer = booty.explore({rules.variant() or json.dumps(rules.game.name)})",
        f"explorer.set_up = {argument(rules.game.spelled(position))}",
        *(_pin("explorer", verdict) if verdict is not None else ()),
    ]
    return "\n".join([*lines, "explorer"])


def playing(moves: Sequence[str]) -> list[str]:
    if len(moves) < 2:
        return [f'state = state.play("{move}")' for move in moves]
    return [f"for move in {listed(moves)}:\n    state = state.play(move)"]


def pinned_moves(moves: Iterable[str]) -> str:
    return f"assert sorted(map(str, state.legal_moves())) == {listed(sorted(moves))}"


def pinned_effects(kinds: Sequence[str]) -> str:
    """Asserts the kinds of effect. nbval compares their places and amounts in the output."""
    if not kinds:
        return "assert not verdict.effects"
    return f"assert [effect.kind for effect in verdict.effects] == {listed(kinds)}"


def listed(items: Iterable[object]) -> str:
    rows = _rows([f"{json.dumps(item)}, " for item in items])
    if len(rows) == 1 and len(rows[0]) < WIDTH / 2:
        return f"[{rows[0].removesuffix(', ')}]"
    return "[\n" + "".join(f"    {row.rstrip()}\n" for row in rows) + "]"


def argument(position: str, more: str = "") -> str:
    """A position in brackets. A line of it ends between two clauses where it can."""
    clauses = position.replace("; ", "; \n").splitlines()
    rows = _rows(
        [
            part
            for each in clauses
            for part in wrap(each, WIDTH, drop_whitespace=False, break_on_hyphens=False)
        ]
    )
    if len(rows) == 1:
        return f'("{position}"{more})'
    return "(\n" + "\n".join(f'    "{row}"' for row in rows) + f"{more}\n)"


def _rows(parts: list[str]) -> list[str]:
    rows = [""]
    for part in parts:
        rows += [part] if rows[-1] and len(rows[-1] + part) > WIDTH else [rows.pop() + part]
    return rows


def _opening(rules: GameRules) -> list[str]:
    """A variant is named and not copied, so that the cell fails when that class changes."""
    if not (name := rules.variant()):
        return ["import booty", ""]
    module = sys.modules.get(home := type(rules).__module__)
    is_importable = home != "__main__" and getattr(module, "__spec__", None)
    if is_importable and getattr(module, name, None) is type(rules):
        return ["import booty", f"from {home} import {name}", ""]
    return ["import booty", "", f"# The class {name} must be defined before this cell."]


def _pin(judge: str, verdict: Verdict) -> list[str]:
    """nbval compares what is printed. The assertions hold even where no output was saved."""
    return [
        f'verdict = {judge}.explain("{verdict.move}")',
        "print(repr(verdict))",
        f'assert {"" if verdict.legal else "not "}verdict.legal and verdict.rule == "{verdict.rule}"',
        *[pinned_effects([effect.kind for effect in verdict.effects])] * verdict.legal,
    ]
