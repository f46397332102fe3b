"""What Ring's seats, fields, cards and moves are called in a sentence."""

from booty.core.i18n import COLOUR_NAMES, Phrase, all_of, say
from booty.ring.board import NE, NW, SE, SW, Field
from booty.ring.cards import COLOUR, VALUE, is_joker
from booty.ring.moves import Move

SEAT_NAMES = {"S": say("South"), "E": say("East"), "N": say("North"), "W": say("West")}
FIELD_NAMES = {NW: say("NW"), NE: say("NE"), SW: say("SW"), SE: say("SE")}


def field_names(fields: tuple[Field, ...]) -> Phrase:
    return all_of(FIELD_NAMES[field] for field in fields)


def card_name(card: str) -> Phrase:
    if not is_joker(card):
        return say("{colour} {value}", colour=COLOUR_NAMES[COLOUR[card]], value=VALUE[card])
    first, second = (COLOUR_NAMES[colour] for colour in card)
    if first == second:
        return say("the double {colour} joker", colour=first)
    return say("the {first} and {second} joker", first=first, second=second)


def move_name(_position: object, move: Move) -> Phrase:
    if move.kind == "choose":
        return say("takes {colour}", colour=COLOUR_NAMES[move.colours])
    card = card_name(move.card)
    if move.kind == "call":
        return say("takes {colour} and calls {card}", colour=COLOUR_NAMES[move.colours], card=card)
    if move.kind == "discard":
        return say("discards {card}", card=card)
    if move.kind == "number":
        return say("plays {card} on {field}", card=card, field=FIELD_NAMES[move.fields[0]])
    return say(
        "plays a joker, {first_colour} on {first} and {second_colour} on {second}",
        first_colour=COLOUR_NAMES[move.colours[0]],
        first=FIELD_NAMES[move.fields[0]],
        second_colour=COLOUR_NAMES[move.colours[1]],
        second=FIELD_NAMES[move.fields[1]],
    )
