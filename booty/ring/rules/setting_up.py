"""Setting up a match of Ring."""

from collections.abc import Iterator
from random import Random

from booty.core.chance import shuffled
from booty.core.i18n import COLOUR_NAMES, Phrase, say
from booty.core.rulebook import rule, why, why_not
from booty.core.tuples import replaced
from booty.core.verdict import Effect
from booty.ring.board import (
    ROUND_FROM,
    SEAT_NUMBER,
    SEATS,
)
from booty.ring.cards import COLOURS, JOKERS, USUAL_NUMBERS, in_order, is_joker
from booty.ring.moves import Move
from booty.ring.names import SEAT_NAMES
from booty.ring.position import Position
from booty.ring.rules.options import Options

# Readers' own decks are made from this name, so it must not grow to the eights and nines.
VALUE = USUAL_NUMBERS


class SettingUp(Options):
    @rule("ring.deck", say("The deck"))
    def deck(self) -> tuple[str, ...]:
        """Ring has a board with four fields, 38 cards, and a marker for each of the four colours. The number
        cards run from 1 to 7 in red, green, blue and yellow. The ten jokers look like dominoes, with a colour
        on each half.

        Stand-in: Every pair of colours makes one joker, which gives six mixed jokers and four doubles.

        Also:

        You may leave out the four sevens, and play with 34 cards.

        Stand-in: If you have the real deck, play with that. Its numbers may run up to 9, and it may have
        several copies of a joker.

        >>> len(ring.Rules().deck()), len(ring.Rules(sevens=False).deck())
        (38, 34)
        >>> ring.Rules().deck()[-10:]
        ('RR', 'RG', 'RB', 'RY', 'GG', 'GB', 'GY', 'BB', 'BY', 'YY')
        """
        cards = self.cards or (*VALUE, *JOKERS)
        return tuple([card for card in cards if self.sevens or VALUE.get(card) != 7])

    @rule("ring.deal", say("Dealing"))
    def dealt_hands(self, starter: str, rng: Random) -> dict[str, tuple[str, ...]]:
        """Put the board in the middle, and shuffle. Set two cards aside unseen, and deal out the rest: nine
        to each player.

        Ruling: Deal round the table, beginning with the player who will start.

        Also:

        Without the sevens, each player gets eight cards.

        You may agree to set aside two jokers, or one number card and one joker. If you do, you may also
        shuffle the two kinds separately: deal all the number cards, then all the jokers.

        Ruling: The first joker goes to the player who is next after the last number card. So if a number card
        was set aside, the last player gets one number card fewer and one joker more.

        >>> rules = ring.Rules(shuffle="separate", set_aside="one-each")
        >>> {seat: sum(map(is_joker, hand)) for seat, hand in rules.dealt_hands("E", Random(1)).items()}
        {'E': 2, 'N': 2, 'W': 2, 'S': 3}
        """
        cards = shuffled(self.deck(), rng)
        if self.set_aside == "any":
            stack = cards[2:]
        else:
            numbers = [card for card in cards if not is_joker(card)]
            jokers = [card for card in cards if is_joker(card)]
            stack = numbers + jokers[2:] if self.set_aside == "jokers" else numbers[1:] + jokers[1:]
            if self.shuffle == "together":
                stack = shuffled(stack, rng)
        return {seat: in_order(stack[n::4]) for n, seat in enumerate(ROUND_FROM[starter])}

    @rule(
        "ring.choose",
        say("Choosing colours"),
        helpers=("colours_after", "_why_chosen", "_why_not_chosen", "choice_effects"),
    )
    def colours_on_offer(self, position: Position) -> list[str]:
        """Look at your hands. The player who starts, called the starter, chooses a colour and takes its
        marker. The others follow in turn, so the fourth player gets the colour that is left. Then the starter
        plays the first card.

        Also:

        Fixed teams choose colours in the same way. With a secret partner, the starter's call settles them
        instead.

        >>> ring.Rules().colours_on_offer(ring.parse("ring; hands E:B1; turn E; colours S:G"))
        ['R', 'B', 'Y']
        """
        return (
            [] if self.mode == "secret" else [colour for colour in COLOURS if colour not in position.colours]
        )

    def colours_after(self, position: Position, colour: str) -> tuple[str | None, ...]:
        colours = replaced(position.colours, SEAT_NUMBER[position.mover], colour)
        left = [other for other in COLOURS if other not in colours]
        return tuple(chosen or left[0] for chosen in colours) if len(left) == 1 else colours

    @why
    def _why_chosen(self, position: Position, move: Move) -> Phrase | None:
        if move.kind != "choose":
            return None
        seat, colour = SEAT_NAMES[position.mover], COLOUR_NAMES[move.colours]
        return say("{seat} may take {colour}: nobody has it yet.", seat=seat, colour=colour)

    @why_not
    def _why_not_chosen(self, position: Position, move: Move) -> Phrase:
        if move.kind != "choose":
            return say(
                "Colours come before cards: {seat} has to choose one now.", seat=SEAT_NAMES[position.mover]
            )
        if self.mode == "secret":
            return say("With a secret partner nobody chooses a colour: the starter's call settles them all.")
        owner = SEAT_NAMES[SEATS[position.colours.index(move.colours)]]
        return say("{seat} has already taken {colour}.", seat=owner, colour=COLOUR_NAMES[move.colours])

    def choice_effects(self, before: Position, after: Position) -> Iterator[Effect]:
        for seat, had, has in zip(SEATS, before.colours, after.colours, strict=True):
            if has and not had and seat != before.turn:
                left = say(
                    "That leaves {colour} for {seat}.", colour=COLOUR_NAMES[has], seat=SEAT_NAMES[seat]
                )
                yield self.effect("left-over", "ring.choose", left)
