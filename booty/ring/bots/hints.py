"""What speaks for a Ring move."""

from collections.abc import Iterator
from itertools import islice

from booty.core.i18n import COLOUR_NAMES, Phrase, all_of, say
from booty.ring import referee
from booty.ring.bots.tactics import outlook
from booty.ring.cards import COLOURS, is_joker
from booty.ring.moves import Move
from booty.ring.names import FIELD_NAMES, card_name
from booty.ring.view import View


def reasons(view: View, move: Move) -> Iterator[Phrase]:
    return islice(_facts(view, move), 2)


def _facts(view: View, move: Move) -> Iterator[Phrase]:
    """What speaks for the move, the weightiest first."""
    if move.kind in ("choose", "call"):
        if backing := [card_name(card) for card in view.hand if move.colours in card]:
            yield say(
                "In {colour} you hold {cards}.", colour=COLOUR_NAMES[move.colours], cards=all_of(backing)
            )
        if move.kind == "call":
            yield say("If somebody holds {card}, they are your partner.", card=card_name(move.card))
        return
    before, after = view.position, referee.after(view.position, move)
    rules, seen = before.rules, outlook(before, view.seat)
    swept = COLOUR_NAMES[rules.swept_colour(before.fields, after.fields) or "W"]
    if after.knockout:
        yield say("It sweeps the ring in {colour}: a knockout.", colour=swept)
        return
    if sum(view.hand_sizes) == 1:
        winner, _ = rules.dominance(after)
        if winner in seen.friendly:
            yield say("It is the last card, and {colour} wins.", colour=COLOUR_NAMES[winner])
        elif all(
            rules.dominance(referee.after(before, m))[0] not in seen.friendly for m in view.legal_moves()
        ):
            yield say("No move wins the match for you now.")
    if (points := sum(after.bonus) - sum(before.bonus)) == 1:
        yield say("It sweeps the ring in {colour} for a bonus point.", colour=swept)
    elif points > 1:
        yield say("It sweeps the ring in {colour} for {count} bonus points.", colour=swept, count=points)
    for colour in COLOURS:
        was, now, name = before.fields.count(colour), after.fields.count(colour), COLOUR_NAMES[colour]
        if colour not in seen.friendly and was >= 2 and now < was:
            yield say("It cuts {colour} from {was} fields to {now}.", colour=name, was=was, now=now)
        elif colour in seen.friendly and now > max(was, 1):
            yield say("It brings {colour} up to {now} fields.", colour=name, now=now)
    if move.kind == "number" and move.colours in seen.friendly:
        field = move.fields[0]
        held = rules.strength(after.fields, after.numbers, field)
        if before.fields[field] != move.colours or held > rules.strength(
            before.fields, before.numbers, field
        ):
            yield say(
                "It holds {field} for {colour}, with strength {strength}.",
                field=FIELD_NAMES[field],
                colour=COLOUR_NAMES[move.colours],
                strength=held,
            )
    best = max(view.hand, key=seen.worth.__getitem__)
    useful = is_joker(best) or best[0] in seen.friendly
    if useful and seen.worth[best] > seen.worth[move.card]:
        yield say("It saves {card} for later.", card=card_name(best))
