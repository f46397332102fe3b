"""Says why the referee allows or refuses a Ring move, with the position's own cards and numbers."""

from booty.core.colours import COLOUR_NAMES
from booty.core.i18n import Phrase, all_of, any_of, listed, say, sentences
from booty.ring import referee, rules
from booty.ring.board import EDGES, FACED, SEATS, SLOTS, Field
from booty.ring.cards import COLOUR, VALUE, deck, is_joker
from booty.ring.moves import Move
from booty.ring.names import FIELD_NAMES, SEAT_NAMES, card_name
from booty.ring.position import Position


def holding_slot(position: Position, field: Field) -> int | None:
    """The slot whose number gives the field its strength."""
    card = f"{position.fields[field]}{rules.strength(position.fields, position.numbers, field)}"
    return position.numbers.index(card) if card in position.numbers else None


def why_not(position: Position, move: Move, rule: str) -> Phrase:
    if position.turn is None:
        return say("The match is over, so no more moves can be made.")
    seat = SEAT_NAMES[position.turn]
    if rule == "ring.choose":
        return _why_no_choice(position, seat, move)
    if rule == "ring.call":
        return _why_no_call(position, position.turn, move)
    card = card_name(move.card)
    if rule == "ring.hand":
        return say("{seat} does not hold {card}.", seat=seat, card=card)
    if rule == "ring.discard":
        return _why_no_discard(position, position.turn, move)
    if rule == "ring.beat":
        return _why_too_weak(position, move)
    fields = all_of(FIELD_NAMES[field] for field in move.fields)
    if rule == "ring.joker-match":
        return say(
            "Jokers must match, and turned this way {card} puts neither half on its own colour at {fields}.",
            card=card,
            fields=fields,
        )
    if move.kind == "joker" and move.fields not in EDGES:
        return say("A joker cannot lie across {fields}: they touch only at a corner.", fields=fields)
    faced = any_of(FIELD_NAMES[field] for field in FACED[position.turn])
    if move.kind == "joker":
        return say(
            "{seat} cannot reach {fields}: one half of the joker must lie on {faced}.",
            seat=seat,
            fields=fields,
            faced=faced,
        )
    return say(
        "{seat} cannot reach {field}: a number must go on {faced}.", seat=seat, field=fields, faced=faced
    )


def why(position: Position, seat: str, move: Move) -> tuple[str, Phrase]:
    """The rule that allows a legal move, and how."""
    name = SEAT_NAMES[seat]
    if move.kind == "choose":
        colour = COLOUR_NAMES[move.colours]
        return "ring.choose", say("{seat} may take {colour}: nobody has it yet.", seat=name, colour=colour)
    card = card_name(move.card)
    if move.kind == "call":
        return "ring.call", say(
            "{seat} may take {colour} and call {card}. Whoever holds that card is the secret partner.",
            seat=name,
            colour=COLOUR_NAMES[move.colours],
            card=card,
        )
    if move.kind == "discard":
        if position.rules.discard == "stuck":
            return "ring.discard", say(
                "{seat} may discard {card}: no card in the hand fits.", seat=name, card=card
            )
        return "ring.discard", say("{seat} may discard {card}: it fits nowhere.", seat=name, card=card)
    if move.kind == "number":
        return "ring.beat", _why_strong_enough(position, move)
    values = {"card": card, "fields": all_of(FIELD_NAMES[field] for field in move.fields)}
    if not any(position.fields[field] for field in move.fields):
        return "ring.joker-reach", say(
            "{card:cap} may cover {fields}: both are empty and in reach.", **values
        )
    if position.rules.jokers == "matching":
        return "ring.joker-match", say(
            "{card:cap} may cover {fields}: one half lands on its own colour.", **values
        )
    return "ring.joker-reach", say("{card:cap} may cover {fields}: strength never stops a joker.", **values)


def _defence(position: Position, field: Field) -> Phrase:
    colour = COLOUR_NAMES[position.fields[field] or ""]
    region = rules.region(position.fields, field)
    if len(region) == 1:
        area = say("the {colour} field", colour=colour)
    else:
        area = say(
            "the {colour} region {fields}", colour=colour, fields=listed(FIELD_NAMES[f] for f in region)
        )
    slot = holding_slot(position, field)
    if slot is None:
        return say("{area} has no {colour} number, so its strength is 0", area=area, colour=colour)
    owner, card = SEAT_NAMES[SLOTS[slot][0]], card_name(position.numbers[slot] or "")
    return say("{area} is held by {seat}'s {card}", area=area, seat=owner, card=card)


def _why_strong_enough(position: Position, move: Move) -> Phrase:
    field = move.fields[0]
    values = {"card": card_name(move.card), "field": FIELD_NAMES[field]}
    if position.fields[field] is None:
        return say("{card:cap} may go on {field}: the field is empty.", **values)
    if position.fields[field] == move.colours:
        return say("{card:cap} may cover {field}: any number may go on its own colour.", **values)
    return say(
        "{card:cap} is high enough to cover {field}: {defence}.", defence=_defence(position, field), **values
    )


def _why_too_weak(position: Position, move: Move) -> Phrase:
    field = move.fields[0]
    colour, strength = (
        position.fields[field] or "",
        rules.strength(position.fields, position.numbers, field),
    )
    rivals = [card for card in deck(position.rules) if not is_joker(card) and COLOUR[card] != colour]
    enough = sorted({VALUE[card] for card in rivals if rules.beats(card, colour, strength)})
    ways = [
        say("any {colour} card", colour=COLOUR_NAMES[colour]),
        say("a joker") if position.rules.jokers == "anywhere" else say("a matching joker"),
    ]
    if enough:
        ways.insert(0, say("a {n} or higher", n=enough[0]) if len(enough) > 1 else say("a {n}", n=enough[0]))
    refusal = say(
        "{card:cap} cannot cover {field}: {defence}.",
        card=card_name(move.card),
        field=FIELD_NAMES[field],
        defence=_defence(position, field),
    )
    return sentences(refusal, say("It takes {ways}.", ways=any_of(ways)))


def _why_no_discard(position: Position, seat: str, move: Move) -> Phrase:
    placements = referee.placements(position, seat, position.hand(seat))
    fitting = next((other for other in placements if other.card == move.card), placements[0])
    return say(
        "{seat} cannot discard {card} while {other} fits on {fields}.",
        seat=SEAT_NAMES[seat],
        card=card_name(move.card),
        other=say("that card") if fitting.card == move.card else card_name(fitting.card),
        fields=all_of(FIELD_NAMES[field] for field in fitting.fields),
    )


def _why_no_choice(position: Position, seat: Phrase, move: Move) -> Phrase:
    if move.kind != "choose":
        return say("Colours come before cards: {seat} has to choose one now.", seat=seat)
    if position.rules.mode == "secret":
        return say("With a secret partner nobody chooses a colour: the starter's call settles them all.")
    owner = SEAT_NAMES[SEATS[position.colours.index(move.colours)]]
    return say("{seat} has already taken {colour}.", seat=owner, colour=COLOUR_NAMES[move.colours])


def _why_no_call(position: Position, seat: str, move: Move) -> Phrase:
    if move.kind != "call":
        return say("The call comes before cards: {seat} has to call a partner now.", seat=SEAT_NAMES[seat])
    if position.rules.mode != "secret":
        return say("There is a call only when you play with a secret partner.")
    if position.call:
        return say("{seat} has already made the call.", seat=SEAT_NAMES[position.call.caller])
    card = card_name(move.card)
    if is_joker(move.card):
        return say("A joker cannot be called: it has to be a number card.")
    if COLOUR[move.card] == move.colours:
        return say("{card:cap} cannot be called: it is in the colour that the caller takes.", card=card)
    if move.card in position.hand(seat):
        return say("{card:cap} cannot be called: {seat} holds it.", card=card, seat=SEAT_NAMES[seat])
    return say("{card:cap} cannot be called: the sevens are left out.", card=card)
