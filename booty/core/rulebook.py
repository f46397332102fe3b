"""Ties each rule's id to the one function that enforces it, and to its wording."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeVar

from booty.core.i18n import Phrase

# Raised whenever a verdict or a default changes.
RULES_VERSION = 1

Kind = Literal["designer", "ruling", "stand-in"]
_MARKS: dict[str, Kind] = {"Ruling: ": "ruling", "Stand-in: ": "stand-in"}
_Function = TypeVar("_Function", bound=Callable[..., Any])


class Statement(NamedTuple):
    kind: Kind
    phrase: Phrase


class Rule(NamedTuple):
    id: str
    title: Phrase
    function: Callable[..., Any]

    @property
    def anchor(self) -> str:
        return self.id.replace(".", "-")

    @property
    def wording(self) -> tuple[Statement, ...]:
        """The paragraphs of the function's docstring that come before its example."""
        opening = (self.function.__doc__ or "").partition(">>>")[0]
        return tuple(_statement(" ".join(part.split())) for part in opening.split("\n\n") if part.strip())


RULES: dict[str, Rule] = {}


def rule(rule_id: str, title: Phrase) -> Callable[[_Function], _Function]:
    """Enters a function in the rulebook and leaves it as it is."""

    def enter(function: _Function) -> _Function:
        known = RULES.get(rule_id)
        # The same function may enter twice: notebooks reload modules.
        if known and _full_name(known.function) != _full_name(function):
            raise ValueError(f"{rule_id} is on both {_full_name(known.function)} and {_full_name(function)}")
        RULES[rule_id] = Rule(rule_id, title, function)
        return function

    return enter


def _full_name(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}"


def _statement(paragraph: str) -> Statement:
    for mark, kind in _MARKS.items():
        if paragraph.startswith(mark):
            return Statement(kind, Phrase(paragraph.removeprefix(mark)))
    return Statement("designer", Phrase(paragraph))
