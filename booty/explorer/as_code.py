"""Writes what is on the table as a notebook cell of public API, which rebuilds it and pins a verdict."""

import json
import sys
from textwrap import wrap
from typing import Any

from booty.core.game import GameState
from booty.core.verdict import Verdict

_WIDTH = 96


def for_game(state: GameState, move: str, seat: object) -> str:
    """Pins the verdict on `move`, or else on the last move, or else the legal moves. At the end, who won."""
    played = [str(turn.move) for turn in state.history]
    variant = f", rules={name}" if (name := state.rules.variant()) else ""
    lines = [
        *_opening(state.rules),
        f"line = {_text(str(state.start))}",
        f"state = booty.parse(line{variant})",
    ]
    if move:
        lines += [*_playing(played), *_pin("state", state.explain(move))]
    elif played:
        verdict = state.previous.explain(played[-1])
        lines += [*_playing(played[:-1]), *_pin("state", verdict), "state = state.play(verdict.move)"]
    elif state.turn is not None:
        legal = [str(each) for each in state.legal_moves()]
        lines.append(f"assert [str(move) for move in state.legal_moves()] == {_list(legal)}")
    if state.turn is None:
        lines.append('print(*(step.reason for step in state.explain_result()), sep="\\n")')
        lines.append(f"assert list(state.outcome.winners) == {_list(list(state.outcome.winners))}")
    view = "" if seat is None else f", seat={json.dumps(seat)}"
    return "\n".join([*lines, f"booty.explore(state{view})"])


def for_set_up(position: Any, verdict: Verdict | None) -> str:
    rules = position.rules
    lines = [
        *_opening(rules),
        f"explorer = booty.explore({rules.variant() or json.dumps(rules.game.name)})",
        f"explorer.set_up = {_text(rules.game.spelled(position))}",
        *(_pin("explorer", verdict) if verdict is not None else ()),
    ]
    return "\n".join([*lines, "explorer"])


def _opening(rules: Any) -> list[str]:
    """A variant is named and not copied, so that the cell fails when that class changes."""
    if not (name := rules.variant()):
        return ["import booty", ""]
    module = sys.modules.get(home := type(rules).__module__)
    if (
        home != "__main__"
        and getattr(module, "__spec__", None)
        and getattr(module, name, None) is type(rules)
    ):
        return ["import booty", f"from {home} import {name}", ""]
    return ["import booty", "", f"# The class {name} must be defined before this cell."]


def _playing(moves: list[str]) -> list[str]:
    return [f"for move in {_list(moves)}:", "    state = state.play(move)"] if moves else []


def _pin(judge: str, verdict: Verdict) -> list[str]:
    """nbval compares what is printed. The assertions hold even where no output was saved."""
    effects = [effect.kind for effect in verdict.effects]
    return [
        f"verdict = {judge}.explain({json.dumps(str(verdict.move))})",
        "print(repr(verdict))",
        f"assert (verdict.legal, verdict.rule) == ({verdict.legal}, {json.dumps(verdict.rule)})",
        *(
            [f"assert [effect.kind for effect in verdict.effects] == {_list(effects)}"]
            if verdict.legal
            else []
        ),
    ]


def _text(line: str) -> str:
    parts = wrap(line, _WIDTH, drop_whitespace=False, break_long_words=False, break_on_hyphens=False)
    return _bracketed("()", [json.dumps(part) for part in parts]) if parts[1:] else json.dumps(line)


def _list(items: list[Any]) -> str:
    if len(short := json.dumps(items)) < _WIDTH / 2:
        return short
    rows = [""]
    for item in map(json.dumps, items):
        if len(rows[-1] + item) > _WIDTH:
            rows.append("")
        rows[-1] += f"{item}, "
    return _bracketed("[]", [row.rstrip() for row in rows])


def _bracketed(brackets: str, rows: list[str]) -> str:
    return "\n".join([brackets[0], *(f"    {row}" for row in rows), brackets[1]])
