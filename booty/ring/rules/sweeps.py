"""Sweeping the ring."""

from collections.abc import Iterator

from booty.core.i18n import COLOUR_NAMES, say
from booty.core.rulebook import rule
from booty.core.verdict import Effect
from booty.ring.board import (
    Fields,
)
from booty.ring.cards import COLOURS
from booty.ring.names import SEAT_NAMES
from booty.ring.position import Position
from booty.ring.rules.partners import Partners


class Sweeps(Partners):
    @rule("ring.sweep", say("Sweeping the ring"), helpers=("sweep_effects",))
    def swept_colour(self, before: Fields, after: Fields) -> str | None:
        """You sweep the ring when your card leaves all four fields in one colour.

        Ruling: It is no sweep if the ring was all that colour already.

        >>> [ring.Rules().swept_colour(tuple(before), tuple("RRRR")) for before in ("RRRB", "RRRR")]
        ['R', None]
        """
        nw, ne, sw, se = after
        return nw if nw == ne == sw == se and after != before else None

    def sweep_effects(self, swept: str) -> Iterator[Effect]:
        yield self.effect(
            "swept", "ring.sweep", say("The ring is swept in {colour}.", colour=COLOUR_NAMES[swept])
        )

    @rule("ring.knockout", say("Knockout"), helpers=("knockout_effects", "knockout_result"))
    def is_knockout(self, swept: str, own: tuple[str, ...]) -> bool:
        """Sweep the ring in your own colour, and you win the match on the spot.

        >>> ring.Rules().is_knockout("R", own=("R",)), ring.Rules().is_knockout("R", own=("G",))
        (True, False)
        """
        return swept in own

    def knockout_effects(self, after: Position) -> Iterator[Effect]:
        if after.knockout:
            blow = say("That is {seat}'s own colour: a knockout!", seat=SEAT_NAMES[after.knockout])
            yield self.effect("knockout", "ring.knockout", blow, plainly=say("That is a knockout!"))

    def knockout_result(self, position: Position, seat: str) -> Effect:
        colour = COLOUR_NAMES[self.swept_colour((None,) * 4, position.fields) or "W"]
        blow = say(
            "{seat} swept the ring in {colour}, their own colour.", seat=SEAT_NAMES[seat], colour=colour
        )
        return self.effect("knockout", "ring.knockout", blow, plainly=say("That is a knockout!"))

    @rule("ring.bonus", say("Bonus points"), helpers=("bonus_effects",))
    def bonus_points(self, swept: str, own: tuple[str, ...]) -> int:
        """Sweep the ring in a colour that is not yours, and you get a bonus point. It is yours alone, and the
        match continues.

        Ruling: Your partner's colour does not count as yours.

        >>> ring.Rules().bonus_points("R", own=("G",)), ring.Rules().bonus_points("G", own=("G",))
        (1, 0)
        """
        return 0 if swept in own else 1

    def bonus_effects(self, before: Position, after: Position) -> Iterator[Effect]:
        if points := sum(after.bonus) - sum(before.bonus):
            seat = SEAT_NAMES[before.mover]
            one = say("{seat} earns a bonus point.", seat=seat)
            more = say("{seat} earns {count} bonus points.", seat=seat, count=points)
            yield self.effect("bonus", "ring.bonus", one if points == 1 else more, amount=points)

    @rule("ring.lockout", say("Spent colours"), helpers=("spent_after_bonus", "lockout_effects"))
    def is_locked_out(self, own: tuple[str, ...], spent: tuple[str, ...]) -> bool:
        """A colour that has been swept for a bonus is spent. Its owner can no longer win by knockout, and
        gets no bonus for sweeping it straight back.

        Ruling: The colour stays spent until the match ends, and no sweep by its owner earns anything, in any
        colour. A spent colour can still win at the end, and the others can still sweep it for a bonus.

        Also:

        Ruling: You may agree on a milder reading: the ban lasts only while the whole ring stays that colour.

        >>> [ring.Rules().is_locked_out(own, spent=("B",)) for own in (("B", "Y"), ("G",))]
        [True, False]
        """
        return any(colour in spent for colour in own)

    def spent_after_bonus(self, spent: tuple[str, ...], swept: str) -> tuple[str, ...]:
        if self.lockout == "none":
            return spent
        return tuple(colour for colour in COLOURS if colour in spent or colour == swept)

    def lockout_effects(self, before: Position, after: Position) -> Iterator[Effect]:
        if self.is_locked_out(self.own_colours(before, before.mover), before.spent):
            nothing = say("It earns nothing: {seat} owns a spent colour.", seat=SEAT_NAMES[before.mover])
            yield self.effect("locked-out", "ring.lockout", nothing, plainly=say("It earns nothing."))
        for colour in after.spent:
            if colour not in before.spent:
                yield self.effect(
                    "spent", "ring.lockout", say("{colour:cap} is now spent.", colour=COLOUR_NAMES[colour])
                )
