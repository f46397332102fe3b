"""The methods that a variant has of its own: finding them, checking them, and blaming their failures."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import cache, wraps
from inspect import getattr_static, isfunction, unwrap
from traceback import walk_tb
from types import CodeType, FunctionType
from typing import TYPE_CHECKING, Any, TypeVar

from booty.core.errors import BadInput, BrokenRule, refusal
from booty.core.types import Method

if TYPE_CHECKING:
    from booty.core.rulebook import GameRules

_Rules = TypeVar("_Rules", bound="GameRules")


def _own_attributes(kind: type[GameRules]) -> Iterator[tuple[str, object]]:
    for parent in reversed(kind.__mro__):
        if parent not in kind.game.rules.__mro__:
            yield from vars(parent).items()


def own_methods(kind: type[GameRules]) -> dict[str, FunctionType]:
    found = {name: getattr_static(kind, name) for name, _ in _own_attributes(kind) if name[:2] != "__"}
    return {name: method for name, method in found.items() if isinstance(method, FunctionType)}


def subclass(kind: type[_Rules], attributes: Mapping[str, object]) -> type[_Rules]:
    """A subclass under the same name, which is all that positions and records know of a class."""
    return type(kind.__name__, (kind,), {"__module__": kind.__module__, **attributes})


@cache
def _unused(kind: type[GameRules]) -> list[str]:
    """The public attributes that are no rule, and that nothing else in the class names."""
    functions = [(name, _function_in(each)) for name, each in _own_attributes(kind)]
    used = {each for name, function in functions for each in _names_in(function, set()) if each != name}
    used |= {*dir(kind.game.rules), *kind.declared()}
    used |= {name for rule in kind.rulebook().values() for name in rule.methods}
    return [name for name in dict(functions) if name[0] != "_" and name not in used]


def unused_methods(kind: type[GameRules]) -> list[str]:
    found = {name: getattr(kind, name) for name in _unused(kind)}
    return [name for name, each in found.items() if callable(each) and isfunction(_function_in(each))]


def _function_in(attribute: Any) -> Any:
    """What lies under a property, a class method or a decorator."""
    for holder in ("fget", "func", "__func__"):
        attribute = getattr(attribute, holder, attribute)
    return unwrap(attribute)


def _names_in(function: Any, seen: set[str]) -> set[str]:
    """The names in a function's code, and in the functions beside it that it calls."""
    codes = [function.__code__] if isinstance(function, FunctionType) else []
    for code in codes:
        codes += [each for each in code.co_consts if isinstance(each, CodeType)]
        for name in set(code.co_names) - seen:
            seen.add(name)
            beside = _function_in(function.__globals__.get(name))
            if getattr(beside, "__globals__", None) is function.__globals__:
                _names_in(beside, seen)
    return seen


def refuse_slips(kind: type[GameRules]) -> None:
    """What a class never uses is most likely misspelt, and the game would be played without it."""
    if not _unused(kind):
        return
    from difflib import get_close_matches  # Slow to import, and seldom needed.

    for name in unused_methods(kind):
        rules = [each for rule in kind.game.rules.rulebook().values() for each in rule.methods]
        [nearest] = get_close_matches(name, [each for each in rules if each[0] != "_"], n=1, cutoff=0)
        raise fault_in(
            kind,
            name,
            f"{name} is no rule of {kind.game.title}, and {kind.__name__} never uses it. The nearest rule is "
            f"{nearest}. A new rule needs @booty.restriction, and a helper a name that begins with _.",
        )
    for name in _unused(kind):
        for option in get_close_matches(name, kind.declared(), n=1, cutoff=0.8):
            raise refusal(f"{name} is never used. To set the option, write {kind.__name__}({option}=...).")


def fault_in(kind: type[GameRules], method: str, cause: str) -> BrokenRule:
    code = _function_in(getattr(kind, method)).__code__
    return kind._fault(code.co_filename, code.co_firstlineno, cause)


def cause_of(error: BaseException) -> str:
    kind = "" if isinstance(error, BadInput) else type(error).__name__
    return ": ".join(filter(None, (kind, str(error))))


def last_line_in(files: Collection[str], error: BaseException) -> tuple[str, int] | None:
    """The last line of these files that an error passed through."""
    lines = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
    return next((line for line in reversed(lines) if line[0] in files), None)


def guarded(kind: type[GameRules], name: str, method: FunctionType) -> Method:
    """The method, with its failures put down to its own lines before the engine trips over them."""
    returns = getattr(getattr(kind.game.rules, name, None), "__annotations__", {}).get("return")
    must_answer = hasattr(method, "rule") or "None" not in str(returns)

    @wraps(method)
    def guard(rules: GameRules, *arguments: object, **keywords: object) -> object:
        try:
            answer = method(rules, *arguments, **keywords)
        except BrokenRule:
            raise
        except Exception as error:
            if place := last_line_in([_function_in(method).__code__.co_filename], error):
                raise rules._fault(*place, cause_of(error)) from error
            raise fault_in(type(rules), name, str(error)) from error  # The call itself failed.
        if answer is None and must_answer:
            raise fault_in(type(rules), name, f"{name} gave no answer. Is a return missing?")
        return answer

    return guard
