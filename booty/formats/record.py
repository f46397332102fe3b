"""Game records: plain text that a person can type."""

import re
from typing import Any, NamedTuple

from booty.core import notation
from booty.core.errors import BadInput
from booty.core.game import GameState
from booty.core.rulebook import RULES_VERSION
from booty.core.words import say
from booty.games import game_called

RECORD_VERSION = 1


class Record(NamedTuple):
    # The last state, whose history holds the start and the moves.
    state: GameState
    names: dict[Any, str]
    # By the number of moves played: 0 is a comment on the start.
    comments: dict[int, str]


def write_record(record: Record) -> str:
    state = record.state
    start = state.start
    lines = [
        f"booty record {RECORD_VERSION}",
        f"game: {state.game.name}",
        f"rules: {RULES_VERSION}",
        f"options: {start.rules.spelled()}",
        *(f"name {seat}: {name}" for seat, name in record.names.items()),
        f"start: {notation.write_clauses(start.to_json(), state.game.clauses)}",
    ]
    if 0 in record.comments:
        lines.append(f"# {record.comments[0]}")
    for number, (_, move) in enumerate(state.history, 1):
        lines.append(
            f"{number}. {move}" + (f"  # {record.comments[number]}" if number in record.comments else "")
        )
    return "\n".join(lines) + "\n"


def read_record(text: str | bytes) -> Record:
    if isinstance(text, bytes):
        text = text.decode()
    head = dict(line.split(": ", 1) for line in text.splitlines() if re.match(r"[a-z][\w ]*: ", line))
    if "game" not in head or "start" not in head:
        raise BadInput(say("This is not a game record."))
    state = game_called(head["game"]).parse(f"{head['game']} {head.get('options', '')}; {head['start']}")
    comments = {}
    for move, comment in re.findall(r"^\d+\. ([^#\n]*)(?:# (.*))?$", text, re.MULTILINE):
        state = state.play(move)
        if comment:
            comments[len(state.history)] = comment
    return Record(
        state, {seat: head[f"name {seat}"] for seat in state.seats if f"name {seat}" in head}, comments
    )
