"""The answer to "may I play this here?". A house rule is quoted wherever it decides."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, NamedTuple

from booty.core.i18n import Phrase, say, sentences
from booty.core.kinds import Line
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
    """Whether `move` is `legal`, the id of the `rule` that decides it, and the move's `effects`.

    An effect has a `kind`, a `rule` and a `reason`, and some have a `place` or an `amount`.
    """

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
    rules, broken = state.rules, state.broken_rule(move)
    verdict, rulebook = plain_verdict(state, move, broken), rules.rulebook()
    if not (rules.house_options or any(rule.changes for rule in rulebook.values())):
        return verdict
    quoted = list(rules.changes_to(verdict.rule))
    if rulebook[verdict.rule].is_restriction:
        return verdict._replace(phrase=_quoting(verdict.phrase, quoted))

    def differs_under(other: GameRules) -> bool:
        there = state.with_rules(other)
        return gist(verdict) != gist(plain_verdict(there, move, there.broken_rule(move)))

    # A house rule may also decide by what it keeps from happening, or through another rule.
    deciding = [line for line, without in rules.house_options if differs_under(without)]
    changed = [rule for rule in rulebook.values() if rule.changes and not rule.is_restriction]
    if changed and differs_under(rules.as_designed):
        reason = _quoting(verdict.phrase, quoted)
        verdict = verdict._replace(phrase=reason, effects=with_house_rules(rules, verdict.effects, quoted))
        deciding += _new((Line(rule.id, change) for rule in changed for change in rule.changes), quoted)
    elif quoted:
        reason = rules.refusal(broken, state, move) if broken else rules.permission(state, move)[1]
        verdict = verdict._replace(phrase=reason)
    return verdict._replace(phrase=_quoting(verdict.phrase, deciding))


def with_house_rules(rules: GameRules, effects: Iterable[Effect], quoted: list[Line]) -> tuple[Effect, ...]:
    """Has each effect quote its house rules, unless they are in `quoted`, to which they are added."""
    told = []
    for effect in effects:
        new = _new(rules.changes_to(effect.rule), quoted)
        quoted += new
        told.append(effect._replace(phrase=_quoting(effect.phrase, new)))
    return tuple(told)


def _new(lines: Iterable[Line], quoted: list[Line]) -> list[Line]:
    return [line for line in lines if all(line.phrase != each.phrase for each in quoted)]


def plain_verdict(state: GameState, move: MoveT, broken: str | None) -> Verdict[MoveT]:
    """It quotes no house rule, and gives no reason that one may have made false."""
    rules = state.rules
    if broken and rules.changes_to(broken):
        return Verdict(move, False, broken, say("This move is not allowed."))
    if broken:
        return Verdict(move, False, broken, rules.refusal(broken, state, move))
    rule, reason = rules.permission(state, move)
    if rules.changes_to(rule):
        reason = say("This move is allowed.")
    return Verdict(move, True, rule, reason, tuple(state.game.effects(state, move)))


def told_effects(verdict: Verdict) -> list[Effect]:
    """A move's own name already says what it covers."""
    return [effect for effect in verdict.effects if effect.kind != "covered"]


def gist(verdict: Verdict) -> object:
    return verdict.legal, verdict.rule, [(each.kind, each.place, each.amount) for each in verdict.effects]


def _quoting(phrase: Phrase, lines: list[Line]) -> Phrase:
    return sentences(phrase, *(line.as_house_rule for line in lines)) if lines else phrase
