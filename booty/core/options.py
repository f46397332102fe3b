"""Rule options. Each is declared once; notation, the judge and the explorer read that declaration."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, Self

from booty.core.errors import UnknownVariant
from booty.core.i18n import Phrase, listed, say
from booty.core.input import limits
from booty.core.input.parsing import (
    invalid,
    map_from,
    native,
    pick,
    placed,
    quoted,
    spelled_value,
    tidy,
    typed_value,
)
from booty.core.types import JsonObject

# What players read, and may type, for an option that is not set.
NONE = say("none")
_CARDS_TO_NAME = 6


class Option(NamedTuple):
    rule: str
    label: Phrase
    check: Callable[[object], object]
    # Each value with its name, where there are few enough to list.
    choices: Mapping[Any, Phrase]
    # If its default changed how the game is played: the last rules version before that, and the value then.
    earlier: tuple[int, object] | None
    # If any value but the default is a house rule: how that rule is worded, given the value.
    house: Callable[[Any], Phrase] | None
    # Whether its value is a list of cards.
    is_list: bool = False

    def wording(self, value: object) -> Phrase:
        """This option at one of its values, in players' words."""
        typed = NONE if value is None else spelled_value(value).replace(",", " ")
        if isinstance(value, tuple) and len(value) > _CARDS_TO_NAME:
            typed = say("{count} cards", count=len(value))
        return listed([self.label, self.choices.get(value) or typed], ": ")


def choice(
    rule: str,
    label: Phrase,
    choices: Mapping[Any, Phrase],
    earlier: tuple[int, object] | None = None,
    house: Callable[[Any], Phrase] | None = None,
) -> Any:
    """An option with a few named values, of which the first is the default."""
    by_spelling = {spelled_value(value): value for value in choices}
    default = next(iter(choices))

    def check(value: object) -> object:
        if type(value := native(value)) is not type(default):
            raise invalid(value, say("a value of this option"), by_spelling)
        return by_spelling[pick(spelled_value(value), by_spelling, say("a value of this option"))]

    return field(default=default, metadata={"option": Option(rule, label, check, choices, earlier, house)})


def setting(
    rule: str,
    label: Phrase,
    default: object,
    check: Callable[[object], object],
    earlier: tuple[int, object] | None = None,
    house: Callable[[Any], Phrase] | None = None,
) -> Any:
    """An option whose value is typed in. `check` returns the value or raises `BadInput`."""
    return field(default=default, metadata={"option": Option(rule, label, check, {}, earlier, house)})


def card_list(rule: str, label: Phrase, default: object, check: Callable[[object], object]) -> Any:
    """An option whose value is some cards."""
    option = Option(rule, label, check, {}, None, None, is_list=True)
    return field(default=default, metadata={"option": option})


def read_deck(given: object, read_card: Callable[[object], str]) -> tuple[str, ...]:
    cards = [given] if isinstance(given, str) else given
    if not isinstance(cards, list | tuple) or not 0 < len(cards) <= limits.DECK_CARDS:
        raise invalid(given, say("a list of 1 to {most} cards", most=limits.DECK_CARDS))
    return tuple(map(read_card, cards))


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
        return {each.name: each.metadata["option"] for each in fields(cls) if "option" in each.metadata}

    @classmethod
    def variant(cls) -> str | None:
        """The name of the class, if it is not the game's own."""
        return None

    @classmethod
    def from_json(cls, options: object) -> Self:
        return cls().with_json(options)

    def with_json(self, options: object) -> Self:
        if options is None:
            return self
        if not isinstance(options, dict):
            raise invalid(options, say("a map of options"))
        return self._with(options.items())

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls().with_options(text)

    def with_options(self, text: str) -> Self:
        """These rules, with options written as `name=value` between spaces, commas or semicolons."""
        pairs: list[tuple[object, object]] = []
        for word in option_words(text):
            name, equals, value = word.partition("=")
            if not equals:
                raise invalid(word, say("an option written as name=value"))
            if name.lower() != "variant":
                pairs.append((name, value.split(",") if "," in value else typed_value(value)))
            elif value.lower() != (self.variant() or "").lower():
                needed = say(
                    "This was played under a house rule, the variant {name}. A rule's code never travels "
                    "with a game, so it opens only for those who have that code.",
                    name=quoted(value),
                )
                raise UnknownVariant(needed)
        return self._with(pairs)

    def as_of(self, version: int) -> Self:
        """These rules, with each newer option set to play as that version of the rules did."""
        changed = {name: option.earlier for name, option in self.declared().items() if option.earlier}
        return self._with((name, value) for name, (last, value) in changed.items() if version <= last)

    def _with(self, pairs: Iterable[tuple[object, object]]) -> Self:
        named = [(pick(key, self.declared(), say("an option of this game")), value) for key, value in pairs]
        return replace(self, **map_from(named))

    def to_json(self) -> JsonObject:
        values = {name: getattr(self, name) for name in self.declared()}
        return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}

    def chosen(self) -> dict[str, object]:
        """The options that are not at their defaults."""
        return {
            name: getattr(self, name)
            for name in self.declared()
            if getattr(self, name) != getattr(type(self), name)
        }

    def spelled(self, *, defaults: bool = True) -> str:
        variant = {"variant": self.variant()} if self.variant() else {}
        options = variant | (self.to_json() if defaults else self.chosen())
        return " ".join(f"{name}={spelled_value(value)}" for name, value in options.items())
