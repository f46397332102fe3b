"""A suggested move, with a reason. A reason states only what the seat could check on the table."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from booty.analysis import ring_tactics
from booty.analysis.bots import View, moves_on_offer
from booty.analysis.montecarlo import Budget, Finding, race
from booty.battle import referee as battle_referee
from booty.battle.board import neighbours
from booty.battle.moves import Move as BattleMove
from booty.battle.names import card_at
from booty.battle.scoring import score
from booty.battle.view import View as BattleView
from booty.core.colours import COLOUR_NAMES
from booty.core.i18n import Phrase, all_of, say, sentences
from booty.ring import names as ring_names
from booty.ring import referee as ring_referee
from booty.ring.cards import COLOURS, is_joker
from booty.ring.moves import Move as RingMove
from booty.ring.rules import strength
from booty.ring.scoring import dominance
from booty.ring.view import View as RingView

_PLAYOUTS = 2_000
# Fewer trial matches than this say too little to be worth quoting.
_TRIALS_TO_QUOTE = 10


class Hint(NamedTuple):
    move: Any
    phrase: Phrase


def hint(view: View, rng: Random, seconds: float = 1.0) -> Hint:
    """The search's move, found within about `seconds`, and why it is good."""
    budget = Budget(_PLAYOUTS, seconds)
    moves_on_offer(view)
    finding = race(view, rng, budget)
    return Hint(finding.move, reason(view, finding))


def reason(view: View, finding: Finding) -> Phrase:
    move, results = finding
    if len(view.legal_moves()) == 1:
        return say("This is your only legal move.")
    if isinstance(view, BattleView):
        return sentences(*_battle_facts(view, move))
    facts = list(_ring_facts(view, move))[:2]
    if len(results) >= _TRIALS_TO_QUOTE and sum(view.hand_sizes) > 1:
        facts.append(
            say(
                "With the unseen cards dealt at random, it won {wins} of {trials} trial matches.",
                wins=sum(result > 0.5 for result in results),
                trials=len(results),
            )
        )
    return sentences(*facts or [say("Nothing that was tried did better.")])


def _ring_facts(view: RingView, move: RingMove) -> Iterator[Phrase]:
    """What speaks for the move, the weightiest first."""
    if move.kind in ("choose", "call"):
        if backing := [ring_names.card_name(card) for card in view.hand if move.colours in card]:
            yield say(
                "In {colour} you hold {cards}.", colour=COLOUR_NAMES[move.colours], cards=all_of(backing)
            )
        if move.kind == "call":
            yield say(
                "If somebody holds {card}, they are your partner.", card=ring_names.card_name(move.card)
            )
        return
    before, after = view.position, ring_referee.after(view.position, move)
    seen = ring_tactics.outlook(before, view.seat)
    if after.knockout:
        yield say("It sweeps the ring in {colour}: a knockout.", colour=COLOUR_NAMES[move.colours[0]])
        return
    if sum(view.hand_sizes) == 1:
        winner, _ = dominance(after)
        if winner in seen.friendly:
            yield say("It is the last card, and {colour} wins.", colour=COLOUR_NAMES[winner])
        elif all(
            dominance(ring_referee.after(before, m))[0] not in seen.friendly for m in view.legal_moves()
        ):
            yield say("No move wins the match for you now.")
    if after.bonus != before.bonus:
        yield say("It sweeps the ring in {colour} for a bonus point.", colour=COLOUR_NAMES[move.colours[0]])
    for colour in COLOURS:
        was, now, name = before.fields.count(colour), after.fields.count(colour), COLOUR_NAMES[colour]
        if colour not in seen.friendly and was >= 2 and now < was:
            yield say("It cuts {colour} from {was} fields to {now}.", colour=name, was=was, now=now)
        elif colour in seen.friendly and now > max(was, 1):
            yield say("It brings {colour} up to {now} fields.", colour=name, now=now)
    if move.kind == "number" and move.colours in seen.friendly:
        field = move.fields[0]
        held = strength(after.fields, after.numbers, field)
        if before.fields[field] != move.colours or held > strength(before.fields, before.numbers, field):
            yield say(
                "It holds {field} for {colour}, with strength {strength}.",
                field=ring_names.FIELD_NAMES[field],
                colour=COLOUR_NAMES[move.colours],
                strength=held,
            )
    best = max(view.hand, key=seen.worth.__getitem__)
    useful = is_joker(best) or best[0] in seen.friendly
    if useful and seen.worth[best] > seen.worth[move.card]:
        yield say("It saves {card} for later.", card=ring_names.card_name(best))


def _battle_facts(view: BattleView, move: BattleMove) -> Iterator[Phrase]:
    before = view.position
    after = battle_referee.after(before, move)
    attack = battle_referee.attack(before, move)
    if attack and attack.captured:
        taken = all_of(card_at(before, move, cell) for cell in attack.captured)
        was, now = (score(before.rules, position.captured[view.seat]) for position in (before, after))
        yield say(
            "It captures {cards}, and takes your score from {was} to {now}.",
            cards=taken,
            was=sum(was),
            now=sum(now),
        )
        if now.sets > was.sets:
            yield say("That completes a set.")
    marked = [cell for cell, given in attack.markers_given.items() if given] if attack else []
    if not marked:
        yield say("It leaves no new marker for a rival to build on.")
    else:
        cards = all_of(card_at(before, move, cell) for cell in marked)
        yield say("It marks {cards}.", cards=cards)
        again = after._replace(turn=view.seat)
        follow_ups = (battle_referee.attack(again, other) for other in battle_referee.legal_moves(again))
        if any(cell in other.captured for other in follow_ups if other for cell in marked):
            yield say("You keep a card that could capture there next turn, unless a rival gets in first.")
    for cell in neighbours(move.cell):
        walled_in = all(near in after.table for near in neighbours(cell))
        if cell in after.markers and walled_in and move.cell not in before.table:
            yield say("It fills the last free spot beside {card}.", card=card_at(before, move, cell))
