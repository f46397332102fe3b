"""Verdicts on Ring moves and results. Effects are read off the position that the referee gives."""

from collections.abc import Iterator

from booty.core.colours import COLOUR_NAMES
from booty.core.i18n import Phrase, all_of, listed, say
from booty.core.verdict import Effect, Verdict
from booty.ring import reasons, referee, scoring, sides
from booty.ring.board import SEATS, SLOT_AT, SLOT_NAMES
from booty.ring.cards import COLOURS
from booty.ring.moves import Move
from booty.ring.names import FIELD_NAMES, SEAT_NAMES, card_name
from booty.ring.position import Position


def explain(position: Position, move: Move) -> Verdict:
    if broken := referee.broken_rule(position, move):
        return Verdict(move, False, broken, reasons.why_not(position, move, broken))
    seat = position.turn
    assert seat is not None
    rule, reason = reasons.why(position, seat, move)
    return Verdict(
        move, True, rule, reason, tuple(_effects(position, referee.after(position, move), seat, move))
    )


def _effects(before: Position, after: Position, seat: str, move: Move) -> Iterator[Effect]:
    name = SEAT_NAMES[seat]
    rule = "ring.reach" if move.kind == "number" else "ring.joker-reach"
    for field, colour in zip(move.fields, move.colours, strict=False):
        values = {"field": FIELD_NAMES[field], "colour": COLOUR_NAMES[colour]}
        same = before.fields[field] == colour
        change = (
            say("{field} stays {colour}.", **values) if same else say("{field} turns {colour}.", **values)
        )
        yield Effect("covered", rule, change, field.name)
    if move.kind == "number":
        slot = SLOT_AT[seat, move.fields[0]]
        if hidden := before.numbers[slot]:
            yield Effect(
                "hidden", rule, say("{card:cap} is hidden.", card=card_name(hidden)), SLOT_NAMES[slot]
            )
    if move.kind == "choose" and sides.colours_settled(after):
        last = next(n for n, other in enumerate(SEATS) if other != seat and not before.colours[n])
        left = say(
            "That leaves {colour} for {seat}.",
            colour=COLOUR_NAMES[after.colours[last] or ""],
            seat=SEAT_NAMES[SEATS[last]],
        )
        yield Effect("left-over", "ring.choose", left)
    if after.faults != before.faults:
        yield Effect("fault", "ring.discard", say("{seat} takes a fault point.", seat=name), amount=1)
    if before.call and after.call != before.call:
        yield Effect(
            "revealed", "ring.reveal", say("This is the called card: {seat} is the partner.", seat=name)
        )
    if swept := scoring.swept_colour(before.fields, after.fields):
        yield from _sweep_effects(before, after, name, COLOUR_NAMES[swept])
    if after.turn is None and not after.knockout:
        yield Effect("over", "ring.over", say("That is the last card, so the match ends."))


def _sweep_effects(before: Position, after: Position, seat: Phrase, colour: Phrase) -> Iterator[Effect]:
    yield Effect("swept", "ring.sweep", say("The ring is swept in {colour}.", colour=colour))
    if after.knockout:
        yield Effect("knockout", "ring.knockout", say("That is {seat}'s own colour: a knockout!", seat=seat))
    elif after.bonus != before.bonus:
        yield Effect("bonus", "ring.bonus", say("{seat} earns a bonus point.", seat=seat), amount=1)
    else:
        yield Effect(
            "locked-out", "ring.lockout", say("It earns nothing: {seat} owns a spent colour.", seat=seat)
        )
    if after.spent != before.spent:
        yield Effect("spent", "ring.lockout", say("{colour:cap} is now spent.", colour=colour))


def explain_result(position: Position) -> tuple[Effect, ...]:
    return tuple(_knockout(position, position.knockout) if position.knockout else _count(position))


def _knockout(position: Position, seat: str) -> Iterator[Effect]:
    colour = COLOUR_NAMES[position.fields[0] or ""]
    blow = say("{seat} swept the ring in {colour}, their own colour.", seat=SEAT_NAMES[seat], colour=colour)
    yield Effect("knockout", "ring.knockout", blow)
    if position.call and not position.call.revealed:
        yield Effect(
            "alone", "ring.reveal", say("The called card had not been shown, so the win is not shared.")
        )
    yield Effect("result", "ring.knockout", _winners(scoring.outcome(position).winners))


def _count(position: Position) -> Iterator[Effect]:
    def step(kind: str, phrase: Phrase) -> Effect:
        return Effect(kind, "ring.dominance", phrase)

    held = [(position.fields.count(colour), COLOUR_NAMES[colour]) for colour in COLOURS]
    counts = [listed([name, str(n)], " ") for n, name in sorted(held, key=lambda each: -each[0]) if n]
    yield step(
        "fields", say("Fields: {counts}.", counts=listed(counts)) if counts else say("The ring is empty.")
    )
    leaders = scoring.leading_colours(position.fields)
    winner, by = scoring.dominance(position)
    if len(leaders) == 2 and by == "fields":
        yield step("side", say("One side owns both colours."))
    elif len(leaders) == 2:
        for colour in leaders:
            numbers = scoring.counted_numbers(position, colour)
            working = " + ".join(map(str, numbers)) + " = " if len(numbers) > 1 else ""
            total = f"{working}{sum(numbers)}"
            yield step(
                "numbers", say("{colour:cap} numbers: {total}.", colour=COLOUR_NAMES[colour], total=total)
            )
    if winner is None:
        tied = say("The totals tie: a draw.") if leaders else say("No colour has two fields: a draw.")
        yield step("result", tied)
    else:
        yield step("result", _who_wins(position, winner))


def _who_wins(position: Position, colour: str) -> Phrase:
    name, call = COLOUR_NAMES[colour], position.call
    if call and not call.revealed and position.turn:
        # Naming the winners would give the partner away.
        if colour in sides.called_colours(call):
            return say("{colour:cap} wins for the caller's side.", colour=name)
        return say("{colour:cap} wins for the caller's opponents.", colour=name)
    if seats := sides.side_of_colour(position, colour):
        return say("{colour:cap} wins for {seats}.", colour=name, seats=all_of(SEAT_NAMES[s] for s in seats))
    return say("{colour:cap} wins.", colour=name)


def _winners(seats: tuple[str, ...]) -> Phrase:
    names = all_of(SEAT_NAMES[seat] for seat in seats)
    return say("{seat} wins.", seat=names) if len(seats) == 1 else say("{seats} win.", seats=names)
