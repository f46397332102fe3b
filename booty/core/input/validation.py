"""Reads a position's JSON form while collecting every fault, rather than stopping at the first."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from booty.core.errors import BadInput, Fault, ImpossiblePosition
from booty.core.i18n import Phrase, say, sentences
from booty.core.input import limits
from booty.core.input.parsing import invalid, pick, quoted
from booty.core.position import GamePosition
from booty.core.rulebook import GameRules

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Inspection:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self._found = 0

    def fault(self, place: str, phrase: Phrase) -> None:
        self._found += 1
        if self._found > limits.FAULTS:
            enough = say("The check stopped after {limit} faults.", limit=limits.FAULTS)
            raise ImpossiblePosition([*self.in_order(), Fault("position", enough)])
        if Fault(place, phrase) not in self.faults:
            self.faults.append(Fault(place, phrase))

    def value(self, place: str, read: Callable[[_Key], _Value], given: _Key) -> _Value | None:
        try:
            return read(given)
        except BadInput as error:
            self.fault(place, error.phrase)
            return None

    def optional(self, place: str, read: Callable[[object], _Value], given: object) -> _Value | None:
        return None if given is None else self.value(place, read, given)

    def items(self, place: str, given: object) -> list[object]:
        if isinstance(given, list | tuple) and len(given) <= limits.COUNT:
            return list(given)
        if given is not None:
            self.fault(place, invalid(given, say("a list of at most {most} items", most=limits.COUNT)).phrase)
        return []

    def each(self, place: str, read: Callable[[object], _Value], given: object) -> list[_Value]:
        values = (self.value(place, read, item) for item in self.items(place, given))
        return [value for value in values if value is not None]

    def entries(self, place: str, read_key: Callable[[object], _Key], given: object) -> dict[_Key, object]:
        if not isinstance(given, dict) or len(given) > limits.COUNT:
            if given is not None:
                self.fault(
                    place, invalid(given, say("a map of at most {most} items", most=limits.COUNT)).phrase
                )
            return {}
        found: dict[_Key, object] = {}
        for spelling, value in given.items():
            key = self.value(place, read_key, spelling)
            if key in found:
                self.fault(place, say("{name} is given twice.", name=quoted(spelling)))
            elif key is not None:
                found[key] = value
        return found

    def parts(self, place: str, keys: Collection[str], given: object) -> dict[str, object]:
        return self.entries(place, lambda key: pick(key, keys, say("a known key")), given)

    def count_cards(
        self, placed: Iterable[tuple[str, str]], deck: Iterable[str], name: Callable[[str], Phrase]
    ) -> None:
        """Marks every place that holds a card more often than the deck does."""
        placed = list(placed)
        used, held = Counter(card for _, card in placed), Counter(deck)
        for place, card in placed:
            if not held[card]:
                self.fault(place, say("{card:cap} is not in the deck in use.", card=name(card)))
            elif used[card] > held[card]:
                twice = say(
                    "{card:cap} appears {used} times, but the deck has only {held}.",
                    card=name(card),
                    used=used[card],
                    held=held[card],
                )
                self.fault(place, twice)

    def breach(self, place: str, phrase: Phrase, rules: GameRules, *rule_ids: str) -> None:
        """A fault whose sentence retells these rules, and so gives way to any house rule among them."""
        changes = [line.as_house_rule for each in rule_ids for line in rules.changes_to(each)]
        self.fault(place, sentences(say("That cannot come about."), *changes) if changes else phrase)

    def check_mover(self, position: GamePosition, *, without_cards: bool = False) -> None:
        """For a game that is not over."""
        if any(fault.place == "turn" for fault in self.faults):
            return
        if position.turn is None:
            self.fault("turn", say("There are cards in hand, so it must be somebody's turn."))
        elif not (without_cards or position.hand(position.turn)):
            self.fault("turn", say("The mover has no cards, while others have some."))

    def position(self, keys: Collection[str], given: object) -> dict[str, object]:
        parts = self.parts("position", keys, given)
        if "turn" not in parts:
            self.fault("turn", say("The position must say whose turn it is, or null if play is over."))
        return parts

    def in_order(self) -> list[Fault]:
        """The faults by place, so that the order of the input does not show."""
        return sorted(self.faults, key=str)
