"""The judge protocol: one request in, one answer out."""

from typing import Any

from booty.core.errors import BadInput, IllegalMove
from booty.games import game_called


def answer(request: Any) -> dict[str, Any]:
    try:
        game = game_called(request.get("game"))
        state = game.load(request.get("position"), game.rules.from_json(request.get("options")))
        moves = [game.read_move(move) for move in request.get("moves") or []]
    except BadInput as error:
        return {"error": str(error)}
    for number, move in enumerate(moves):
        try:
            state = state.play(move)
        except IllegalMove as error:
            return {"refused": {"move": number, "rule": error.rule, "reason": error.verdict.reason}}
    outcome = state.outcome
    legal = [str(move) for move in state.legal_moves()]
    return {"position": state.to_json(), "legal": legal, "outcome": outcome and outcome.to_json()}
