"""Trying a card on a draft that leaves things out.

The draft is completed in several ways, and a verdict says only what the engine says in all of them.
"""

from collections.abc import Iterable

from booty.core.errors import ImpossiblePosition
from booty.core.i18n import all_of, say
from booty.core.input.parsing import pick
from booty.core.state import GameState
from booty.core.types import GameMove
from booty.core.verdict import Effect, Verdict
from booty.explorer.setup.editor import Editor

# The kind of the effect that names what the reader has left out.
DEPENDS = "depends"


class Trial:
    """Raises `ImpossiblePosition` if the draft cannot be completed at all."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor.copy()
        self.hand = f"hands.{editor.draft.turn}"
        self.hand_is_known = bool(editor.cards_at(self.hand)) and self.hand not in editor.face_down
        if editor.tried not in editor.cards_at(self.hand):
            self.editor.put(self.hand, editor.tried)
        # For each guess, the states with as few and with as many other cards as there could be.
        self.states: list[tuple[GameState, GameState]] = []
        errors = []
        for guess in self.editor.guesses():
            try:
                self.states.append((_state(guess), _state(self._with_more_cards(guess))))
            except ImpossiblePosition as error:
                errors.append(error)
        if not self.states:
            raise errors[0]
        self.state = self.states[0][0]

    def _with_more_cards(self, guess: Editor) -> Editor:
        full, spare = guess.copy(), guess.spare_cards()
        for place, cards in guess.lists().items():
            if spare and not cards and not place.startswith("captured"):
                full.put(place, spare.pop(0))
        if not self.hand_is_known:
            full.set_cards(self.hand, (*full.cards_at(self.hand), *spare))
        return full

    def explain(self, move: GameMove) -> Verdict:
        pairs = [(few.explain(move), many.explain(move)) for few, many in self.states]
        first, *others = verdicts = [verdict for pair in pairs for verdict in pair]
        certain = tuple(
            effect for effect in first.effects if all(effect in other.effects for other in others)
        )
        if not _differ(verdicts):
            return first._replace(effects=certain)
        unknown = [say("the cards in hand")] if any(map(_differ, pairs)) else []
        if self.editor.guessed and any(map(_differ, zip(*pairs, strict=True))):
            unknown.append(self.editor.guessed)
        if all(other[:4] == first[:4] for other in others):
            rest = say("What else follows depends on {unknown}.", unknown=all_of(unknown))
            return first._replace(effects=(*certain, Effect(DEPENDS, first.rule, rest)))
        why = Effect(DEPENDS, first.rule, say("You can enter that under Set up."))
        return Verdict(
            move, False, first.rule, say("That depends on {unknown}.", unknown=all_of(unknown)), (why,)
        )


def verdict_on(editor: Editor, move: object) -> Verdict:
    """What Try any card says of a move or its spelling."""
    trying, read = editor.copy(), editor.game.read_move(str(move))
    trying.tried = pick(read.card, editor.cards_to_try(), say("an unused card"))
    return Trial(trying).explain(read)


def _state(editor: Editor) -> GameState:
    editor.settle()
    return editor.game.state_from(editor.draft)


def _differ(verdicts: Iterable[Verdict]) -> bool:
    """Leaves out "the game ends", since any card might be the last."""
    return len({(*v[:4], *(effect for effect in v.effects if effect.kind != "over")) for v in verdicts}) > 1


def is_undecided(verdict: Verdict) -> bool:
    return not verdict.legal and any(effect.kind == DEPENDS for effect in verdict.effects)
