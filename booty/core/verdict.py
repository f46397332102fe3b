"""The answer to "may I play this here?", as data."""

from typing import Any, NamedTuple

from booty.core.i18n import Phrase, sentences


class Effect(NamedTuple):
    """One thing that a move does, or one step in counting a result."""

    kind: str
    rule: str
    phrase: Phrase
    place: str | None = None
    amount: int = 0

    @property
    def reason(self) -> str:
        return self.phrase.text()


class Verdict(NamedTuple):
    move: Any
    legal: bool
    rule: str
    phrase: Phrase
    effects: tuple[Effect, ...] = ()

    @property
    def reason(self) -> str:
        """Why the move is legal or not, in English."""
        return self.phrase.text()

    def text(self, language: str = "en") -> str:
        """The reason, followed by the effects."""
        return sentences(self.phrase, *(effect.phrase for effect in self.effects)).text(language)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        head = f"{self.move}: {'legal' if self.legal else 'illegal'} ({self.rule}). {self.reason}"
        return "\n".join([head, *(f"  {e.kind} ({e.rule}). {e.reason}" for e in self.effects)])

    def __bool__(self) -> bool:
        return self.legal
