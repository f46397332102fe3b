"""Playing a card in Ring."""

from collections.abc import Iterator

from booty.core.i18n import COLOUR_NAMES, Phrase, any_of, listed, say, sentences
from booty.core.rulebook import rule, why, why_not
from booty.core.types import Hands
from booty.core.verdict import Effect
from booty.ring.board import (
    EDGES,
    FACED,
    FIELDS,
    NEXT_SEAT,
    ROUND_FROM,
    SEAT_NUMBER,
    SLOT_AT,
    SLOT_NAMES,
    SLOTS,
    Field,
    Fields,
    Numbers,
    slots_of,
)
from booty.ring.cards import COLOUR, VALUE, is_joker
from booty.ring.moves import Move
from booty.ring.names import FIELD_NAMES, SEAT_NAMES, card_name, field_names
from booty.ring.position import Position
from booty.ring.rules.setting_up import SettingUp


class Playing(SettingUp):
    @rule("ring.hand", say("Your turn"), helpers=("next_seat", "_why_not_held"))
    def playable(self, hand: tuple[str, ...]) -> tuple[str, ...]:
        """On your turn, use one card from your hand, of any colour. You may not pass, and you never draw.
        Play goes counter-clockwise, so the player on your right is next.

        Also:

        Ruling: If you set up a position in which a player has no cards, that player is skipped.

        >>> ring.Rules().playable(("R3", "G5")), ring.Rules().next_seat((("R3",), (), ("G5",), ()), "S")
        (('R3', 'G5'), 'N')
        """
        return hand

    def next_seat(self, hands: Hands, mover: str) -> str | None:
        for seat in ROUND_FROM[NEXT_SEAT[mover]]:
            if hands[SEAT_NUMBER[seat]]:
                return seat
        return None

    @why_not
    def _why_not_held(self, position: Position, move: Move) -> Phrase:
        return say("{seat} does not hold {card}.", seat=SEAT_NAMES[position.mover], card=card_name(move.card))

    @rule(
        "ring.reach",
        say("Where a number goes"),
        helpers=("slot", "painted", "_why_out_of_reach", "card_effects"),
    )
    def reaches(self, seat: str, field: Field) -> bool:
        """Lay a number card on either of the two fields in front of you. Its coloured half covers the field,
        which now has that colour. Its number sticks out of the ring.

        Ruling: The number points at you. It hides any number that you laid at that field before, but never
        your neighbour's.

        >>> ring.Rules().reaches("S", Field.SW), ring.Rules().reaches("S", Field.NW)
        (True, False)
        """
        return field in FACED[seat]

    def slot(self, seat: str, field: Field) -> int:
        """At a field that the mover does not face, the number points at the next seat that does."""
        own = SLOT_AT.get((seat, field))
        return self.slot(NEXT_SEAT[seat], field) if own is None else own

    def painted(self, fields: Fields, move: Move) -> Fields:
        """The ring once a number or a joker lies on it."""
        colours = [*fields]
        if move.fields:
            colours[move.fields[0]], colours[move.fields[-1]] = move.colours[0], move.colours[-1]
        return tuple(colours)

    @why_not
    def _why_out_of_reach(self, position: Position, move: Move) -> Phrase:
        seat = position.mover
        return say(
            "{seat} cannot reach {field}: a number must go on {faced}.",
            seat=SEAT_NAMES[seat],
            field=field_names(move.fields),
            faced=any_of(FIELD_NAMES[field] for field in FIELDS if self.reaches(seat, field)),
        )

    def card_effects(self, before: Position, after: Position, move: Move) -> Iterator[Effect]:
        rule_id = "ring.reach" if move.kind == "number" else "ring.joker-reach"
        for field in move.fields:
            values = {"field": FIELD_NAMES[field], "colour": COLOUR_NAMES[after.fields[field] or ""]}
            stays, turns = say("{field} stays {colour}.", **values), say("{field} turns {colour}.", **values)
            change = stays if before.fields[field] == after.fields[field] else turns
            yield self.effect("covered", rule_id, change, field.name)
        for slot, was, now in zip(SLOT_NAMES, before.numbers, after.numbers, strict=True):
            if was and was != now:
                yield self.effect("hidden", rule_id, say("{card:cap} is hidden.", card=card_name(was)), slot)

    @rule(
        "ring.strength",
        say("Regions and strength"),
        helpers=("region", "_slots_around", "holding_slot", "_defence"),
    )
    def strength(self, fields: Fields, numbers: Numbers, field: int) -> int:
        """Fields of the same colour that touch along an edge make one region. Look at the numbers that stick
        out around a region, and find the highest one in the region's colour. That is the strength of every
        field in it. If there is no such number, the strength is 0. Read it before your card goes down.

        A number beside a field of another colour is dormant: it does not count. It stays where it is, and
        counts again as soon as that field is back in its colour.

        >>> s = ring.parse("ring; fields NW:R SW:R NE:G; numbers W/NW:R6 N/NE:R7; hands S:G5; turn S")
        >>> [s.rules.strength(s.fields, s.numbers, field) for field in (Field.SW, Field.NE)]
        [6, 0]
        """
        colour, highest = fields[field], 0
        for slot in self.cache[Playing._slots_around](fields, field):
            card = numbers[slot]
            if card in VALUE and card[0] == colour and VALUE[card] > highest:
                highest = VALUE[card]
        return highest

    def region(self, fields: Fields, field: Field) -> tuple[Field, ...]:
        joined = [field]
        for member in joined:
            touching = [other for edge in EDGES if member in edge for other in edge]
            joined += [other for other in touching if other not in joined and fields[other] == fields[field]]
        return tuple(sorted(joined))

    def _slots_around(self, fields: Fields, field: Field) -> tuple[int, ...]:
        return slots_of(*self.region(fields, field))

    def holding_slot(self, position: Position, field: Field) -> int | None:
        """The slot of the one number that the field's strength comes from, if there is such a number."""
        card = f"{position.fields[field]}{self.strength(position.fields, position.numbers, field)}"
        return next(
            (n for n in self._slots_around(position.fields, field) if position.numbers[n] == card), None
        )

    def _defence(self, position: Position, field: Field) -> Phrase:
        colour, region = COLOUR_NAMES[position.fields[field] or ""], self.region(position.fields, field)
        area = say("the {colour} field", colour=colour)
        if len(region) > 1:
            area = say(
                "the {colour} region {fields}", colour=colour, fields=listed(FIELD_NAMES[f] for f in region)
            )
        if (slot := self.holding_slot(position, field)) is not None:
            owner, card = SEAT_NAMES[SLOTS[slot][0]], card_name(position.numbers[slot] or "")
            return say("{area} is held by {seat}'s {card}", area=area, seat=owner, card=card)
        if strength := self.strength(position.fields, position.numbers, field):
            return say("{area} has strength {strength}", area=area, strength=strength)
        return say("{area} has no {colour} number, so its strength is 0", area=area, colour=colour)

    @rule(
        "ring.beat",
        say("Beating a field"),
        explains=("ring.strength",),
        helpers=("_why_strong_enough", "_why_too_weak"),
    )
    def beats(self, card: str, colour: str | None, strength: int) -> bool:
        """Any number card may go on an empty field, or on a field of the card's own colour. To cover another
        colour, your number must be higher than that field's strength. An equal number is not enough.

        Also:

        House rule: You may agree that an equal number is enough.

        >>> beats = ring.Rules().beats
        >>> beats("G6", colour="R", strength=6), beats("G7", colour="R", strength=6)
        (False, True)
        >>> beats("R1", colour="R", strength=6), beats("G1", colour=None, strength=0)
        (True, True)
        >>> [ring.Rules(equal_beats=True).beats(card, colour="R", strength=6) for card in ("G5", "G6")]
        [False, True]
        """
        if colour is None or COLOUR[card] == colour:
            return True
        return VALUE[card] >= strength if self.equal_beats else VALUE[card] > strength

    @why
    def _why_strong_enough(self, position: Position, move: Move) -> Phrase | None:
        if move.kind != "number":
            return None
        field = move.fields[0]
        values = {"card": card_name(move.card), "field": FIELD_NAMES[field]}
        if position.fields[field] is None:
            return say("{card:cap} may go on {field}: the field is empty.", **values)
        if position.fields[field] == move.colours and self.changes_to("ring.beat"):
            return say("{card:cap} may cover {field}, which has its colour.", **values)
        if position.fields[field] == move.colours:
            return say("{card:cap} may cover {field}: any number may go on its own colour.", **values)
        values["defence"] = self._defence(position, field)
        return say("{card:cap} is high enough to cover {field}: {defence}.", **values)

    @why_not
    def _why_too_weak(self, position: Position, move: Move) -> Phrase:
        field = move.fields[0]
        colour, strength = (
            position.fields[field] or "",
            self.strength(position.fields, position.numbers, field),
        )
        rivals = [card for card in self.deck() if not is_joker(card) and COLOUR[card] != colour]
        enough = sorted({VALUE[card] for card in rivals if self.beats(card, colour, strength)})
        ways = [say("a {n} or higher", n=n) if len(enough) > 1 else say("a {n}", n=n) for n in enough[:1]]
        ways.append(say("any {colour} card", colour=COLOUR_NAMES[colour]))
        ways.append(say("a joker") if self.jokers == "anywhere" else say("a matching joker"))
        card, name, defence = card_name(move.card), FIELD_NAMES[field], self._defence(position, field)
        refusal = say("{card:cap} cannot cover {field}: {defence}.", card=card, field=name, defence=defence)
        if self.changes_to("ring.beat"):
            return refusal
        return sentences(refusal, say("It takes {ways}.", ways=any_of(ways)))
