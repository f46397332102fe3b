"""Winning a match of Ring, and a series."""

from collections.abc import Iterator, Sequence

from booty.core.i18n import COLOUR_NAMES, Phrase, all_of, listed, say
from booty.core.rulebook import rule, why_not
from booty.core.types import Hands
from booty.core.verdict import Effect
from booty.ring.board import (
    FIELDS,
    SEATS,
    Fields,
    slots_of,
)
from booty.ring.cards import COLOUR, COLOURS, VALUE
from booty.ring.moves import Move
from booty.ring.names import SEAT_NAMES
from booty.ring.position import Position
from booty.ring.rules.partners import Partners
from booty.ring.scoring import Outcome, Result, Standing


class Winning(Partners):
    @rule(
        "ring.over",
        say("The end of a match"),
        helpers=("ends_early", "outcome", "_why_over", "ending_effects"),
    )
    def is_over(self, hands: Hands) -> bool:
        """A match stops at a knockout. Otherwise it runs until the last card has been used.

        >>> [ring.Rules().is_over((hand, (), (), ())) for hand in (("R1",), ())]
        [False, True]
        """
        return not any(hands)

    def ends_early(self, position: Position) -> bool:
        """Whether the match is over though cards are left. A house rule may say so."""
        return False

    def outcome(self, position: Position) -> Outcome:
        """The result, were the match to stop here."""
        if seat := position.knockout:
            return Outcome((seat,) if self.wins_alone(position) else self.side(position, seat), "knockout")
        colour, by = self.dominance(position)
        return Outcome(self.side_of_colour(position, colour) if colour else (), by)

    @why_not
    def _why_over(self, position: Position, move: Move) -> Phrase:
        return say("The match is over, so no more moves can be made.")

    def ending_effects(self, after: Position) -> Iterator[Effect]:
        if after.turn is None and not after.knockout:
            last = say("That is the last card, so the match ends.")
            yield self.effect("over", "ring.over", last, plainly=say("The match ends."))

    @rule(
        "ring.dominance",
        say("Winning at the end"),
        helpers=("leading_colours", "counted_numbers", "counting", "_who_wins"),
    )
    def dominance(self, position: Position) -> tuple[str | None, str]:
        """If there has been no knockout when the cards run out, count the fields. The colour on the most
        fields wins, as long as it has at least two.

        If two colours have two fields each, the numbers decide. For each colour, add up the numbers of that
        colour beside its two fields. The higher total wins.

        Ruling: If the totals are equal, or no colour has two fields, the match is a draw and nobody wins.

        Also:

        With partners, a colour wins for its whole side. If two colours have two fields each and one side owns
        both, that side wins without adding up.

        >>> board = "ring; fields NW:R NE:R SW:G SE:G; numbers N/NW:R3 E/NE:R4 S/SW:G6 W/SW:R7"
        >>> ring.Rules().dominance(ring.parse(board + "; turn null; colours S:G E:R N:B W:Y"))
        ('R', 'numbers')
        """
        leaders = self.leading_colours(position.fields)
        if not leaders:
            return None, "draw"
        first, second = leaders[0], leaders[-1]
        owners = self.side_of_colour(position, first)
        if first == second or (owners and owners == self.side_of_colour(position, second)):
            return first, "fields"
        totals = {colour: sum(self.counted_numbers(position, colour)) for colour in leaders}
        if totals[first] == totals[second]:
            return None, "draw"
        return max(leaders, key=totals.__getitem__), "numbers"

    def leading_colours(self, fields: Fields) -> list[str]:
        return [colour for colour in COLOURS if fields.count(colour) >= 2]

    def counted_numbers(self, position: Position, colour: str) -> list[int]:
        slots = slots_of(*(field for field in FIELDS if position.fields[field] == colour))
        return [
            VALUE[card] for slot in slots if (card := position.numbers[slot]) and COLOUR.get(card) == colour
        ]

    def counting(self, position: Position) -> Iterator[tuple[str, Phrase]]:
        """The steps of the count, each with its kind."""
        held = sorted(
            (colour for colour in COLOURS if colour in position.fields),
            key=position.fields.count,
            reverse=True,
        )
        counts = listed(listed([COLOUR_NAMES[c], str(position.fields.count(c))], " ") for c in held)
        yield "fields", say("Fields: {counts}.", counts=counts) if held else say("The ring is empty.")
        leaders, (winner, by) = self.leading_colours(position.fields), self.dominance(position)
        draw = say("The totals tie: a draw.") if leaders else say("No colour has two fields: a draw.")
        if self.changes_to("ring.dominance"):
            draw = say("It is a draw.")
        elif len(leaders) == 2 and by == "fields":
            yield "side", say("One side owns both colours.")
        elif len(leaders) == 2:
            for colour in leaders:
                numbers = self.counted_numbers(position, colour)
                working = " + ".join(map(str, numbers)) + " = " if len(numbers) > 1 else ""
                total = f"{working}{sum(numbers)}"
                yield (
                    "numbers",
                    say("{colour:cap} numbers: {total}.", colour=COLOUR_NAMES[colour], total=total),
                )
        yield "result", self._who_wins(position, winner) if winner else draw

    def _who_wins(self, position: Position, colour: str) -> Phrase:
        name, call = COLOUR_NAMES[colour], position.call
        if call and not call.revealed and position.turn:
            # Naming the winners would give the partner away.
            if colour in call.colours:
                return say("{colour:cap} wins for the caller's side.", colour=name)
            return say("{colour:cap} wins for the caller's opponents.", colour=name)
        if seats := self.side_of_colour(position, colour):
            return say(
                "{colour:cap} wins for {seats}.", colour=name, seats=all_of(SEAT_NAMES[s] for s in seats)
            )
        return say("{colour:cap} wins.", colour=name)

    @rule("ring.series", say("A series"), helpers=("starters",))
    def standings(self, results: Sequence[Result]) -> tuple[Standing, ...]:
        """A series is four matches. For each one, shuffle the whole deck again, settle the colours afresh,
        and let the next player start. Write down the winners, the bonus points and the fault points. Whoever
        wins the most matches wins the series.

        Ruling: Agree who starts the first match. This book calls that player South.

        Ruling: A tie goes to the player with more bonus points, then to the one with fewer fault points.
        Players who are level on all three share the place.

        >>> sheet = [Result(("S",)), Result(("N",), bonus=(0, 0, 1, 0))]
        >>> [(standing.place, standing.seat) for standing in ring.Rules().standings(sheet)]
        [(1, 'N'), (2, 'S'), (3, 'E'), (3, 'W')]
        """
        totals = {
            seat: (
                sum(seat in result.winners for result in results),
                sum(result.bonus[n] for result in results),
                sum(result.faults[n] for result in results),
            )
            for n, seat in enumerate(SEATS)
        }
        merit = {seat: (wins, bonus, -faults) for seat, (wins, bonus, faults) in totals.items()}
        places = {seat: 1 + sum(other > merit[seat] for other in merit.values()) for seat in SEATS}
        return tuple(
            Standing(places[seat], seat, *totals[seat]) for seat in sorted(SEATS, key=places.__getitem__)
        )

    def starters(self) -> tuple[str, ...]:
        """Who starts each match of a series."""
        return SEATS
