"""The answer to "may I play this here?". A house rule is quoted wherever it has a say in it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, NamedTuple

from booty.core.i18n import Phrase, say, sentences
from booty.core.types import Move_co, MoveT

if TYPE_CHECKING:
    from booty.core.rulebook import GameRules
    from booty.core.state import GameState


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


class Verdict(NamedTuple, Generic[Move_co]):
    move: Move_co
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


def verdict_on(state: GameState, move: MoveT) -> Verdict[MoveT]:
    verdict, rules = _verdict(state, move), state.rules
    rulebook = rules.rulebook()
    if not (rules.house_options or any(rule.changes for rule in rulebook.values())):
        return verdict
    quoted = list(rules.changes_to(verdict.rule))
    reason = _quoting(verdict.phrase, quoted)
    effects = with_house_rules(rules, verdict.effects, quoted)
    if rulebook[verdict.rule].is_restriction:
        return verdict._replace(phrase=reason)

    def differs_under(other: GameRules) -> bool:
        return gist(verdict) != gist(_verdict(state.with_rules(other), move))

    # A house rule may also decide by what it keeps from happening, or through another rule.
    deciding = [line.phrase for line, without in rules.house_options if differs_under(without)]
    changes = [change for rule in rulebook.values() if not rule.is_restriction for change in rule.changes]
    if changes and differs_under(rules.as_designed):
        deciding += [change for change in changes if change not in quoted]
    return verdict._replace(phrase=_quoting(reason, deciding), effects=effects)


def with_house_rules(rules: GameRules, effects: Iterable[Effect], quoted: list[Phrase]) -> tuple[Effect, ...]:
    """Has each effect quote its house rules, unless they are in `quoted`, to which they are added."""
    told = []
    for effect in effects:
        new = [change for change in rules.changes_to(effect.rule) if change not in quoted]
        quoted += new
        told.append(effect._replace(phrase=_quoting(effect.phrase, new)))
    return tuple(told)


def _verdict(state: GameState, move: MoveT) -> Verdict[MoveT]:
    return plain_verdict(state, move, state.broken_rule(move))


def plain_verdict(state: GameState, move: MoveT, broken: str | None) -> Verdict[MoveT]:
    if broken:
        return Verdict(move, False, broken, state.rules.refusal(broken, state, move))
    rule, reason = state.rules.permission(state, move)
    return Verdict(move, True, rule, reason, tuple(state.game.effects(state, move)))


def told_effects(verdict: Verdict) -> list[Effect]:
    """A move's own name already says what it covers."""
    return [effect for effect in verdict.effects if effect.kind != "covered"]


def gist(verdict: Verdict) -> object:
    return verdict.legal, verdict.rule, [(each.kind, each.place, each.amount) for each in verdict.effects]


def _quoting(phrase: Phrase, changes: Iterable[Phrase]) -> Phrase:
    quotes = [say("House rule: {wording}", wording=change) for change in changes]
    return sentences(phrase, *quotes) if quotes else phrase
