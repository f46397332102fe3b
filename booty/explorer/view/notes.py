"""What the explorer says in its status line."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from booty.core.i18n import Phrase, all_of, say, sentences
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.types import GameMove
from booty.core.verdict import Effect, Verdict, told_effects
from booty.explorer.view.markup import Html, HtmlBuilder

Tone = Literal["plain", "yes", "no"]


class Note(NamedTuple):
    lines: tuple[Phrase, ...]
    tone: Tone = "plain"
    rules: tuple[str, ...] = ()
    # The lines that the log or the result shows too. Here they are for screen readers.
    repeated: tuple[Phrase, ...] = ()

    def then(self, other: "Note") -> "Note":
        return Note(
            self.lines + other.lines, other.tone, self.rules + other.rules, self.repeated + other.repeated
        )

    def render(self, html: HtmlBuilder) -> Html:
        rules = self.rules and html.tag("div.bx-rules", map(html.rule, dict.fromkeys(self.rules)))
        paragraphs = (
            html.tag("p", part, data_repeated=line in self.repeated)
            for line in self.lines
            for part in html.text(line).split("\n")
        )
        return html.tag("div.bx-note", paragraphs, rules, data_tone=self.tone)


def on_verdict(verdict: Verdict) -> Note:
    effects = (sentences(*(effect.phrase for effect in verdict.effects)),) if verdict.effects else ()
    rules = (verdict.rule, *(effect.rule for effect in told_effects(verdict)))
    tone: Tone = "yes" if verdict.legal else "plain" if verdict.effects else "no"
    return Note((verdict.phrase, *effects), tone, rules)


def on_result(steps: Iterable[Effect], *opening: Phrase) -> Note:
    steps = tuple(steps)
    return Note((*opening, *(step.phrase for step in steps)), rules=tuple(step.rule for step in steps))


def on_standing(steps: Iterable[Effect]) -> Note:
    return on_result(steps, say("If it ended now:"))


def on_house_rules(rules: GameRules) -> Note:
    wordings = rules.own_house_rules()
    return Note((say("House rules: {wording}", wording=sentences(*wordings)),) if wordings else ())


def winners(state: GameState) -> Phrase:
    assert state.outcome
    names = [state.game.seat_name(seat) for seat in state.outcome.winners]
    if len(names) > 1:
        return say("{seats} win.", seats=all_of(names))
    return say("{seat} wins.", seat=names[0]) if names else say("It is a draw.")


def on_move(before: GameState, move: GameMove) -> Note:
    """A move that has been played. All of this is public."""
    effects = told_effects(before.explain(move))
    line = sentences(before.game.move_sentence(before, move), *(effect.phrase for effect in effects))
    return Note((line,), rules=tuple(effect.rule for effect in effects))
