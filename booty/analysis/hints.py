"""A suggested move, with a reason. A reason states only what the seat could check on the table."""

from random import Random
from typing import Any, NamedTuple

from booty.analysis.bots import View, moves_on_offer
from booty.analysis.montecarlo import Budget, Finding, race
from booty.analysis.tactics import tactics_for
from booty.core.i18n import Phrase, say, sentences

_PLAYOUTS = 2_000


class Hint(NamedTuple):
    move: Any
    phrase: Phrase


def hint(view: View, rng: Random, seconds: float = 1.0) -> Hint:
    """The search's move, found within about `seconds`, and why it is good."""
    budget = Budget(_PLAYOUTS, seconds)
    finding = race(view, moves_on_offer(view), rng, budget)
    return Hint(finding.move, reason(view, finding))


def reason(view: View, finding: Finding) -> Phrase:
    if len(view.legal_moves()) == 1:
        return say("This is your only legal move.")
    reasons = list(tactics_for(view.position.rules).reasons(view, *finding))
    return sentences(*reasons or [say("Nothing that was tried did better.")])
