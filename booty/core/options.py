"""Rule options. Each is declared once; notation, the judge and the explorer read that declaration."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self

from booty.core.errors import BadInput
from booty.core.i18n import Phrase, say
from booty.core.parsing import invalid, native, pick, placed, quoted, spelled_value, tidy, typed_value


class Option(NamedTuple):
    rule: str
    label: Phrase
    check: Callable[[object], Any]
    # Each value with its name, where there are few enough to list.
    choices: Mapping[Any, Phrase]


def choice(rule: str, label: Phrase, choices: Mapping[Any, Phrase]) -> Any:
    """An option with a few named values, of which the first is the default."""
    by_spelling = {spelled_value(value): value for value in choices}
    default = next(iter(choices))

    def check(value: object) -> Any:
        if type(value := native(value)) is not type(default):
            raise invalid(value, say("a value of this option"), by_spelling)
        return by_spelling[pick(spelled_value(value), by_spelling, say("a value of this option"))]

    return field(default=default, metadata={"option": Option(rule, label, check, choices)})


def setting(rule: str, label: Phrase, default: object, check: Callable[[object], Any]) -> Any:
    """An option whose value is typed in. `check` returns the value or raises `BadInput`."""
    return field(default=default, metadata={"option": Option(rule, label, check, {})})


def option_words(text: str) -> list[str]:
    """Each `name=value` in a text. A comma parts two options, or the items of one value.

    >>> option_words("a = 1, b=x, y; c=2,")
    ['a=1', 'b=x,y', 'c=2']
    """
    tight = re.sub(" ?([=,]) ?", r"\1", tidy(text).replace(";", " ").strip())
    return re.sub(r",(?=[^ ,=]+=|$)", " ", tight).split()


@dataclass(frozen=True, kw_only=True)
class Options:
    def __post_init__(self) -> None:
        for name, option in self.declared().items():
            with placed(name):
                object.__setattr__(self, name, option.check(getattr(self, name)))

    @classmethod
    def declared(cls) -> dict[str, Option]:
        return {each.name: each.metadata["option"] for each in fields(cls)}

    @classmethod
    def from_json(cls, options: object) -> Self:
        if options is None:
            return cls()
        if not isinstance(options, dict):
            raise invalid(options, say("a map of options"))
        return cls._from_pairs(list(options.items()))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Options written as `name=value`, with spaces, commas or semicolons between them."""
        pairs: list[tuple[object, object]] = []
        for word in option_words(text):
            name, equals, value = word.partition("=")
            if not equals:
                raise invalid(word, say("an option written as name=value"))
            pairs.append((name, value.split(",") if "," in value else typed_value(value)))
        return cls._from_pairs(pairs)

    @classmethod
    def _from_pairs(cls, pairs: list[tuple[object, object]]) -> Self:
        values: dict[str, object] = {}
        for key, value in pairs:
            name = pick(key, cls.declared(), say("an option of this game"))
            if name in values:
                raise BadInput(say("{name} is given twice.", name=quoted(name)))
            values[name] = value
        return cls(**values)

    def to_json(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in self.declared()}
        return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}

    def spelled(self, *, defaults: bool = True) -> str:
        return " ".join(
            f"{each.name}={spelled_value(getattr(self, each.name))}"
            for each in fields(self)
            if defaults or getattr(self, each.name) != each.default
        )
