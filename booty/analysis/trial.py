"""Tries a variant out before it is measured or published, and says which of its lines is at fault."""

from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from functools import wraps
from random import Random
from reprlib import repr as short_repr
from traceback import extract_tb
from typing import NamedTuple

from booty.analysis import bots, hints
from booty.analysis.tactics import tactics_for
from booty.core.errors import BadInput, BrokenRule, refusal
from booty.core.i18n import say
from booty.core.input import limits
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.subclasses import cause_of, fault_in, guarded, own_methods, subclass
from booty.core.types import Method

_BOTS = bots.uniform, bots.greedy, bots.careful
_TURNS_BETWEEN_SEARCHES = 15
_CALLS_TO_REPEAT = 200


class _Call(NamedTuple):
    arguments: tuple[object, ...]
    keywords: dict[str, object]
    answer: object


def try_out(rules: GameRules, players: int | None = None) -> None:
    """Raises `BrokenRule` if a variant's code fails, breaks the game, or does not repeat its answers."""
    if rules.variant():
        rules.cache[_try_out](players or rules.game.player_counts[0])


def _try_out(rules: GameRules, players: int) -> None:
    kind, calls = type(rules), defaultdict[str, list[_Call]](list)
    methods = {name: guarded(kind, name, method) for name, method in own_methods(kind).items()}
    changed = [name for rule in kind.rulebook().values() for name in rule.methods if name in methods]

    def failure(replacements: dict[str, object]) -> Exception | None:
        try:
            tactics_for(rules).play_series(
                subclass(kind, replacements).from_json(rules.to_json()), players, _play
            )
        except Exception as error:
            return error
        return None

    error = failure(methods | {name: _recording(methods[name], calls[name]) for name in changed})
    if isinstance(error, BrokenRule):
        raise error
    for name in changed:
        _ask_again(kind, name, methods[name], calls[name])
    if error is None:
        return
    # The error arose in the engine. To find the rule at fault, undo one override at a time.
    for name in filter(calls.get, changed):
        plain = getattr(rules.game.rules, name, lambda *_: True)
        if _place(failure(methods | {name: plain})) != _place(error):
            answer = short_repr(calls[name][-1].answer)
            cause = f"{name} last answered {answer}, and the game could not go on. {cause_of(error)}"
            raise fault_in(kind, name, cause) from error
    raise refusal(f"The game cannot be played by {kind.__name__}. {cause_of(error)}") from error


def _play(state: GameState) -> GameState:
    """One game, with all that a reader or a bot may ask on the way."""
    states, rng = [state], Random(0)
    while state.turn is not None:
        check_length(states)
        view = state.view(state.turn)
        move = _BOTS[len(states) % len(_BOTS)](view, rng)
        if len(states) % _TURNS_BETWEEN_SEARCHES == 1:
            view.sample(rng).svg()
            hints.reason(view, bots.search(view, rng, playouts=2)).text()
        state.explain(move).text()
        states.append(state := state.play(move))
        state.explain(move).text()  # Most likely refused now.
    for step in state.explain_result():
        step.phrase.text()
    tactics_for(state.rules).measure(states)
    return state


def check_length(states: list[GameState]) -> None:
    if len(states) > limits.MOVES:
        raise BadInput(say("Under these rules a game had not ended after {moves} moves.", moves=limits.MOVES))


def _recording(method: Method, calls: list[_Call]) -> Method:
    @wraps(method)
    def record(*arguments: object, **keywords: object) -> object:
        before = tuple(map(_snapshot, arguments))
        answer = method(*arguments, **keywords)
        calls.append(_Call(before, keywords, _snapshot(answer)))
        return answer

    return record


def _snapshot(value: object) -> object:
    return copy(value) if type(value) in (list, dict, set, Random) else value


def _ask_again(kind: type[GameRules], name: str, method: Method, calls: list[_Call]) -> None:
    for arguments, keywords, answer in calls[:: -(len(calls) // _CALLS_TO_REPEAT + 1)]:
        again = method(*arguments, **keywords)
        if not isinstance(answer, Iterator) and again != answer and repr(again) != repr(answer):
            raise fault_in(
                kind,
                name,
                f"{name} answered {short_repr(answer)} and then {short_repr(again)} for the same arguments. "
                "A rule may depend only on its arguments and the options, since answers are cached.",
            )


def _place(error: Exception | None) -> object:
    return error and (type(error), extract_tb(error.__traceback__)[-1])
