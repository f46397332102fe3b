"""What speaks for a Battle move."""

from collections.abc import Iterator

from booty.battle import referee
from booty.battle.moves import Move
from booty.battle.names import card_at
from booty.battle.view import View
from booty.core.i18n import Phrase, all_of, say


def reasons(view: View, move: Move) -> Iterator[Phrase]:
    before, rules = view.position, view.position.rules
    after = referee.after(before, move)
    attack = referee.attack(before, move)
    if attack and attack.captured:
        taken = all_of(card_at(before, move, cell) for cell in attack.captured)
        was, now = (rules.score(position.captured[view.seat]) for position in (before, after))
        yield say(
            "It captures {cards}, and takes your score from {was} to {now}.",
            cards=taken,
            was=sum(was),
            now=sum(now),
        )
        if now.sets > was.sets and not rules.changes_to("battle.score"):
            yield say("That completes a set.")
    marked = [cell for cell, given in attack.markers_given.items() if given] if attack else []
    if not marked:
        yield say("It leaves no new marker for a rival to build on.")
    else:
        cards = all_of(card_at(before, move, cell) for cell in marked)
        yield say("It marks {cards}.", cards=cards)
        again = after.changed(turn=view.seat)
        follow_ups = (referee.attack(again, other) for other in referee.legal_moves(again))
        # What a restriction will allow next turn cannot be known yet.
        if not rules.restrictions and any(
            cell in hit.captured for hit in follow_ups if hit for cell in marked
        ):
            yield say("You keep a card that could capture there next turn, unless a rival gets in first.")
    for cell in rules.neighbours(move.cell):
        walled_in = all(near in after.table for near in rules.neighbours(cell))
        if cell in after.markers and walled_in and move.cell not in before.table:
            yield say("It fills the last free spot beside {card}.", card=card_at(before, move, cell))
