"""Playing a joker in Ring, and what to do with no card to play."""

from collections.abc import Iterator, Sequence

from booty.core.i18n import Phrase, any_of, say
from booty.core.rulebook import rule, why, why_not
from booty.core.verdict import Effect
from booty.ring import referee
from booty.ring.board import EDGES, FACED, Field, Fields
from booty.ring.moves import Move
from booty.ring.names import FIELD_NAMES, SEAT_NAMES, card_name, field_names
from booty.ring.position import Position
from booty.ring.rules.playing import Playing


class JokersAndDiscards(Playing):
    @rule(
        "ring.joker-reach",
        say("Where a joker goes"),
        helpers=("_why_joker_reaches", "_why_joker_is_out_of_reach"),
    )
    def joker_reaches(self, seat: str, pair: tuple[Field, ...]) -> bool:
        """Lay a joker across two fields that touch along an edge, turned whichever way you like. At least one
        of the two must be in front of you. Both fields take the joker's colours, however strong they were,
        and all the numbers stay put.

        >>> [ring.Rules().joker_reaches("S", (Field.NW, other)) for other in (Field.SW, Field.NE, Field.SE)]
        [True, False, False]
        """
        return pair in EDGES and (pair[0] in FACED[seat] or pair[1] in FACED[seat])

    @why
    def _why_joker_reaches(self, position: Position, move: Move) -> Phrase | None:
        if move.kind != "joker":
            return None
        values = {"card": card_name(move.card), "fields": field_names(move.fields)}
        if any(position.fields[field] for field in move.fields):
            return say("{card:cap} may cover {fields}: strength never stops a joker.", **values)
        return say("{card:cap} may cover {fields}: both are empty and in reach.", **values)

    @why_not
    def _why_joker_is_out_of_reach(self, position: Position, move: Move) -> Phrase:
        seat, fields = position.mover, field_names(move.fields)
        if self.changes_to("ring.joker-reach"):
            return say("{seat} cannot reach {fields}.", seat=SEAT_NAMES[seat], fields=fields)
        if move.fields not in EDGES:
            return say("A joker cannot lie across {fields}: they touch only at a corner.", fields=fields)
        values = {
            "seat": SEAT_NAMES[seat],
            "fields": fields,
            "faced": any_of(FIELD_NAMES[f] for f in FACED[seat]),
        }
        return say("{seat} cannot reach {fields}: one half of the joker must lie on {faced}.", **values)

    @rule("ring.joker-match", say("Matching jokers"), helpers=("_why_it_matches", "_why_no_match"))
    def joker_matches(self, fields: Fields, move: Move) -> bool:
        """A joker may normally cover any colours. If you agree on matching jokers, one of its halves has to
        match a colour that is already there.

        Ruling: The matching half must land on the field of its colour. Where both fields are empty, any joker
        will do.

        >>> from booty.ring.moves import read_move
        >>> rules, fields = ring.Rules(jokers="matching"), ("B", "B", "R", "Y")
        >>> [rules.joker_matches(fields, read_move(move)) for move in ("RG@SW-SE", "GR@SW-SE")]
        [True, False]
        """
        if self.jokers == "anywhere":
            return True
        first, second = fields[move.fields[0]], fields[move.fields[1]]
        return first == move.colours[0] or second == move.colours[1] or (first is None and second is None)

    @why
    def _why_it_matches(self, position: Position, move: Move) -> Phrase | None:
        if (
            move.kind != "joker"
            or self.jokers == "anywhere"
            or not any(position.fields[f] for f in move.fields)
        ):
            return None
        values = {"card": card_name(move.card), "fields": field_names(move.fields)}
        return say("{card:cap} may cover {fields}: one half lands on its own colour.", **values)

    @why_not
    def _why_no_match(self, position: Position, move: Move) -> Phrase:
        return say(
            "Jokers must match, and turned this way {card} puts neither half on its own colour at {fields}.",
            card=card_name(move.card),
            fields=field_names(move.fields),
        )

    @rule(
        "ring.discard",
        say("When you cannot play"),
        helpers=("fault_points", "_why_discard", "_why_no_discard", "fault_effects"),
    )
    def discardable(self, hand: tuple[str, ...], placements: Sequence[Move]) -> tuple[str, ...]:
        """If you cannot place a card, show one to the others. Once they agree that it cannot be placed,
        discard it face down in front of you, and take a fault point.

        Ruling: You may discard only when no card in your hand can be placed. The others see just the one
        card, so they have to trust you. This holds with or without partners.

        Also:

        Ruling: You may agree on a looser reading: any card that cannot be placed may be discarded, even while
        you could play another.

        >>> from booty.ring.moves import read_move
        >>> hand, fitting = ("G1", "YY"), [read_move("YY@SW-SE")]
        >>> ring.Rules().discardable(hand, []), ring.Rules().discardable(hand, fitting)
        (('G1', 'YY'), ())
        >>> ring.Rules(discard="any-unplayable").discardable(hand, fitting)
        ('G1',)
        """
        if self.discard == "stuck":
            return () if placements else hand
        return tuple(card for card in hand if all(move.card != card for move in placements))

    def fault_points(self, card: str) -> int:
        return 1

    @why
    def _why_discard(self, position: Position, move: Move) -> Phrase | None:
        if move.kind != "discard":
            return None
        values = {"seat": SEAT_NAMES[position.mover], "card": card_name(move.card)}
        if self.discard == "stuck":
            return say("{seat} may discard {card}: no card in the hand fits.", **values)
        return say("{seat} may discard {card}: it fits nowhere.", **values)

    @why_not
    def _why_no_discard(self, position: Position, move: Move) -> Phrase:
        cards = self.playable(position.hand(position.mover))
        fitting = min(
            referee.placements(position, position.mover, cards), key=lambda other: other.card != move.card
        )
        return say(
            "{seat} cannot discard {card} while {other} fits on {fields}.",
            seat=SEAT_NAMES[position.mover],
            card=card_name(move.card),
            other=say("that card") if fitting.card == move.card else card_name(fitting.card),
            fields=field_names(fitting.fields),
        )

    def fault_effects(self, before: Position, after: Position) -> Iterator[Effect]:
        if points := sum(after.faults) - sum(before.faults):
            seat = SEAT_NAMES[before.mover]
            one = say("{seat} takes a fault point.", seat=seat)
            more = say("{seat} takes {count} fault points.", seat=seat, count=points)
            yield self.effect("fault", "ring.discard", one if points == 1 else more, amount=points)
