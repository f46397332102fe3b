"""Things for a page's cell to show. Each is a picture in a notebook, and a live diagram on the site."""

from dataclasses import dataclass
from typing import Any

from booty.core.game import DIAGRAM_MIME, GameState
from booty.explorer.explorer import Explorer, task_called
from booty.formats.record import read_record
from booty.games import game_called, parse


@dataclass(frozen=True)
class Diagram:
    setup: dict[str, Any]

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        state = Explorer(self.setup).model.state
        verdict = f"\n{state.explain(self.setup['show'])!r}" if self.setup.get("show") else ""
        return {"text/plain": f"{state!r}{verdict}", "image/svg+xml": state.svg(), DIAGRAM_MIME: self.setup}


def setup_for(state: GameState) -> dict[str, Any]:
    return {"position": str(state.start), "moves": [str(turn.move) for turn in state.history]}


def diagram(position: GameState | str, *moves: str, show: str | None = None) -> Diagram:
    """The position after some moves. `show` is one more move, whose verdict the diagram opens with."""
    state = parse(position) if isinstance(position, str) else position
    for move in moves:
        state = state.play(move)
    shown = {"show": str(state.explain(show).move)} if show else {}
    return Diagram({**setup_for(state), "small": True, **shown})


def full_page(game: str) -> Diagram:
    """A whole explorer, which keeps its game in the page's address."""
    return Diagram({**setup_for(game_called(game).deal(seed=1)), "page": True})


def task(task_id: str) -> Diagram:
    """A lesson or a puzzle."""
    found, all_hands = task_called(task_id)
    return Diagram({"position": found.position, "task": task_id, "small": True, "all_hands": all_hands})


def annotated(record: str) -> Diagram:
    """A game record to step through, with its comments."""
    return Diagram({"position": str(read_record(record).state.start), "record": record, "small": True})


def score_sheet() -> Diagram:
    return _scores("ring")


def score_counter() -> Diagram:
    return _scores("battle")


def _scores(game: str) -> Diagram:
    return Diagram({**setup_for(game_called(game).deal(seed=1)), "small": True, "scores": True})
