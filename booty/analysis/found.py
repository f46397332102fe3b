"""What a search has found, and how it shows itself."""

from dataclasses import dataclass
from html import escape

from booty.core.i18n import Phrase, listed, say, sentences
from booty.core.state import DIAGRAM_MIME, GameState
from booty.core.types import GameMove
from booty.core.verdict import Effect, Verdict
from booty.formats import as_code

SMALLEST = say("The smallest position that was found on which they differ:")
NOT_FOUND = say("No position on which they differ was found in the time given. There may still be one.")


@dataclass(frozen=True, repr=False)
class Found:
    move: GameMove
    # The position under each set of rules that was asked about.
    states: tuple[GameState, ...]

    @property
    def state(self) -> GameState:
        return self.states[0]

    @property
    def verdict(self) -> Verdict:
        return self.state.explain(self.move)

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
        return "\n".join(f"{state!r}\n{_pinned(state, self.move)}" for state in self.states)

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
    sides = []
    for state in states:
        verdict = state.explain(move)
        rules = [line.phrase for line in state.rules.differences()] or [say("The designer's rules.")]
        steps = (*verdict.effects, *_result(state, move))
        title = Phrase("({rule})", (("rule", state.rules.rulebook()[verdict.rule].title),))
        head = sentences(*rules) if len(states) > 1 else listed([])
        sides.append((head, sentences(verdict.phrase, *(step.phrase for step in steps), title)))
    return sides


def _result(state: GameState, move: GameMove) -> tuple[Effect, ...]:
    after = None if state.broken_rule(move) else state.after(move)
    return after.explain_result() if after and after.outcome else ()


def _pinned(state: GameState, move: GameMove) -> str:
    return "\n".join([repr(state.explain(move)), *(f"  {step.reason}" for step in _result(state, move))])
