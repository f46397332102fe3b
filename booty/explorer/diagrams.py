"""The set-ups of the book's live diagrams. A cell can show a `Diagram`, which in a notebook is a picture."""

from dataclasses import dataclass

from booty.content.book import book_of
from booty.core.game import Game
from booty.core.state import DIAGRAM_MIME, GameState, Setup
from booty.explorer.app import Explorer
from booty.games import parse


@dataclass(frozen=True)
class Diagram:
    setup: Setup

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        state = Explorer(self.setup).model.session.state
        verdict = f"\n{state.explain(self.setup['show'])!r}" if self.setup.get("show") else ""
        return {"text/plain": f"{state!r}{verdict}", "image/svg+xml": state.svg(), DIAGRAM_MIME: self.setup}


def diagram(position: GameState | str, *moves: str, show: str | None = None) -> Diagram:
    """The position after some moves. `show` is one more move, whose verdict the diagram opens with."""
    state = parse(position) if isinstance(position, str) else position
    for move in moves:
        state = state.play(move)
    shown: Setup = {"show": str(state.explain(show).move)} if show else {}
    return Diagram(state.setup() | {"small": True} | shown)


def full_page(game: Game) -> Setup:
    """A whole explorer, with the browser's storage and address."""
    return {"game": game.name, "page": True}


def score_sheet(game: Game) -> Setup:
    return full_page(game) | {"scores": True}


def workbench(game: Game) -> Setup:
    return {"game": game.name, "workbench": True}


def task(game: Game, task_id: str) -> Setup:
    """A lesson or a puzzle."""
    found = book_of(game).tasks[task_id]
    return {"position": found.position, "task": task_id, "small": True, "all_hands": found.all_hands}
