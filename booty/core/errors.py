"""What goes wrong with input: it cannot be read, cannot exist, or breaks a rule."""

from collections.abc import Iterable
from typing import NamedTuple

from booty.core.verdict import Verdict
from booty.core.words import Phrase, listed


class BadInput(ValueError):
    """Input that is refused. `phrase` names the place and the cause, in any language."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        return self.phrase.text()


class Fault(NamedTuple):
    """One reason why a position cannot exist. `place` is a path into its JSON form, such as `hands.S`."""

    place: str
    phrase: Phrase

    def __str__(self) -> str:
        return f"{self.place}: {self.phrase}"


class ImpossiblePosition(BadInput):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(listed((listed(fault, ": ") for fault in self.faults), " "))
        self.args = (self.faults,)  # What pickle rebuilds the error from.


class IllegalMove(BadInput):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self.rule = verdict.rule
        super().__init__(listed([verdict.phrase, f"({verdict.rule})"], " "))
        self.args = (verdict,)
