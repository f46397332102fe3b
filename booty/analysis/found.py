"""What a search has found, and how it shows itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Self

from booty.analysis.shrinking import loaded
from booty.core.i18n import Phrase, say, sentences
from booty.core.rulebook import GameRules
from booty.core.state import DIAGRAM_MIME, GameState
from booty.core.types import GameMove, JsonObject
from booty.core.verdict import Effect, Verdict
from booty.formats import as_code

SMALLEST = say("The two sets of rules differ in this position, the smallest that was found:")
NOT_FOUND = say(
    "No position was found in time on which the two sets of rules differ. There may still be one."
)


@dataclass(frozen=True, repr=False)
class Found:
    """A `state`, a `move` and its `verdict`. `states` has the position under each set of rules."""

    move: GameMove
    states: tuple[GameState, ...]

    @property
    def state(self) -> GameState:
        return self.states[0]

    @property
    def verdict(self) -> Verdict:
        return self.state.explain(self.move)

    def to_json(self) -> JsonObject:
        moves = [*(turn.move for turn in self.state.history), self.move]
        return {"start": self.state.start.to_json(), "moves": [*map(str, moves)]}

    @classmethod
    def from_json(cls, stored: JsonObject, rules: Sequence[GameRules]) -> Self | None:
        """None if the rules no longer allow the position."""
        *earlier, move = map(rules[0].game.read_move, stored["moves"])
        states = loaded(stored["start"], rules, earlier)
        return cls(move, states) if states else None

    def code(self) -> str:
        """A notebook cell that rebuilds the position and pins the verdict, under each set of rules."""
        return "\n\n".join(as_code.for_game(state, str(self.move), None) for state in self.states)

    def html(self, language: str = "en") -> str:
        """The board, and the verdict under each set of rules. It needs no style sheet."""

        def text(phrase: Phrase) -> str:
            return escape(phrase.text(language))

        sides = (
            f"<p><b>{text(head)}</b> {text(told)}</p>" for head, told in both_ways(self.states, self.move)
        )
        board = self.state.svg(language, self.move, 220)
        return (
            '<div class="bx-found" style="display:flex;flex-wrap:wrap;gap:0 1em;margin:.6em 0">'
            f'<div>{board}</div><div style="flex:1 1 14em">{"".join(sides)}</div></div>'
        )

    def __repr__(self) -> str:
        lines = []
        for state, result in zip(self.states, _results_that_differ(self.states, self.move), strict=True):
            lines += [repr(state), repr(state.explain(self.move)), *(f"  {step.reason}" for step in result)]
        return "\n".join(lines)

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        bundle: dict[str, object] = {"text/plain": repr(self), "text/html": self.html()}
        if len(self.states) == 1 and not self.state.rules.variant():
            bundle[DIAGRAM_MIME] = self.state.setup() | {"small": True, "show": str(self.move)}
        return bundle


def difference_html(found: Found | None, language: str) -> str:
    opening = escape((SMALLEST if found else NOT_FOUND).text(language))
    return f"<p>{opening}</p>{found.html(language) if found else ''}"


def both_ways(states: tuple[GameState, ...], move: GameMove) -> list[tuple[Phrase, Phrase]]:
    """For each set of rules, its name and all that it says of the move."""
    sides, results = [], _results_that_differ(states, move)
    for state, result in zip(states, results, strict=True):
        verdict = state.explain(move)
        # In a smallest position nearly any card is the last, so that is told only where it matters.
        effects = [effect for effect in verdict.effects if effect.kind != "over" or any(results)]
        title = Phrase("({rule})", (("rule", state.rules.rulebook()[verdict.rule].title),))
        told = sentences(verdict.phrase, *(step.phrase for step in (*effects, *result)), title)
        rules = [line.phrase for line in state.rules.differences()] or [say("The designer's rules.")]
        sides.append((sentences(*rules if len(states) > 1 else ()), told))
    return sides


def _results_that_differ(states: tuple[GameState, ...], move: GameMove) -> list[tuple[Effect, ...]]:
    """The counting after the move under each set of rules, if all allow the move but do not end alike."""
    after = [state.after(move) for state in states if not state.broken_rule(move)]
    if len(after) < len(states) or len({state.outcome for state in after}) == 1:
        return [()] * len(states)
    return [state.explain_result() if state.outcome else () for state in after]
