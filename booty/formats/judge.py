"""The judge protocol: one request in, one answer out."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from booty.core.errors import BadInput, IllegalMove
from booty.core.game import Game
from booty.core.i18n import say
from booty.core.input import limits
from booty.core.input.parsing import invalid, map_from, placed, quoted, tidy
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.types import GameMove, JsonObject
from booty.formats.jsontext import read_json
from booty.formats.text import decoded, json_lines
from booty.games import game_called

_KEYS = ("game", "options", "position", "moves")
_OTHER_WORDS = {"rules": "options", "opts": "options"}


def answers(chunks: Iterable[bytes], usual: Mapping[str, GameRules] | None = None) -> Iterator[JsonObject]:
    """An answer for each line that is not blank, as soon as that line has arrived.

    `usual` has rules for each game, which a request's own options then change.
    """
    for number, content in enumerate(json_lines(chunks), 1):
        try:
            line, encoding_note = decoded(content)
            if encoding_note:
                print(f"Line {number}: {encoding_note}", file=sys.stderr)
            if tidy(line):
                yield _judged(*_read_request(read_json(line), usual or {}))
        except BadInput as error:
            yield {"error": f"Line {number}: {error}"}


def answer(request: object) -> JsonObject:
    """The answer to one request that is already a JSON value.

    >>> position = {"hands": [["BGR"], ["PYG"]], "turn": 0}
    >>> answer({"game": "battle", "position": position, "moves": ["PYG@0,0"]})["refused"]["rule"]
    'battle.hand'
    """
    try:
        return _judged(*_read_request(request, {}))
    except BadInput as error:
        return {"error": str(error)}


def _read_request(request: object, usual: Mapping[str, GameRules]) -> tuple[GameState, list[GameMove]]:
    if not isinstance(request, dict):
        raise invalid(request, say("a request: a map with a game and a position"))
    # Other keys are ignored, but to ignore "Moves" or "move" would be to answer another question.
    spelled = [(tidy(str(key)).lower(), value) for key, value in request.items()]
    for key, _ in spelled:
        if meant := _slip_for(key):
            raise BadInput(
                say('A request has no {key}. Did you mean "{meant}"?', key=quoted(key), meant=meant)
            )
    parts = map_from([(key, value) for key, value in spelled if key in _KEYS])
    for key in ("game", "position"):
        if parts.get(key) is None:
            raise BadInput(say('The request has no "{key}".', key=key))
    with placed("game"):
        game = game_called(parts["game"])
    with placed("options"):
        rules = game.own_rules(usual.get(game.name)).with_json(parts.get("options"))
    return game.load(parts["position"], rules), _read_moves(game, parts.get("moves"))


def _slip_for(key: str) -> str | None:
    """The known key that this one nearly spells. "name" and "position_id" are not slips."""
    if key in (*_KEYS, "name"):
        return None
    of_its_length = [known for known in _KEYS if abs(len(known) - len(key)) <= 2]
    return next(iter(get_close_matches(key, of_its_length, cutoff=0.75)), _OTHER_WORDS.get(key))


def _read_moves(game: Game, spellings: object) -> list[GameMove]:
    if spellings is None:
        return []
    if not isinstance(spellings, list) or len(spellings) > limits.MOVES:
        with placed("moves"):
            raise invalid(spellings, say("a list of at most {most} items", most=limits.MOVES))
    moves = []
    for number, spelling in enumerate(spellings):
        with placed(f"moves.{number}"):
            moves.append(game.read_move(spelling))
    return moves


def _judged(state: GameState, moves: list[GameMove]) -> JsonObject:
    for number, move in enumerate(moves):
        try:
            state = state.play(move)
        except IllegalMove as error:
            return {"refused": {"move": number, "rule": error.rule, "reason": error.verdict.reason}}
    outcome = state.outcome
    legal = [str(move) for move in state.legal_moves()]
    return {"position": state.to_json(), "legal": legal, "outcome": outcome and outcome.to_json()}
