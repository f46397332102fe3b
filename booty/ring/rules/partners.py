"""Playing Ring with partners."""

from collections.abc import Iterator

from booty.core.i18n import COLOUR_NAMES, Phrase, say
from booty.core.rulebook import rule, why, why_not
from booty.core.verdict import Effect
from booty.ring.board import (
    SEAT_NUMBER,
    SEATS,
)
from booty.ring.cards import COLOUR, COLOURS, VALUE, is_joker
from booty.ring.moves import Move
from booty.ring.names import SEAT_NAMES, card_name
from booty.ring.position import Call, Position
from booty.ring.rules.jokers import JokersAndDiscards


class Partners(JokersAndDiscards):
    @rule("ring.teams", say("Fixed teams"))
    def team(self, seat: str) -> tuple[str, ...]:
        """Two pairs may play each other, keeping their partners for the whole series. Each player still has a
        colour. When either partner wins, by knockout or at the end, both do. Bonus and fault points are never
        shared.

        Ruling: The pairs stay the same, but everybody chooses a colour afresh in each match.

        >>> ring.Rules(mode="teams").team("E"), ring.Rules(mode="teams", partners="SE").team("E")
        (('E', 'W'), ('S', 'E'))
        """
        if self.mode != "teams":
            return (seat,)
        return tuple(other for other in SEATS if (other in self.partners) == (seat in self.partners))

    @rule(
        "ring.call",
        say("Calling a secret partner"),
        helpers=(
            "is_call_due",
            "call_made",
            "own_colours",
            "side",
            "side_of_colour",
            "_why_call",
            "_why_no_call",
        ),
    )
    def may_call(self, hand: tuple[str, ...], colour: str, card: str) -> bool:
        """With a secret partner, only the starter chooses a colour. Having looked at their hand, they also
        call a number card of a different colour, set out the markers of both colours, and play first. Whoever
        holds the called card is the caller's partner, and owns its colour. The other two players are their
        opponents.

        Ruling: You cannot call a card that you hold, or a seven that was left out. The two opponents own the
        two other colours together.

        Ruling: If the called card was set aside at the deal, the caller is alone against three. The called
        colour still wins for the caller at the end, but cannot give them a knockout.

        >>> [ring.Rules().may_call(("G1", "B2"), "G", card) for card in ("R6", "G6", "B2", "RB")]
        [True, False, False, False]
        """
        return not is_joker(card) and COLOUR[card] != colour and card not in hand and card in self.deck()

    def is_call_due(self, position: Position) -> bool:
        return self.mode == "secret" and position.call is None

    def call_made(self, position: Position, colour: str, card: str) -> Call:
        partner = next((seat for seat in SEATS if card in position.hand(seat)), None)
        return Call(position.mover, colour, card, partner, revealed=False)

    def own_colours(self, position: Position, seat: str) -> tuple[str, ...]:
        call = position.call
        if call is None:
            return tuple(position.colours[SEAT_NUMBER[seat]] or "")
        if seat == call.caller:
            return (call.colour,)
        if seat == call.partner:
            return (call.card[0],)
        return tuple(colour for colour in COLOURS if colour not in call.colours)

    def side(self, position: Position, seat: str) -> tuple[str, ...]:
        """The seat and those who win with it."""
        if call := position.call:
            callers = (call.caller, call.partner)
            return tuple(other for other in SEATS if (other in callers) == (seat in callers))
        return self.team(seat)

    def side_of_colour(self, position: Position, colour: str) -> tuple[str, ...]:
        """The seats that a colour wins for. None, while nobody has taken it."""
        if position.call and colour in position.call.colours:
            return self.side(position, position.call.caller)
        return next((self.side(position, s) for s in SEATS if colour in self.own_colours(position, s)), ())

    @why
    def _why_call(self, position: Position, move: Move) -> Phrase | None:
        if move.kind != "call":
            return None
        return say(
            "{seat} may take {colour} and call {card}. Whoever holds that card is the secret partner.",
            seat=SEAT_NAMES[position.mover],
            colour=COLOUR_NAMES[move.colours],
            card=card_name(move.card),
        )

    @why_not
    def _why_no_call(self, position: Position, move: Move) -> Phrase:
        seat = SEAT_NAMES[position.mover]
        if move.kind != "call":
            return say("The call comes before cards: {seat} has to call a partner now.", seat=seat)
        if self.mode != "secret":
            return say("There is a call only when you play with a secret partner.")
        if position.call:
            return say("{seat} has already made the call.", seat=SEAT_NAMES[position.call.caller])
        card = card_name(move.card)
        if is_joker(move.card):
            return say("A joker cannot be called: it has to be a number card.")
        if COLOUR[move.card] == move.colours:
            return say("{card:cap} cannot be called: it is in the colour that the caller takes.", card=card)
        if move.card in position.hand(position.mover):
            return say("{card:cap} cannot be called: {seat} holds it.", card=card, seat=seat)
        if VALUE[move.card] == 7 and not self.sevens:
            return say("{card:cap} cannot be called: the sevens are left out.", card=card)
        return say("{card:cap} cannot be called.", card=card)

    @rule(
        "ring.reveal", say("Revealing the partner"), helpers=("wins_alone", "reveal_effects", "alone_effects")
    )
    def after_showing(self, call: Call, card: str) -> Call:
        """Do not tell anyone which side you are on. The partner comes to light only when the called card is
        played. A player who makes a knockout before then wins alone. A win at the end of the match goes to
        the whole side.

        Ruling: Discarding the called card reveals the partner too. Until it is shown, an opponent who makes a
        knockout also wins alone. A knockout made with the called card itself is shared.

        >>> call = Call("S", "G", "R6", partner="N", revealed=False)
        >>> [ring.Rules().after_showing(call, card).revealed for card in ("R5", "R6")]
        [False, True]
        """
        return call._replace(revealed=True) if card == call.card else call

    def wins_alone(self, position: Position) -> bool:
        return position.call is not None and not position.call.revealed

    def reveal_effects(self, before: Position, after: Position) -> Iterator[Effect]:
        if before.call and after.call and after.call.partner and after.call.revealed != before.call.revealed:
            seat = SEAT_NAMES[after.call.partner]
            shown = say("This is the called card: {seat} is the partner.", seat=seat)
            yield self.effect(
                "revealed", "ring.reveal", shown, plainly=say("{seat} is the partner.", seat=seat)
            )

    def alone_effects(self, position: Position) -> Iterator[Effect]:
        if self.wins_alone(position):
            alone = say("The called card had not been shown, so the win is not shared.")
            yield self.effect("alone", "ring.reveal", alone, plainly=say("The win is not shared."))
