"""What goes wrong with input: it cannot be read, cannot exist, or breaks a rule."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from booty.core.i18n import Phrase, listed, say
from booty.core.verdict import Verdict


def at_line(number: int, cause: Phrase) -> Phrase:
    return say("Line {number}: {cause}", number=number, cause=cause)


class BadInput(ValueError):
    """Input that is refused. `phrase.text(language)` names the place and the cause."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        return self.phrase.text()


class UnknownVariant(BadInput):
    """Text names a subclass of the rules that its reader did not supply."""


class BrokenRule(BadInput):
    """A variant's own code failed."""


def refusal(message: str) -> BadInput:
    """An error that only programmers and whoever runs a command see, so it is not translated."""
    return BadInput(listed([message]))


class Fault(NamedTuple):
    """One reason why a position cannot exist. `place` is a path into its JSON form, such as `hands.S`."""

    place: str
    phrase: Phrase

    def __str__(self) -> str:
        return f"{self.place}: {self.phrase}"


class ImpossiblePosition(BadInput):
    """A position cannot exist. Each of its `faults` has a `place`."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(listed((listed(fault, ": ") for fault in self.faults), " "))
        self.args = (self.faults,)  # What pickle rebuilds the error from.

    def __str__(self) -> str:
        # Fault by fault, so that the cache of sentences never holds a long list of them.
        return " ".join(map(str, self.faults))


class IllegalMove(BadInput):
    """A move that a `rule` forbids, with its `verdict`. `line` is where it stands in a record, if in one."""

    def __init__(self, verdict: Verdict, line: int | None = None) -> None:
        self.verdict = verdict
        self.rule = verdict.rule
        self.line = line
        cause = listed([verdict.phrase, f"({verdict.rule})"], " ")
        super().__init__(cause if line is None else at_line(line, cause))
        self.args = (verdict, line)


@contextmanager
def if_possible() -> Iterator[None]:
    """Gives up a block whose position, move or options the rules refuse. A variant's failure gets through."""
    try:
        yield
    except BrokenRule:
        raise
    except BadInput:
        pass
