"""A Ring board in words, for readers who cannot see it."""

from collections.abc import Iterator

from booty.core.i18n import COLOUR_NAMES, Phrase, all_of, listed, say, sentences
from booty.ring.board import FIELDS, SEATS, SLOTS
from booty.ring.names import FIELD_NAMES, SEAT_NAMES, card_name
from booty.ring.position import Position


def shown_colours(position: Position, seat: str) -> tuple[str, ...]:
    """The seat's colours, if everybody at the table knows them."""
    call = position.call
    return (
        ()
        if call and not call.revealed and seat != call.caller
        else position.rules.own_colours(position, seat)
    )


def describe(position: Position) -> Phrase:
    return sentences(*_remarks(position))


def _remarks(position: Position) -> Iterator[Phrase]:
    yield say("A Ring board.")
    for field in FIELDS:
        if colour := position.fields[field]:
            yield say(
                "{field} is {colour}, with strength {strength}.",
                field=FIELD_NAMES[field],
                colour=COLOUR_NAMES[colour],
                strength=position.rules.strength(position.fields, position.numbers, field),
            )
        else:
            yield say("{field} is empty.", field=FIELD_NAMES[field])
    numbers = [
        say(
            "{seat}'s {card} at {field}",
            seat=SEAT_NAMES[seat],
            card=card_name(card),
            field=FIELD_NAMES[field],
        )
        for (seat, field), card in zip(SLOTS, position.numbers, strict=True)
        if card
    ]
    if numbers:
        yield say("Numbers: {numbers}.", numbers=listed(numbers))
    for seat in SEATS:
        if colours := shown_colours(position, seat):
            yield say(
                "{seat} owns {colours}.",
                seat=SEAT_NAMES[seat],
                colours=all_of(COLOUR_NAMES[c] for c in colours),
            )
    if call := position.call:
        yield say("{seat} called {card}.", seat=SEAT_NAMES[call.caller], card=card_name(call.card))
    if position.spent:
        yield say("Spent: {colours}.", colours=all_of(COLOUR_NAMES[colour] for colour in position.spent))
    if position.turn:
        yield say("{seat} is to move.", seat=SEAT_NAMES[position.turn])
