"""The one validator for Ring positions, however they come in."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from booty.core.i18n import COLOUR_NAMES, Phrase, say
from booty.core.input.parsing import invalid, native, pick, whole_number
from booty.core.input.validation import Inspection
from booty.ring.board import FIELDS, ROUND_FROM, SEATS, SLOT_NAMES, SLOTS
from booty.ring.cards import COLOURS, in_order, is_joker, read_card, read_colour
from booty.ring.names import FIELD_NAMES, SEAT_NAMES, card_name
from booty.ring.notation import CLAUSES
from booty.ring.position import Call, Position
from booty.ring.rules import Rules

_Value = TypeVar("_Value")


def read_seat(spelling: object) -> str:
    return pick(spelling, SEATS, say("a seat"))


def check_position(check: Inspection, position: Position) -> Position:
    """Reports every fault. Gives the position back, with no mover if the match is over."""
    _check_cards(check, position)
    _check_colours(check, position)
    if position.call:
        _check_call(check, position, position.call)
    if position.knockout:
        _check_knockout(check, position, position.knockout)
    elif position.rules.is_over(position.hands) or position.rules.ends_early(position):
        return position.changed(turn=None)
    else:
        # Everybody chooses a colour, even a seat that was set up with no cards.
        choosing = any(position.colours) and not position.colours_settled
        check.check_mover(position, without_cards=choosing)
    return position


def read(check: Inspection, given: object, rules: Rules) -> Position:
    """As much of a position as can be read from its JSON form."""
    parts = check.position(CLAUSES, given)

    def entries(key: str, names: tuple[str, ...], what: Phrase) -> list[tuple[str, object]]:
        found = check.entries(key, lambda name: pick(name, names, what), parts.get(key))
        return [(f"{key}.{name}", found.get(name)) for name in names]

    def values(
        key: str, names: tuple[str, ...], what: Phrase, read: Callable[[object], _Value]
    ) -> tuple[_Value | None, ...]:
        return tuple(check.optional(place, read, value) for place, value in entries(key, names, what))

    seat = say("a seat")
    spent = check.each("spent", read_colour, parts.get("spent"))
    hands = tuple(
        in_order(check.each(place, read_card, hand)) for place, hand in entries("hands", SEATS, seat)
    )
    # Each card that has left the hands may have earned one more point.
    points = partial(whole_number, grace=max(len(rules.deck()) - sum(map(len, hands)), 0))
    return Position(
        rules=rules,
        fields=values("fields", tuple(field.name for field in FIELDS), say("a field"), read_colour),
        numbers=values("numbers", SLOT_NAMES, say("a slot"), read_card),
        hands=hands,
        turn=check.optional("turn", read_seat, parts.get("turn")),
        colours=values("colours", SEATS, seat, read_colour),
        call=_read_call(check, parts.get("call")),
        spent=tuple(colour for colour in COLOURS if colour in spent),
        bonus=tuple(n or 0 for n in values("bonus", SEATS, seat, points)),
        faults=tuple(n or 0 for n in values("faults", SEATS, seat, points)),
        knockout=check.optional("knockout", read_seat, parts.get("knockout")),
    )


def _read_call(check: Inspection, given: object) -> Call | None:
    parts = check.parts("call", Call._fields, given)
    if not parts:
        return None
    caller = check.value("call.caller", read_seat, parts.get("caller"))
    colour = check.value("call.colour", read_colour, parts.get("colour"))
    card = check.value("call.card", read_card, parts.get("card"))
    partner = check.optional("call.partner", read_seat, parts.get("partner"))
    revealed = native(parts.get("revealed"))
    if revealed is not None and not isinstance(revealed, bool):
        check.fault("call.revealed", invalid(revealed, say("true or false")).phrase)
    if not (caller and colour and card):
        return None
    return Call(caller, colour, card, partner, revealed is True)


def _check_cards(check: Inspection, position: Position) -> None:
    placed = [(f"hands.{seat}", card) for seat in SEATS for card in position.hand(seat)]
    for (_, field), name, card in zip(SLOTS, SLOT_NAMES, position.numbers, strict=True):
        if card is None:
            continue
        place = f"numbers.{name}"
        placed.append((place, card))
        if is_joker(card):
            check.fault(place, say("A joker has no number, so it cannot be in a slot."))
        if position.fields[field] is None:
            lonely = say(
                "{card:cap} lies beside {field}, which is empty.",
                card=card_name(card),
                field=FIELD_NAMES[field],
            )
            check.fault(place, lonely)
    check.count_cards(placed, position.rules.deck(), card_name)


def _check_colours(check: Inspection, position: Position) -> None:
    chosen = {seat: colour for seat, colour in zip(SEATS, position.colours, strict=True) if colour}
    secret = position.rules.mode == "secret"
    for seat, colour in chosen.items():
        if position.colours.count(colour) > 1:
            check.fault(
                f"colours.{seat}", say("More than one seat has {colour}.", colour=COLOUR_NAMES[colour])
            )
    if any(colour not in position.rules.spent_after_bonus((), colour) for colour in position.spent):
        check.fault("spent", say("Without the lockout, no colour is ever spent."))
    if secret and chosen:
        check.fault(
            "colours",
            say("With a secret partner nobody chooses a colour: the starter's call settles them all."),
        )
    elif not position.colours_settled:
        if position.knockout or position.rules.is_over(position.hands):
            check.fault(
                "call" if secret else "colours", say("A match cannot be over before the colours are settled.")
            )
        elif chosen and position.turn and set(chosen) != set(ROUND_FROM[position.turn][2:][-len(chosen) :]):
            check.fault(
                "colours", say("Give all four seats a colour, or only the one or two before the mover.")
            )


def _check_call(check: Inspection, position: Position, call: Call) -> None:
    card = card_name(call.card)
    holder = next((seat for seat in SEATS if call.card in position.hand(seat)), None)
    if position.rules.mode != "secret":
        check.fault("call", say("There is a call only when you play with a secret partner."))
    if not position.rules.may_call(position.hand(call.caller), call.colour, call.card):
        cannot = say(
            "{card:cap} cannot have been called: it must be in the deck in use, "
            "and neither in the caller's colour nor in their hand.",
            card=card,
        )
        if is_joker(call.card):
            cannot = say("A joker cannot be called: it has to be a number card.")
        check.breach("call.card", cannot, position.rules, "ring.call")
    if call.partner == call.caller:
        check.fault("call.partner", say("The caller cannot be their own partner."))
    elif not call.revealed and call.partner != holder:
        if holder:
            wrong = say(
                "{seat} holds {card}, and so must be the partner.", seat=SEAT_NAMES[holder], card=card
            )
        else:
            wrong = say("Nobody holds {card} and it has not been shown, so there is no partner.", card=card)
        check.fault("call.partner", wrong)
    if call.revealed and holder:
        check.fault(
            "call.revealed", say("{card:cap} cannot have been shown: it is still in a hand.", card=card)
        )
    if not call.revealed and call.card in position.numbers:
        check.fault("call.revealed", say("{card:cap} lies in the ring, so it has been shown.", card=card))
    if call.revealed and not call.partner:
        check.fault("call.partner", say("{card:cap} has been shown, so somebody is the partner.", card=card))


def _check_knockout(check: Inspection, position: Position, seat: str) -> None:
    rules = position.rules
    own, swept = rules.own_colours(position, seat), rules.swept_colour((None,) * 4, position.fields)
    if position.turn:
        check.fault("turn", say("After a knockout it is nobody's turn."))
    if not (swept and rules.is_knockout(swept, own)) or rules.is_locked_out(own, position.spent):
        unearned = say(
            "A knockout needs all four fields in {seat}'s own, unspent colour.", seat=SEAT_NAMES[seat]
        )
        check.breach("knockout", unearned, rules, "ring.sweep", "ring.knockout", "ring.lockout")
